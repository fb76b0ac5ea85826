package dev.brume.pipeline.tiled;

import dev.brume.formats.level.Marker;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Sprite;
import dev.brume.formats.tile.Tile;
import dev.brume.formats.tile.Tileset;
import dev.brume.formats.tile.TilesetStyle;
import dev.brume.formats.tile.TilesetStyle.Anchor;
import dev.brume.formats.tile.TilesetStyle.Transform;
import dev.brume.formats.tile.WangSet;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one tileset, as if it started at tile 1. */
final class TilesetReader {
    /** The most tiles in one tileset. */
    static final int MAX_TILES = 1 << 20;

    private static final int MAX_PIXELS = 65_536;
    private static final Map<String, Transform> TRANSFORMS = Map.of(
            "hflip", Transform.FLIP_HORIZONTAL,
            "vflip", Transform.FLIP_VERTICAL,
            "rotate", Transform.ROTATE,
            "preferuntransformed", Transform.LAST_RESORT);

    private final Sources sources;
    private final Images images;
    private final PropertyReader properties;

    TilesetReader(Sources sources, Images images, PropertyReader properties) {
        this.sources = sources;
        this.images = images;
        this.properties = properties;
    }

    /** Returns an attribute that is the index of a tile. */
    static int index(Element element, String name) {
        return element.integer(name, 0, MAX_TILES - 1);
    }

    Tileset read(Element tileset) {
        Tileset.Sheet sheet = sheet(tileset);
        long count = sheet == null ? 0 : countIn(sheet, tileset);
        Map<Integer, Tile> tiles = new HashMap<>();
        for (Element element : tileset.children("tile")) {
            int index = index(element, "id");
            Tile tile = tile(element, sheet == null);
            if (!tile.equals(Tile.PLAIN)) {
                tiles.put(index, tile);
            }
            count = Math.max(count, index + 1);
            for (Tile.Frame frame : tile.animation()) {
                count = Math.max(count, frame.tile() + 1);
            }
        }
        List<WangSet> wangSets = new WangSets(sources, properties).read(tileset);
        for (WangSet set : wangSets) {
            for (int index : set.tiles().keySet()) {
                count = Math.max(count, index + 1);
            }
        }
        if (count > MAX_TILES) {
            throw tileset.error("the tileset has " + count + " tiles, but must have at most " + MAX_TILES);
        }
        Element offset = tileset.child("tileoffset");
        return new Tileset(
                "",
                tileset.text("name"),
                1,
                (int) count,
                sheet,
                offset.integer("x", 0),
                offset.integer("y", 0),
                tiles,
                wangSets,
                properties.of(tileset),
                style(tileset));
    }

    private Tileset.@Nullable Sheet sheet(Element tileset) {
        Image image = images.of(tileset);
        if (image == null) {
            return null;
        }
        int width = tileset.integer("tilewidth", 1, MAX_PIXELS);
        int margin = pixels(tileset, "margin", 0);
        int spacing = pixels(tileset, "spacing", 0);
        int columns = fitting(image.width(), width, margin, spacing);
        int saved = tileset.integer("columns", 0);
        if (columns > 0 && saved > 0 && columns != saved) {
            sources.warn(
                    tileset,
                    "the image of tileset \"" + tileset.text("name") + "\" now has " + columns + " columns, not "
                            + saved + ", so tiles may have moved; open the map in Tiled to adjust them");
        }
        int height = tileset.integer("tileheight", 1, MAX_PIXELS);
        return tileset.checked(() ->
                new Tileset.Sheet(image, width, height, Math.max(1, columns > 0 ? columns : saved), margin, spacing));
    }

    private static long countIn(Tileset.Sheet sheet, Element tileset) {
        long rows = fitting(sheet.image().height(), sheet.tileHeight(), sheet.margin(), sheet.spacing());
        return rows > 0 ? rows * sheet.columns() : Math.max(0, tileset.integer("tilecount", 0));
    }

    /** Returns how many tiles lie along a side of an image. The margin is needed only before the first. */
    private static int fitting(int pixels, int tile, int margin, int spacing) {
        return Math.max(0, (pixels - margin + spacing) / (tile + spacing));
    }

    private Tile tile(Element tile, boolean inCollection) {
        List<Tile.Frame> frames = new ArrayList<>();
        for (Element frame : tile.children("frame")) {
            frames.add(new Tile.Frame(index(frame, "tileid"), frame.integer("duration", 0)));
        }
        if (!inCollection && tile.has("image")) {
            sources.warn(tile, "a tile's own image is left out, as its tileset is cut from a sheet");
        }
        return new Tile(
                tile.typeOrClass(),
                false,
                false,
                false,
                inCollection ? sprite(tile) : null,
                tile.number("probability", 1),
                frames,
                shapes(tile.child("objectgroup")),
                properties.of(tile));
    }

    private @Nullable Sprite sprite(Element tile) {
        Image image = images.of(tile);
        return image == null
                ? null
                : new Sprite(
                        image,
                        pixels(tile, "x", 0),
                        pixels(tile, "y", 0),
                        pixels(tile, "width", image.width()),
                        pixels(tile, "height", image.height()));
    }

    private List<Marker> shapes(Element group) {
        if (!group.children("property").isEmpty()) {
            sources.warn(
                    group, "the properties of a tile's collision layer are left out; those of its shapes are kept");
        }
        List<Element> objects = group.children("object");
        if (objects.isEmpty()) {
            return List.of();
        }
        ObjectReader reader = new ObjectReader(sources, new Numbering(objects, sources), null, Projection.PIXELS);
        return objects.stream().map(object -> reader.read(object, "", 0, 0)).toList();
    }

    private static TilesetStyle style(Element tileset) {
        Set<Transform> transforms = EnumSet.noneOf(Transform.class);
        Element allowed = tileset.child("transformations");
        TRANSFORMS.forEach((name, transform) -> {
            if (allowed.flag(name, false)) {
                transforms.add(transform);
            }
        });
        Element grid = tileset.child("grid");
        boolean isIsometric = grid.word("orientation").equals("isometric");
        return new TilesetStyle(
                tileset.text("class"),
                tileset.word("objectalignment").equals("unspecified")
                        ? Anchor.AUTOMATIC
                        : tileset.choice("objectalignment", Anchor.AUTOMATIC),
                tileset.oneOf("tilerendersize", "tile", "grid") == 1,
                tileset.oneOf("fillmode", "stretch", "preserve-aspect-fit") == 1,
                isIsometric ? pixels(grid, "width", 0) : 0,
                isIsometric ? pixels(grid, "height", 0) : 0,
                transforms);
    }

    private static int pixels(Element element, String name, int absent) {
        return element.integer(name, 0) == 0 ? absent : element.integer(name, 0, MAX_PIXELS);
    }
}
