package dev.brume.pipeline.raster;

/** A rectangle of premultiplied {@code 0xAARRGGBB} pixels, row by row. */
public final class Pixels {
    final int width;
    final int height;
    final int[] argb;

    /** Creates transparent pixels. */
    public Pixels(int width, int height) {
        this.width = width;
        this.height = height;
        argb = new int[Math.multiplyExact(width, height)];
    }

    /** Lays an sRGB colour over a pixel, with an opacity from 0 to 255. */
    public void cover(int x, int y, int rgb, int opacity) {
        argb[y * width + x] = Blending.over(Blending.scaled(0xff00_0000 | rgb, opacity), argb[y * width + x]);
    }

    /** Returns a pixel with its colour no longer multiplied by its alpha. */
    public int straight(int x, int y) {
        int pixel = argb[y * width + x];
        int alpha = pixel >>> 24;
        if (alpha == 0 || alpha == 255) {
            return pixel;
        }
        int result = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            result |= Math.min(255, ((pixel >> shift & 255) * 255 + alpha / 2) / alpha) << shift;
        }
        return result;
    }

    /** Returns the colour at a point, from the four nearest pixels. */
    int between(double x, double y) {
        int left = (int) Math.floor(x - 0.5);
        int top = (int) Math.floor(y - 0.5);
        int across = (int) ((x - 0.5 - left) * 255);
        return Blending.mixed(
                Blending.mixed(nearest(left, top), nearest(left + 1, top), across),
                Blending.mixed(nearest(left, top + 1), nearest(left + 1, top + 1), across),
                (int) ((y - 0.5 - top) * 255));
    }

    int nearest(int x, int y) {
        return argb[Math.max(0, Math.min(height - 1, y)) * width + Math.max(0, Math.min(width - 1, x))];
    }

    Pixels halved() {
        Pixels half = new Pixels((width + 1) / 2, (height + 1) / 2);
        for (int i = 0; i < half.argb.length; i++) {
            int row = i / half.width;
            half.argb[i] = between(2.0 * (i % half.width) + 1, 2.0 * row + 1);
        }
        return half;
    }
}
