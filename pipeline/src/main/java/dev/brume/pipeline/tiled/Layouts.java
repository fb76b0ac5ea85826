package dev.brume.pipeline.tiled;

import dev.brume.formats.Limits;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.TileLayout.Orientation;

/** Reads how a map's tiles are laid out. */
final class Layouts {
    private static final int MAX_PIXELS = 65_536;

    private Layouts() {}

    /** Refuses a map of fixed size that is past the limit. */
    static void checkSize(Element map) {
        if (!map.flag("infinite", false)) {
            declaredArea(map);
        }
    }

    /** Returns the tiles that a map says it covers. An infinite map's word is not binding, so it is never refused. */
    static Area declaredArea(Element map) {
        return new Area(0, 0, side(map, "width"), side(map, "height"));
    }

    private static int side(Element map, String name) {
        return map.flag("infinite", false)
                ? Math.max(1, Math.min(Limits.MAX_TILES, map.integer(name, 1)))
                : map.integer(name, 1, Limits.MAX_TILES);
    }

    static TileLayout of(Element map, Area area) {
        Orientation orientation = map.choice("orientation", Orientation.ORTHOGONAL);
        boolean isOblique = orientation == Orientation.OBLIQUE;
        return map.checked(() -> new TileLayout(
                orientation,
                area.width(),
                area.height(),
                area.left(),
                area.top(),
                map.integer("tilewidth", 1, MAX_PIXELS),
                map.integer("tileheight", 1, MAX_PIXELS),
                stagger(map, orientation, area),
                isOblique ? map.integer("skewx", 0) : 0,
                isOblique ? map.integer("skewy", 0) : 0,
                map.choice("renderorder", TileLayout.DrawOrder.RIGHT_DOWN)));
    }

    private static TileLayout.Stagger stagger(Element map, Orientation orientation, Area area) {
        if (orientation != Orientation.STAGGERED && orientation != Orientation.HEXAGONAL) {
            return TileLayout.Stagger.DEFAULT;
        }
        boolean columns = map.oneOf("staggeraxis", "y", "x") == 1;
        // Lines are counted from the origin, so an odd origin swaps odd and even.
        int parity = map.oneOf("staggerindex", "odd", "even") ^ ((columns ? area.left() : area.top()) & 1);
        int side = orientation == Orientation.HEXAGONAL ? map.integer("hexsidelength", 0) : 0;
        return new TileLayout.Stagger(columns, parity == 1, side);
    }
}
