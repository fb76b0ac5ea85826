package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The chosen tile layer, painted with the chosen tile. */
public final class TileTarget implements PaintTarget {
    private final Workspace workspace;

    public TileTarget(Workspace workspace) {
        this.workspace = workspace;
    }

    @Override
    public String noun() {
        return "tiles";
    }

    @Override
    public @Nullable String obstacle() {
        Layer layer = workspace.choices().tileLayer();
        if (layer == null || workspace.choices().tile() == 0) {
            return "This map has no " + (layer == null ? "tile layer" : "tiles") + " to paint with";
        }
        if (layer.locked() || !layer.style().visible()) {
            return "The layer \"" + layer.name() + "\" is " + (layer.locked() ? "locked" : "hidden");
        }
        return null;
    }

    @Override
    public Cell cellAt(Pointer pointer) {
        TileLayout layout = workspace.map().layout();
        double tileSize = workspace.map().settings().tileSize();
        if (layout.isSquareGrid()) {
            return new Cell(pointer.column(tileSize), pointer.row(tileSize));
        }
        double x = pointer.ground().x() / tileSize;
        double y = pointer.ground().z() / tileSize;
        int tile = layout.tileAt(x, y);
        return tile >= 0
                ? new Cell(tile % layout.width(), tile / layout.width())
                : new Cell((int) Math.floor(x / layout.groundWidth() * layout.width()), (int)
                        Math.floor(y / layout.groundHeight() * layout.height()));
    }

    @Override
    public void outline(Sketch sketch, Cell topLeft, Cell bottomRight, Sketch.Ink ink) {
        TileLayout layout = workspace.map().layout();
        double tileSize = workspace.map().settings().tileSize();
        sketch.groundRectangle(
                layout.tileLeft(topLeft.x(), topLeft.y()) * tileSize,
                layout.tileTop(topLeft.x(), topLeft.y()) * tileSize,
                (layout.tileLeft(bottomRight.x(), bottomRight.y()) + 1) * tileSize,
                (layout.tileTop(bottomRight.x(), bottomRight.y()) + 1) * tileSize,
                Sketch.Form.FILLED,
                ink);
    }

    @Override
    public Canvas open(MapSnapshot map) {
        return new TileCanvas(
                map,
                Objects.requireNonNull(workspace.choices().tileLayer()).id(),
                workspace.choices().tile());
    }

    private static final class TileCanvas implements Canvas {
        private final String layerId;
        private final int tile;
        private final IntGrid.Builder tiles;
        private MapSnapshot map;
        private boolean changed;

        TileCanvas(MapSnapshot map, String layerId, int tile) {
            this.map = map;
            this.layerId = layerId;
            this.tile = tile;
            this.tiles = map.terrain().layer(layerId).edit();
        }

        @Override
        public void paint(int x, int y) {
            set(x, y, tile);
        }

        @Override
        public void erase(int x, int y) {
            set(x, y, 0);
        }

        @Override
        public MapSnapshot map() {
            if (changed) {
                map = map.withTerrain(map.terrain().withLayer(layerId, tiles.build()));
                changed = false;
            }
            return map;
        }

        private void set(int x, int y, int value) {
            if (x >= 0 && y >= 0 && x < map.layout().width() && y < map.layout().height() && tiles.get(x, y) != value) {
                tiles.set(x, y, value);
                changed = true;
            }
        }
    }
}
