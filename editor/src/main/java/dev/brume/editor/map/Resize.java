package dev.brume.editor.map;

import dev.brume.editor.tool.object.Markers;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.Marker;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Vector2d;

/**
 * Gives a map another size. Tiles, heights, paint, props and markers move together. New ground has no tiles, and
 * carries on at the height of the old edge.
 */
public final class Resize {
    private final MapSnapshot map;
    private final TileLayout layout;
    private final int cellsWide;
    private final int cellsHigh;
    private final int tilesRight;
    private final int tilesDown;
    /** How far everything moves, in world units. */
    private final Vector2d shift;

    private final Area before;
    private final Area after;

    /** A rectangle of the old map's world. */
    private record Area(double left, double top, double right, double bottom) {
        boolean holds(double x, double z) {
            return x >= left && x <= right && z >= top && z <= bottom;
        }

        boolean meets(Vector2d least, Vector2d greatest) {
            return greatest.x >= left && least.x <= right && greatest.y >= top && least.y <= bottom;
        }
    }

    /**
     * Plans the change, which is quick. Sizes are in tiles.
     *
     * @throws IllegalArgumentException if the map would be past a limit
     */
    public Resize(MapSnapshot map, int width, int height, Anchor anchor) {
        TileLayout old = map.layout();
        this.map = map;
        // Rounding toward zero lets the opposite resize put a centred map back exactly.
        tilesRight = (width - old.width()) * anchor.column() / 2;
        tilesDown = (height - old.height()) * anchor.row() / 2;
        layout = new TileLayout(
                old.orientation(),
                width,
                height,
                old.originX(),
                old.originY(),
                old.tilePixelWidth(),
                old.tilePixelHeight(),
                staggerAfterShift(old, tilesRight, tilesDown),
                old.skewX(),
                old.skewY(),
                old.drawOrder());
        cellsWide = map.settings().cellsWide(layout);
        cellsHigh = map.settings().cellsHigh(layout);
        double size = map.settings().tileSize();
        shift = new Vector2d(layout.tileLeft(tilesRight, tilesDown), layout.tileTop(tilesRight, tilesDown))
                .sub(old.tileLeft(0, 0), old.tileTop(0, 0))
                .mul(size);
        before = new Area(0, 0, old.groundWidth() * size, old.groundHeight() * size);
        after = new Area(
                -shift.x, -shift.y, layout.groundWidth() * size - shift.x, layout.groundHeight() * size - shift.y);
    }

    /** Returns how many props are on the map now and would not be. It looks only where the map is cut. */
    public int lostProps() {
        double side = IntGrid.CHUNK * map.settings().tileSize();
        int lost = 0;
        for (int y = 0; y < IntGrid.chunksAcross(map.layout().height()); y++) {
            for (int x = 0; x < IntGrid.chunksAcross(map.layout().width()); x++) {
                // The buckets along the edges reach further, so they are always looked at.
                if (!after.holds(x * side, y * side) || !after.holds((x + 2) * side, (y + 2) * side)) {
                    lost += (int) map.props().bucket(x, y).stream()
                            .filter(this::loses)
                            .count();
                }
            }
        }
        return lost;
    }

    /** Returns how many markers touch the map now and would not. */
    public int lostMarkers() {
        return (int) map.markers().stream().filter(this::loses).count();
    }

    /** Returns the resized map, or the very same one if it has that size. It takes time in proportion to the map. */
    public MapSnapshot apply() {
        if (layout.equals(map.layout())) {
            return map;
        }
        MapParts parts = new MapParts(map);
        parts.layout = layout;
        parts.terrain = movedTerrain();
        parts.props = movedProps();
        int cellsRight = (int) Math.round(shift.x / map.settings().cellSize());
        int cellsDown = (int) Math.round(shift.y / map.settings().cellSize());
        parts.painted.replaceAll(
                (name, layer) -> PaintTransfer.shifted(layer, cellsWide, cellsHigh, cellsRight, cellsDown));
        parts.markers = map.markers().stream()
                .filter(marker -> !loses(marker))
                .map(marker -> shift.length() == 0
                        ? marker
                        : Markers.placed(marker, new Vector2d(shift).add(marker.x(), marker.z()), marker.rotation()))
                .toList();
        return parts.toMap();
    }

    private Terrain movedTerrain() {
        Map<String, IntGrid> tiles = new TreeMap<>(map.terrain().tiles());
        tiles.replaceAll((id, grid) -> new GridShift(grid, GridShift.Margin.ZERO)
                .into(layout.width(), layout.height(), tilesRight, tilesDown));
        IntGrid heights = new GridShift(map.terrain().heights(), GridShift.Margin.NEAREST_EDGE)
                .into(layout.width() + 1, layout.height() + 1, tilesRight, tilesDown);
        return new Terrain(heights, tiles);
    }

    private PropSet movedProps() {
        PropSet.Builder props = PropSet.empty(layout, map.settings().tileSize()).edit();
        boolean moves = shift.length() > 0;
        map.props().forEach(prop -> {
            if (!loses(prop)) {
                Placement at = prop.placement();
                props.add(moves ? prop.withPlacement(at.movedTo(at.x() + shift.x, at.z() + shift.y)) : prop);
            }
        });
        return props.build();
    }

    /** Scenery that was put beside the map on purpose stays. */
    private boolean loses(Prop prop) {
        Placement at = prop.placement();
        return before.holds(at.x(), at.z()) && !after.holds(at.x(), at.z());
    }

    private boolean loses(Marker marker) {
        Vector2d least = new Vector2d(Double.POSITIVE_INFINITY);
        Vector2d greatest = new Vector2d(Double.NEGATIVE_INFINITY);
        for (Vector2d corner : Markers.outline(marker)) {
            least.min(corner);
            greatest.max(corner);
        }
        return before.meets(least, greatest) && !after.meets(least, greatest);
    }

    /** Moving by an odd number of lines makes the odd ones even, so the other lines must be the shifted ones. */
    private static TileLayout.Stagger staggerAfterShift(TileLayout old, int right, int down) {
        TileLayout.Stagger stagger = old.stagger();
        boolean swaps = !old.isSquareGrid() && (stagger.columns() ? right : down) % 2 != 0;
        return new TileLayout.Stagger(stagger.columns(), stagger.even() ^ swaps, stagger.hexSide());
    }
}
