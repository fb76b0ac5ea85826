package dev.brume.pipeline.picture;

import dev.brume.pipeline.raster.Pixels;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;

/** An image that is drawn a band at a time, as the PNG writer asks for its rows from the top down. */
final class BandedImage extends BufferedImage {
    private static final int BAND_ROWS = 256;

    private final int rows;
    private final Painter painter;
    private Pixels band = new Pixels(0, 0);
    private int bandTop = -1;

    @FunctionalInterface
    interface Painter {
        Pixels draw(int top, int rows);
    }

    BandedImage(int width, int height, Painter painter) {
        super(width, 1, TYPE_INT_ARGB);
        this.rows = height;
        this.painter = painter;
    }

    @Override
    public int getHeight() {
        return rows;
    }

    @Override
    public Raster getData(Rectangle area) {
        int[] argb = new int[area.width * area.height];
        for (int y = area.y; y < area.y + area.height; y++) {
            if (y - y % BAND_ROWS != bandTop) {
                bandTop = y - y % BAND_ROWS;
                band = painter.draw(bandTop, Math.min(BAND_ROWS, rows - bandTop));
            }
            for (int x = 0; x < area.width; x++) {
                argb[(y - area.y) * area.width + x] = band.straight(area.x + x, y - bandTop);
            }
        }
        WritableRaster raster = getRaster().createCompatibleWritableRaster(area);
        raster.setDataElements(area.x, area.y, area.width, area.height, argb);
        return raster;
    }
}
