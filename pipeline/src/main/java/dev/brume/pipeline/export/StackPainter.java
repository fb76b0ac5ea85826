package dev.brume.pipeline.export;

import dev.brume.formats.mesh.Material;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Paints the pieces of a stack over one another. It blends sRGB values, as Tiled does. */
final class StackPainter {
    private final Images images;
    private final int width;
    private final int height;
    private final int background;
    private final Map<String, BufferedImage> decoded = new HashMap<>();

    StackPainter(Images images, int width, int height, int background) {
        this.background = background;
        this.images = images;
        this.width = width;
        this.height = height;
    }

    /** Returns a square's ARGB pixels, row by row. */
    int[] paint(List<Stacks.Piece> stack) {
        int[] pixels = new int[width * height];
        Arrays.fill(pixels, background);
        stack.forEach(piece -> paint(piece, pixels));
        return pixels;
    }

    private void paint(Stacks.Piece piece, int[] pixels) {
        BufferedImage image = decoded.computeIfAbsent(piece.image().path(), images::decode);
        int[] texels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        Integer transparent = piece.image().transparent();
        Material material = piece.material();
        double[] tint = {toSrgb(material.blue()), toSrgb(material.green()), toSrgb(material.red())};
        Stacks.Corner first = piece.first();
        Stacks.Corner across = from(first, piece.across());
        Stacks.Corner down = from(first, piece.down());
        double area = (double) across.x() * down.y() - (double) across.y() * down.x();
        for (int i = 0; i < pixels.length; i++) {
            int row = i / width;
            double x = (i % width + 0.5) / width - first.x();
            double y = (row + 0.5) / height - first.y();
            double s = (x * down.y() - y * down.x()) / area;
            double t = (y * across.x() - x * across.y()) / area;
            if (s >= 0 && s < 1 && t >= 0 && t < 1) {
                int u = texel(first.u() + s * across.u() + t * down.u(), image.getWidth());
                int v = texel(first.v() + s * across.v() + t * down.v(), image.getHeight());
                int argb = texels[v * image.getWidth() + u];
                if (transparent == null || argb != (0xff00_0000 | transparent)) {
                    pixels[i] = over(argb, (argb >>> 24) / 255.0 * material.alpha(), tint, pixels[i]);
                }
            }
        }
    }

    private static int over(int top, double alpha, double[] tint, int bottom) {
        if (alpha <= 0) {
            return bottom;
        }
        double beneath = (bottom >>> 24) / 255.0 * (1 - alpha);
        int result = (int) Math.round(255 * Math.min(1, alpha + beneath));
        for (int channel = 2; channel >= 0; channel--) {
            double sum = ((top >> (8 * channel)) & 255) * tint[channel] * alpha
                    + ((bottom >> (8 * channel)) & 255) * beneath;
            result = (result << 8) | (int) Math.round(sum / (alpha + beneath));
        }
        return result;
    }

    private static Stacks.Corner from(Stacks.Corner start, Stacks.Corner end) {
        return new Stacks.Corner(end.x() - start.x(), end.y() - start.y(), end.u() - start.u(), end.v() - start.v());
    }

    private static int texel(double share, int length) {
        return Math.max(0, Math.min(length - 1, (int) (share * length)));
    }

    private static double toSrgb(double linear) {
        return linear <= 0.0031308 ? 12.92 * linear : 1.055 * StrictMath.pow(linear, 1 / 2.4) - 0.055;
    }
}
