package dev.brume.pipeline.export;

import dev.brume.formats.mesh.Material;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Tileset;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Packs painted squares into sheets. Opaque, cut-out and translucent squares go on different sheets, so that an engine
 * blends only what it must.
 */
final class Atlas {
    private static final int SHEET_PIXELS = 2048;

    private final int width;
    private final int height;
    private final int columns;
    private final int rows;
    private final Map<Material.AlphaMode, OpenSheet> open = new EnumMap<>(Material.AlphaMode.class);
    private final Map<Integer, Tileset> tilesets = new TreeMap<>();
    private final Map<String, Material.AlphaMode> modes = new HashMap<>();
    private final Map<String, byte[]> pngs = new HashMap<>();
    private int nextFirstTile = 1;

    private static final class OpenSheet {
        final BufferedImage image;
        final int firstTile;
        int count;

        OpenSheet(BufferedImage image, int firstTile) {
            this.image = image;
            this.firstTile = firstTile;
        }
    }

    /** Prepares for at most {@code count} squares of a size in pixels. */
    Atlas(int width, int height, int count) {
        this.width = width;
        this.height = height;
        int side = (int) Math.ceil(Math.sqrt(count));
        columns = Math.max(1, Math.min(side, SHEET_PIXELS / pitch(width)));
        rows = Math.max(1, Math.min(side, SHEET_PIXELS / pitch(height)));
    }

    /** Adds a square, and returns its tile, or 0 if nothing of it shows. */
    int add(int[] pixels) {
        if (Arrays.stream(pixels).allMatch(argb -> argb >>> 24 == 0)) {
            return 0;
        }
        Material.AlphaMode mode = modeOf(pixels);
        OpenSheet sheet = open.computeIfAbsent(mode, this::newSheet);
        int left = sheet.count % columns * pitch(width);
        int top = sheet.count / columns * pitch(height);
        int unseen = mode == Material.AlphaMode.OPAQUE ? 0 : meanColor(pixels);
        for (int y = 0; y < pitch(height); y++) {
            for (int x = 0; x < pitch(width); x++) {
                int argb = pixels[inside(y, height) * width + inside(x, width)];
                sheet.image.setRGB(left + x, top + y, argb >>> 24 == 0 ? unseen : argb);
            }
        }
        int tile = sheet.firstTile + sheet.count++;
        if (sheet.count == columns * rows) {
            close(mode, sheet);
            open.remove(mode);
        }
        return tile;
    }

    /** Closes the last sheets, and returns them all. */
    List<Tileset> finish() {
        open.forEach(this::close);
        open.clear();
        return List.copyOf(tilesets.values());
    }

    /** Returns a sheet's image, or null if the path is no sheet's. */
    byte @Nullable [] png(String path) {
        return pngs.get(path);
    }

    Material.AlphaMode modeOf(String path) {
        return Objects.requireNonNull(modes.get(path));
    }

    private static Material.AlphaMode modeOf(int[] pixels) {
        if (Arrays.stream(pixels).allMatch(argb -> argb >>> 24 == 255)) {
            return Material.AlphaMode.OPAQUE;
        }
        boolean cutOut = Arrays.stream(pixels).allMatch(argb -> argb >>> 24 == 255 || argb >>> 24 == 0);
        return cutOut ? Material.AlphaMode.MASK : Material.AlphaMode.BLEND;
    }

    /** Filtering mixes in the colour of clear pixels, which would give dark fringes if it were black. */
    private static int meanColor(int[] pixels) {
        int color = 0;
        for (int shift : new int[] {0, 8, 16}) {
            IntStream seen = Arrays.stream(pixels).filter(argb -> argb >>> 24 != 0);
            color |= (int) seen.map(argb -> (argb >> shift) & 255).average().orElse(0) << shift;
        }
        return color;
    }

    private OpenSheet newSheet(Material.AlphaMode mode) {
        int type = mode == Material.AlphaMode.OPAQUE ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB;
        var sheet = new OpenSheet(new BufferedImage(columns * pitch(width), rows * pitch(height), type), nextFirstTile);
        nextFirstTile += columns * rows;
        return sheet;
    }

    private void close(Material.AlphaMode mode, OpenSheet sheet) {
        String path = "ground-" + sheet.firstTile;
        int usedRows = (sheet.count + columns - 1) / columns;
        BufferedImage used = sheet.image.getSubimage(0, 0, sheet.image.getWidth(), usedRows * pitch(height));
        Image image = new Image(path, used.getWidth(), used.getHeight(), null);
        var grid = new Tileset.Sheet(image, width, height, columns, border(), 2 * border());
        pngs.put(path, Images.png(used));
        modes.put(path, mode);
        tilesets.put(
                sheet.firstTile,
                new Tileset(
                        path, path, sheet.firstTile, sheet.count, grid, 0, 0, Map.of(), List.of(), PropertySet.EMPTY));
    }

    /** A square's edge is repeated this far around it, so that the first mipmaps do not mix in its neighbours. */
    private int border() {
        return Math.max(1, Math.min(width, height) / 4);
    }

    private int pitch(int side) {
        return side + 2 * border();
    }

    private int inside(int position, int side) {
        return Math.max(0, Math.min(side - 1, position - border()));
    }
}
