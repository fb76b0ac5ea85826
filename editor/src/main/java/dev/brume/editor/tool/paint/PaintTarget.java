package dev.brume.editor.tool.paint;

import dev.brume.editor.preview.SlowWork;
import dev.brume.editor.tool.Reflection;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.grid.Blocks;
import dev.brume.formats.grid.FogLayers;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a brush paints on and with. Every brush works on every target. */
public abstract sealed class PaintTarget permits TileTarget, FogTarget {
    final Workspace workspace;

    PaintTarget(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Returns the fog layer that is chosen, or else the tile layer. */
    public static PaintTarget chosen(Workspace workspace) {
        String layer = workspace.choices().fogLayer();
        return layer == null
                ? new TileTarget(workspace)
                : new FogTarget(
                        workspace,
                        layer.replace(FogLayers.AREA_PREFIX, "area "),
                        List.of(layer),
                        workspace.choices().fogPaint());
    }

    /** Names what is painted, for the history: "tiles", say. */
    public abstract String noun();

    /** Says why it cannot be changed now, or returns null if it can. */
    public abstract @Nullable String obstacle();

    /** Returns where its cells are. */
    public abstract CellGrid grid();

    /** Returns what it holds in a region that is not empty. */
    public abstract Stamp copy(Region region);

    /** Returns whether a stamp can be put on it. */
    public abstract boolean accepts(Stamp stamp);

    /** Returns the selected cells of its grid, or null if none are. */
    public final @Nullable Region selection() {
        CellGrid grid = grid();
        return workspace.choices().region(grid.width(), grid.height());
    }

    /** Starts painting within the selection. Call it only when there is no {@link #obstacle}. */
    public final Canvas open(MapSnapshot map) {
        return new Canvas(surface(map), grid(), selection(), workspace.slowWork());
    }

    /** Starts painting anywhere, whatever is selected. */
    public final Canvas openWhole(MapSnapshot map) {
        return new Canvas(surface(map), grid(), null, workspace.slowWork());
    }

    /** Returns the cells that look like the one at {@code start}, among those of any {@code limit}. */
    public final Region cellsLike(Cell start, Likeness likeness, @Nullable Region limit) {
        CellGrid grid = grid();
        Region.Builder none = new Region.Builder(grid.width(), grid.height());
        if (!grid.contains(start)) {
            return none.build();
        }
        Region.BlockSource alike = alike(start, likeness.variants());
        Region.BlockSource open = limit == null ? alike : (x, y) -> alike.block(x, y) & limit.block(x, y);
        boolean large = (long) grid.width() * grid.height() > Canvas.MOST_QUICK_CELLS;
        return (large ? workspace.slowWork() : SlowWork.INLINE).await("Finding cells", () -> {
            if (!likeness.joined()) {
                return none.add(grid.box(), open).build();
            }
            return grid.interlocking() == null
                    ? Flood.from(start, grid.width(), grid.height(), open)
                    : Flood.overInterlocking(
                            start, grid.interlocking(), (x, y) -> (open.block(x >> 3, y >> 3) & Blocks.bit(x, y)) != 0);
        });
    }

    /** Returns what tells its layers from those of any other target. */
    abstract List<String> layerKeys();

    /** Returns whether two snapshots hold the same on it. */
    abstract boolean isSame(MapSnapshot one, MapSnapshot other);

    /** Returns what is chosen to paint with, or null if there is nothing; {@code seed} varies a random one. */
    abstract @Nullable Motif motif(long seed);

    /** Makes what is in a box the thing to paint with. */
    abstract void pick(CellBox box);

    abstract Region.BlockSource alike(Cell cell, boolean variants);

    abstract Surface surface(MapSnapshot map);

    final List<Reflection> copies() {
        return workspace.symmetry().copies(workspace.map().layout());
    }
}
