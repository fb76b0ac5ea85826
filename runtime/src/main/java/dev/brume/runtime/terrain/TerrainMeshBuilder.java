package dev.brume.runtime.terrain;

import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.mesh.Srgb;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Sprite;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Drapes quads over the ground and gathers them into runs of one material. */
final class TerrainMeshBuilder {
    /** Tiles this small are taken to be pixel art, which must not be smoothed. */
    private static final int PIXEL_ART_SIDE = 32;

    private final Ground ground;
    private final double tileSize;
    private final List<Mesh.Part> parts = new ArrayList<>();
    private final double[] heights = new double[4];
    private float[] vertices = new float[256 * Mesh.STRIDE];
    private int[] indices = new int[768];
    private int vertexCount;
    private int indexCount;
    private int partStart;
    private Material material = Material.PLAIN;
    private Layer.@Nullable Style style;
    private String image = "";

    TerrainMeshBuilder(Ground ground, double tileSize) {
        this.ground = ground;
        this.tileSize = tileSize;
    }

    void use(Layer.Style style, Sprite sprite) {
        if (style.equals(this.style) && sprite.image().path().equals(image)) {
            return;
        }
        this.style = style;
        image = sprite.image().path();
        int tint = style.tint();
        use(new Material(
                Srgb.toLinear(((tint >> 16) & 255) / 255.0),
                Srgb.toLinear(((tint >> 8) & 255) / 255.0),
                Srgb.toLinear((tint & 255) / 255.0),
                (float) ((tint >>> 24) / 255.0 * style.opacity()),
                new Material.Texture(
                        image, Material.Wrap.CLAMP, Material.Wrap.CLAMP, sprite.height() <= PIXEL_ART_SIDE),
                Material.AlphaMode.BLEND,
                0,
                false));
    }

    void use(Material next) {
        endPart();
        material = next;
    }

    /** Adds two triangles where the quad is flat, and otherwise the four that {@link Ground} describes. */
    void add(SpriteQuad quad) {
        reserve();
        int first = vertexCount;
        for (int corner = 0; corner < 4; corner++) {
            heights[corner] = addVertex(quad.x[corner], quad.y[corner], quad.u[corner], quad.v[corner]);
        }
        if (heights[0] + heights[2] == heights[1] + heights[3]) {
            addTriangle(first, first + 2, first + 1);
            addTriangle(first, first + 3, first + 2);
            return;
        }
        addVertex(
                (quad.x[0] + quad.x[2]) / 2,
                (quad.y[0] + quad.y[2]) / 2,
                (quad.u[0] + quad.u[2]) / 2,
                (quad.v[0] + quad.v[2]) / 2);
        for (int corner = 0; corner < 4; corner++) {
            addTriangle(first + 4, first + (corner + 1) % 4, first + corner);
        }
    }

    Mesh build() {
        endPart();
        return new Mesh(Arrays.copyOf(vertices, vertexCount * Mesh.STRIDE), Arrays.copyOf(indices, indexCount), parts);
    }

    private double addVertex(double x, double y, float u, float v) {
        double height = ground.heightInTiles(x, y);
        double slopeX = (ground.heightInTiles(x + 1, y) - ground.heightInTiles(x - 1, y)) / (2 * tileSize);
        double slopeZ = (ground.heightInTiles(x, y + 1) - ground.heightInTiles(x, y - 1)) / (2 * tileSize);
        double length = Math.sqrt(slopeX * slopeX + 1 + slopeZ * slopeZ);
        int at = vertexCount++ * Mesh.STRIDE;
        vertices[at + Mesh.POSITION] = (float) (x * tileSize);
        vertices[at + Mesh.POSITION + 1] = (float) height;
        vertices[at + Mesh.POSITION + 2] = (float) (y * tileSize);
        vertices[at + Mesh.NORMAL] = (float) (-slopeX / length);
        vertices[at + Mesh.NORMAL + 1] = (float) (1 / length);
        vertices[at + Mesh.NORMAL + 2] = (float) (-slopeZ / length);
        vertices[at + Mesh.UV] = u;
        vertices[at + Mesh.UV + 1] = v;
        Arrays.fill(vertices, at + Mesh.COLOR, at + Mesh.COLOR + 4, 1);
        return height;
    }

    private void addTriangle(int a, int b, int c) {
        indices[indexCount++] = a;
        indices[indexCount++] = b;
        indices[indexCount++] = c;
    }

    private void reserve() {
        if ((vertexCount + 5) * Mesh.STRIDE > vertices.length) {
            vertices = Arrays.copyOf(vertices, vertices.length * 4);
        }
        if (indexCount + 12 > indices.length) {
            indices = Arrays.copyOf(indices, indices.length * 4);
        }
    }

    private void endPart() {
        if (indexCount > partStart) {
            parts.add(new Mesh.Part(material, partStart, indexCount - partStart));
            partStart = indexCount;
        }
    }
}
