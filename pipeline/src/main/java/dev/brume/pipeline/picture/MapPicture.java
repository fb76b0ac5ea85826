package dev.brume.pipeline.picture;

import dev.brume.formats.io.AtomicFiles;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.PropSet;
import dev.brume.pipeline.overlay.Overlay;
import dev.brume.pipeline.raster.Pixels;
import dev.brume.pipeline.raster.TileRaster;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A map from above: its tiles, then washes in order, then dots on props. It is never whole in memory. */
public final class MapPicture {
    private static final int MOST_A_SIDE = 32_768;
    private static final long MOST_PIXELS = 1 << 28;
    private static final int FITTED_SIDE = 2048;
    private static final int DOT_RADIUS = 3;

    private final MapSnapshot map;
    private final TileRaster tiles;
    private final AffineTransform groundToPixels;
    private final AffineTransform pixelsToCells;
    private final List<Wash> washes = new ArrayList<>();
    private final List<Point2D> dots = new ArrayList<>();

    /**
     * Starts a picture at some multiple of the art's size.
     *
     * @throws IllegalArgumentException if it would be absurdly large, naming a scale that fits
     */
    public MapPicture(MapSnapshot map, double scale, Consumer<String> warnings) {
        this.map = map;
        tiles = new TileRaster(map, scale, warnings);
        double longest = (double) Math.max(tiles.width(), tiles.height());
        if (longest > MOST_A_SIDE || tiles.width() * tiles.height() > MOST_PIXELS) {
            throw new IllegalArgumentException("the picture would be " + tiles.width() + "x" + tiles.height()
                    + " pixels, but may be at most " + MOST_A_SIDE + " a side and " + (MOST_PIXELS >> 20)
                    + " megapixels; try --scale " + new BigDecimal(fit(map, 8192)).toPlainString());
        }
        groundToPixels = tiles.groundToPixels();
        pixelsToCells = AffineTransform.getScaleInstance(
                map.settings().fogCellsPerTile(), map.settings().fogCellsPerTile());
        try {
            pixelsToCells.concatenate(groundToPixels.createInverse());
        } catch (NoninvertibleTransformException e) {
            throw new IllegalArgumentException("its skew or the scale squeezes the map into a line", e);
        }
    }

    /** Returns the scale, at most 1, of a picture that is handy to look at, yet gives each fog cell a pixel. */
    public static double handyScale(MapSnapshot map) {
        int tileSide = Math.min(map.layout().tilePixelWidth(), map.layout().tilePixelHeight());
        return Math.min(
                1, Math.max(fit(map, FITTED_SIDE), (double) map.settings().fogCellsPerTile() / tileSide));
    }

    /** Returns the width in pixels. */
    public int width() {
        return (int) tiles.width();
    }

    /** Returns the height in pixels. */
    public int height() {
        return (int) tiles.height();
    }

    /** Lays colours over all that is there. */
    public void add(Wash wash) {
        washes.add(wash);
    }

    /** Puts a dot on each of some props. */
    public void mark(PropSet props) {
        double tile = map.settings().tileSize();
        props.forEach(prop -> dots.add(groundToPixels.transform(
                new Point2D.Double(prop.placement().x() / tile, prop.placement().z() / tile), null)));
    }

    /** Replaces a file with the picture as a PNG. */
    public void write(Path file) {
        AtomicFiles.write(file, out -> {
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(new BandedImage(width(), height(), this::draw), "png", stream);
            }
        });
    }

    private static double fit(MapSnapshot map, int side) {
        TileRaster whole = new TileRaster(map, 1, unused -> {});
        return Math.scalb(1.0, Math.getExponent((double) side / Math.max(whole.width(), whole.height())));
    }

    private Pixels draw(int top, int rows) {
        Pixels band = new Pixels(width(), rows);
        tiles.draw(band, top);
        for (int y = 0; y < rows && !washes.isEmpty(); y++) {
            wash(band, y, top + y + 0.5);
        }
        for (Point2D dot : dots) {
            for (int y = (int) Math.max(top, dot.getY() - DOT_RADIUS);
                    y < Math.min(top + rows, dot.getY() + DOT_RADIUS);
                    y++) {
                for (int x = (int) Math.max(0, dot.getX() - DOT_RADIUS);
                        x < Math.min(width(), dot.getX() + DOT_RADIUS);
                        x++) {
                    band.cover(x, y - top, Overlay.PROP_MARK, dot.distance(x + 0.5, y + 0.5) <= DOT_RADIUS ? 255 : 0);
                }
            }
        }
        return band;
    }

    private void wash(Pixels band, int row, double pictureY) {
        int cellsWide = map.cellsWide();
        int cellsHigh = map.cellsHigh();
        int[] colors = new int[washes.size()];
        int colorsAt = -1;
        Point2D.Double cell = new Point2D.Double();
        for (int x = 0; x < width(); x++) {
            cell.setLocation(x + 0.5, pictureY);
            pixelsToCells.transform(cell, cell);
            if (cell.x >= 0 && cell.x < cellsWide && cell.y >= 0 && cell.y < cellsHigh) {
                int at = ((int) cell.y) * cellsWide + (int) cell.x;
                for (int i = 0; i < colors.length; i++) {
                    colors[i] = at == colorsAt ? colors[i] : washes.get(i).colorAt((int) cell.x, (int) cell.y);
                    band.cover(x, row, colors[i], colors[i] >>> 24);
                }
                colorsAt = at;
            }
        }
    }
}
