package dev.brume.editor.preview;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.bake.LevelPatch;
import dev.brume.pipeline.bake.LiveLevel;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The whole map as one small picture: tiles by their mean colour, shaded by relief, and darker where sight is blocked.
 * The minimap shows it, and the viewport draws it where the terrain is too far away for its tiles.
 */
public final class Overview {
    private static final int MAX_PIXELS = 2048;
    private static final int BARE_GROUND = 0x93968f;
    private static final int MAX_SEPARATE_CHANGES = 256;

    /** It is repainted in squares this many pixels a side. */
    private static final int SQUARE = 8;

    private final LiveLevel level;
    private final TileColors colors;
    private final double tilesPerPixel;
    private final BufferedImage image;
    private final int[] pixels;
    private final List<Rectangle> changes = new ArrayList<>();
    private long revision;

    Overview(LiveLevel level, Pictures pictures) {
        this.level = level;
        colors = new TileColors(pictures);
        TileLayout layout = level.map().layout();
        double longest = Math.max(layout.groundWidth(), layout.groundHeight());
        // A small map gets a pixel for each fog cell, or two where there are more, so that thin walls show.
        double finest = Math.min(2, level.map().settings().fogCellsPerTile());
        tilesPerPixel = longest * finest <= MAX_PIXELS / 2.0 ? 1 / finest : Math.ceil(longest / MAX_PIXELS);
        image = new BufferedImage(
                pixelsAcross(layout.groundWidth()), pixelsAcross(layout.groundHeight()), BufferedImage.TYPE_INT_RGB);
        pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        paint(List.of(whole()));
    }

    public BufferedImage image() {
        return image;
    }

    /** Returns the world units that one pixel spans. */
    public double pixelSize() {
        return tilesPerPixel * level.map().settings().tileSize();
    }

    /** Returns a number that changes whenever the picture does. */
    public long revision() {
        return revision;
    }

    /** Returns the parts of the picture that changed since the last call, for the one texture that mirrors it. */
    public List<Rectangle> takeChanges() {
        List<Rectangle> taken = List.copyOf(changes);
        changes.clear();
        return taken;
    }

    void update(LevelPatch patch) {
        BitSet squares = new BitSet();
        float[] box = new float[6];
        for (LevelPatch.TerrainChunk chunk : patch.terrainChunks()) {
            level.terrainChunks().box(chunk.x(), chunk.y(), box, 0);
            double inset = pixelSize() / 4;
            mark(squares, box[0] + inset, box[2] + inset, box[3] - inset, box[5] - inset);
        }
        double blockSize = 8 * level.fog().cellSize();
        for (LevelPatch.FogBlock block : patch.fogBlocks()) {
            if (block.layer().equals(FogLayers.OPAQUE)) {
                mark(
                        squares,
                        block.x() * blockSize,
                        block.y() * blockSize,
                        (block.x() + 0.99) * blockSize,
                        (block.y() + 0.99) * blockSize);
            }
        }
        int wide = squaresAcross(image.getWidth());
        paint(squares.stream()
                .mapToObj(square -> new Rectangle(square % wide * SQUARE, square / wide * SQUARE, SQUARE, SQUARE)
                        .intersection(whole()))
                .toList());
    }

    private void mark(BitSet squares, double left, double top, double right, double bottom) {
        int wide = squaresAcross(image.getWidth());
        int high = squaresAcross(image.getHeight());
        for (int row = square(top, high); row <= square(bottom, high); row++) {
            squares.set(row * wide + square(left, wide), row * wide + square(right, wide) + 1);
        }
    }

    private int square(double world, int count) {
        return (int) Math.max(0, Math.min(count - 1, world / pixelSize() / SQUARE));
    }

    private void paint(List<Rectangle> areas) {
        if (areas.isEmpty()) {
            return;
        }
        Painter painter = new Painter();
        for (Rectangle area : areas) {
            for (int y = area.y; y < area.y + area.height; y++) {
                for (int x = area.x; x < area.x + area.width; x++) {
                    pixels[y * image.getWidth() + x] =
                            painter.colorAt((x + 0.5) * tilesPerPixel, (y + 0.5) * tilesPerPixel);
                }
            }
        }
        changes.addAll(areas);
        if (changes.size() > MAX_SEPARATE_CHANGES) {
            Rectangle all = changes.stream().reduce(Rectangle::union).orElseThrow();
            changes.clear();
            changes.add(all);
        }
        revision++;
    }

    private Rectangle whole() {
        return new Rectangle(image.getWidth(), image.getHeight());
    }

    private int pixelsAcross(double tiles) {
        return (int) Math.ceil(tiles / tilesPerPixel);
    }

    private static int squaresAcross(int pixels) {
        return (pixels + SQUARE - 1) / SQUARE;
    }

    /** The level as it is now, with what every pixel needs looked up once. */
    private final class Painter {
        private final TileLayout layout = level.map().layout();
        private final List<Layer> layers = Layer.tileLayers(level.manifest().layers()).stream()
                .filter(layer -> layer.style().visible())
                .toList();
        private final IntGrid[] tiles =
                layers.stream().map(layer -> level.terrain().layer(layer.id())).toArray(IntGrid[]::new);
        private final IntGrid heights = level.terrain().heights();
        private final BitGrid opaque = level.fog().layer(FogLayers.OPAQUE);
        private final int cellsPerTile = level.map().settings().fogCellsPerTile();
        private final double stepsPerTile =
                Terrain.STEPS_PER_UNIT * level.map().settings().tileSize();

        Painter() {
            colors.use(level.manifest().tilesets());
        }

        int colorAt(double groundX, double groundY) {
            int tile = layout.tileAt(groundX, groundY);
            int x = tile % layout.width();
            int y = tile / layout.width();
            int color = BARE_GROUND;
            double light = opaque.get((int) (groundX * cellsPerTile), (int) (groundY * cellsPerTile)) ? 0.5 : 1;
            if (tile >= 0) {
                for (int layer = 0; layer < tiles.length; layer++) {
                    int over = colors.of(tiles[layer].get(x, y));
                    color = blend(
                            color,
                            over,
                            (over >>> 24) / 255.0 * layers.get(layer).style().opacity());
                }
                double towardsSun = (heights.get(x + 1, y) - heights.get(x, y + 1)) / stepsPerTile;
                light *= 1 + Math.max(-0.4, Math.min(0.25, 0.35 * towardsSun));
            }
            return light < 1 ? blend(color, 0, 1 - light) : blend(color, 0xffffff, light - 1);
        }

        private int blend(int under, int over, double share) {
            int weight = (int) (share * 256);
            int redAndBlue = ((under & 0xff00ff) * (256 - weight) + (over & 0xff00ff) * weight) >>> 8;
            int green = ((under & 0xff00) * (256 - weight) + (over & 0xff00) * weight) >>> 8;
            return (redAndBlue & 0xff00ff) | (green & 0xff00);
        }
    }
}
