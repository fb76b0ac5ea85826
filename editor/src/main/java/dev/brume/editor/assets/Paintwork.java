package dev.brume.editor.assets;

import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.mesh.Srgb;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A material with its decoded texture, which gives the lit colour of a point of a triangle. */
record Paintwork(Material material, @Nullable BufferedImage image) {
    private static final double[] LINEAR =
            IntStream.range(0, 256).mapToDouble(i -> Srgb.toLinear(i / 255.0)).toArray();
    private static final int STEPS = 4096;
    private static final int[] ENCODED = IntStream.rangeClosed(0, STEPS)
            .map(i -> (int) Math.round(255 * Math.pow((double) i / STEPS, 1 / 2.2)))
            .toArray();

    /** A thumbnail does not blend, so what is fainter than this is left out and the rest is drawn solid. */
    private static final float FAINTEST_DRAWN = 0.15f;

    /** Returns the opaque sRGB colour of an interpolated vertex under some light, or 0 where nothing is drawn. */
    int color(float[] vertex, double light) {
        int texel = texel(vertex[Mesh.UV], vertex[Mesh.UV + 1]);
        double alpha = material.alpha() * vertex[Mesh.COLOR + 3] * (texel >>> 24) / 255;
        double least = switch (material.alphaMode()) {
            case OPAQUE -> Double.NEGATIVE_INFINITY;
            case MASK -> material.alphaCutoff();
            case BLEND -> FAINTEST_DRAWN;
        };
        if (alpha < least) {
            return 0;
        }
        return 0xff00_0000
                | encode(light * material.red() * vertex[Mesh.COLOR] * LINEAR[(texel >> 16) & 255]) << 16
                | encode(light * material.green() * vertex[Mesh.COLOR + 1] * LINEAR[(texel >> 8) & 255]) << 8
                | encode(light * material.blue() * vertex[Mesh.COLOR + 2] * LINEAR[texel & 255]);
    }

    private int texel(float u, float v) {
        Material.Texture texture = material.texture();
        return image == null || texture == null
                ? -1
                : image.getRGB(wrap(u, image.getWidth(), texture.wrapU()), wrap(v, image.getHeight(), texture.wrapV()));
    }

    private static int wrap(float coordinate, int size, Material.Wrap wrap) {
        int at = (int) Math.floor(coordinate * size);
        return switch (wrap) {
            case REPEAT -> Math.floorMod(at, size);
            case CLAMP -> Math.max(0, Math.min(size - 1, at));
            case MIRROR -> Math.min(Math.floorMod(at, 2 * size), 2 * size - 1 - Math.floorMod(at, 2 * size));
        };
    }

    private static int encode(double linear) {
        return ENCODED[(int) (Math.max(0, Math.min(1, linear)) * STEPS)];
    }
}
