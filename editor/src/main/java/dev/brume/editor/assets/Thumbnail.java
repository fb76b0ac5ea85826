package dev.brume.editor.assets;

import dev.brume.formats.FormatException;
import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Mesh;
import dev.brume.pipeline.model.ModelPart;
import dev.brume.pipeline.model.ModelVariant;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Draws a model from above and to one side, textured and lit, with no OpenGL. Any thread may use it. */
public final class Thumbnail {
    private static final int SAMPLES_A_SIDE = 2;
    private static final double FILL = 0.94;
    private static final Matrix3d VIEW =
            new Matrix3d().rotateX(Math.toRadians(28)).rotateY(Math.toRadians(-32));
    private static final Vector3d SUN = new Vector3d(-0.45, 0.65, 0.6).normalize();
    private static final double SKY_LIGHT = 0.36;
    private static final double SUN_LIGHT = 0.66;

    private final int side;
    private final int[] colors;
    private final float[] nearest;
    private final Vector3d centre = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private final float[] blended = new float[Mesh.STRIDE];
    private double samplesPerUnit;

    private Thumbnail(int side) {
        this.side = side;
        colors = new int[side * side];
        nearest = new float[side * side];
        Arrays.fill(nearest, Float.NEGATIVE_INFINITY);
    }

    /** Returns a square picture that the model fills, on a clear background. */
    public static BufferedImage of(ModelVariant variant, int pixels) {
        List<Mesh> meshes = variant.parts().stream().map(ModelPart::mesh).toList();
        Thumbnail picture = new Thumbnail(pixels * SAMPLES_A_SIDE);
        picture.frame(meshes);
        Map<String, Optional<BufferedImage>> textures = new HashMap<>();
        for (Mesh mesh : meshes) {
            float[] projected = picture.project(mesh);
            for (Mesh.Part part : mesh.parts()) {
                Material.Texture texture = part.material().texture();
                Optional<BufferedImage> image = texture == null
                        ? Optional.empty()
                        : textures.computeIfAbsent(
                                texture.image(),
                                name -> decode(name, variant.model().images().get(name)));
                Paintwork paint = new Paintwork(part.material(), image.orElse(null));
                for (int i = 0; i < part.indexCount(); i += 3) {
                    picture.draw(mesh, projected, part.firstIndex() + i, paint);
                }
            }
        }
        return picture.averaged(pixels);
    }

    private static Optional<BufferedImage> decode(String name, byte @Nullable [] bytes) {
        try {
            return Optional.ofNullable(bytes)
                    .map(data -> ImageFile.decode(name, data).reduced());
        } catch (FormatException damaged) {
            return Optional.empty();
        }
    }

    private void frame(List<Mesh> meshes) {
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        for (Mesh mesh : meshes) {
            for (int vertex : mesh.indices()) {
                min.min(viewed(mesh.vertices(), vertex * Mesh.STRIDE));
                max.max(scratch);
            }
        }
        centre.set(min).add(max).div(2);
        samplesPerUnit = FILL * side / Math.max(Double.MIN_NORMAL, Math.max(max.x - min.x, max.y - min.y));
    }

    /** Returns each vertex's column, row and nearness, in samples. */
    private float[] project(Mesh mesh) {
        float[] projected = new float[3 * mesh.vertexCount()];
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            Vector3d at =
                    viewed(mesh.vertices(), vertex * Mesh.STRIDE).sub(centre).mul(samplesPerUnit);
            projected[3 * vertex] = (float) (side / 2.0 + at.x);
            projected[3 * vertex + 1] = (float) (side / 2.0 - at.y);
            projected[3 * vertex + 2] = (float) at.z;
        }
        return projected;
    }

    private Vector3d viewed(float[] floats, int at) {
        return VIEW.transform(scratch.set(floats[at], floats[at + 1], floats[at + 2]));
    }

    /** Both sides are drawn, so that a flat model that faces away is not a blank picture. */
    private void draw(Mesh mesh, float[] at, int firstIndex, Paintwork paint) {
        int a = mesh.indices()[firstIndex];
        int b = mesh.indices()[firstIndex + 1];
        int c = mesh.indices()[firstIndex + 2];
        double area = edge(at, a, b, at[3 * c], at[3 * c + 1]);
        int right = last(at, a, b, c, 0);
        int bottom = last(at, a, b, c, 1);
        for (int y = first(at, a, b, c, 1); y <= bottom && area != 0; y++) {
            for (int x = first(at, a, b, c, 0); x <= right; x++) {
                double shareA = edge(at, b, c, x + 0.5, y + 0.5) / area;
                double shareB = edge(at, c, a, x + 0.5, y + 0.5) / area;
                double shareC = edge(at, a, b, x + 0.5, y + 0.5) / area;
                float nearness = (float) (shareA * at[3 * a + 2] + shareB * at[3 * b + 2] + shareC * at[3 * c + 2]);
                if (shareA < 0 || shareB < 0 || shareC < 0 || nearness <= nearest[y * side + x]) {
                    continue;
                }
                float[] vertices = mesh.vertices();
                for (int i = Mesh.NORMAL; i < Mesh.STRIDE; i++) {
                    blended[i] = (float) (shareA * vertices[a * Mesh.STRIDE + i]
                            + shareB * vertices[b * Mesh.STRIDE + i]
                            + shareC * vertices[c * Mesh.STRIDE + i]);
                }
                // Rows count downward, so a triangle that faces the viewer has a negative area.
                double sunward =
                        -Math.signum(area) * viewed(blended, Mesh.NORMAL).dot(SUN);
                int color = paint.color(blended, SKY_LIGHT + SUN_LIGHT * Math.max(0, sunward));
                if (color != 0) {
                    colors[y * side + x] = color;
                    nearest[y * side + x] = nearness;
                }
            }
        }
    }

    /** Returns twice the signed area of the triangle of two vertices and a point. */
    private static double edge(float[] at, int from, int to, double x, double y) {
        return (at[3 * from] - x) * (at[3 * to + 1] - y) - (at[3 * from + 1] - y) * (at[3 * to] - x);
    }

    private static int first(float[] at, int a, int b, int c, int axis) {
        return Math.max(0, (int) Math.min(at[3 * a + axis], Math.min(at[3 * b + axis], at[3 * c + axis])));
    }

    private int last(float[] at, int a, int b, int c, int axis) {
        return Math.min(side - 1, (int) Math.max(at[3 * a + axis], Math.max(at[3 * b + axis], at[3 * c + axis])));
    }

    private BufferedImage averaged(int pixels) {
        BufferedImage image = new BufferedImage(pixels, pixels, BufferedImage.TYPE_INT_ARGB_PRE);
        int[] means = new int[pixels * pixels];
        int count = SAMPLES_A_SIDE * SAMPLES_A_SIDE;
        for (int pixel = 0; pixel < means.length; pixel++) {
            int corner = (pixel / pixels * side + pixel % pixels) * SAMPLES_A_SIDE;
            for (int shift = 0; shift < 32; shift += 8) {
                int sum = 0;
                for (int sample = 0; sample < count; sample++) {
                    sum += (colors[corner + sample / SAMPLES_A_SIDE * side + sample % SAMPLES_A_SIDE] >>> shift) & 255;
                }
                means[pixel] |= (sum / count) << shift;
            }
        }
        image.getRaster().setDataElements(0, 0, pixels, pixels, means);
        return image;
    }
}
