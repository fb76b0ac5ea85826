package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Reflection;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.IntGrid;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One or more fog layers, painted together. Erasing leaves a cell to be derived from tiles, slopes and props. */
public final class FogTarget extends PaintTarget {
    private static final List<Paint> PAINTS = List.of(Paint.NONE, Paint.SET, Paint.CLEAR);

    private final String noun;
    private final List<String> layers;
    private final Paint paint;

    FogTarget(Workspace workspace, String noun, List<String> layers, Paint paint) {
        super(workspace);
        this.noun = noun;
        this.layers = List.copyOf(layers);
        this.paint = paint;
    }

    /** Returns the target whose cells block both sight and movement. */
    public static FogTarget walls(Workspace workspace) {
        return new FogTarget(workspace, "walls", List.of(FogLayers.OPAQUE, FogLayers.SOLID), Paint.SET);
    }

    @Override
    public String noun() {
        return noun;
    }

    @Override
    public @Nullable String obstacle() {
        return null;
    }

    @Override
    public CellGrid grid() {
        MapSnapshot map = workspace.map();
        return new CellGrid(map.cellsWide(), map.cellsHigh(), map.settings().cellSize(), 0, 0, null, copies());
    }

    @Override
    public Stamp copy(Region region) {
        PaintedLayer layer = workspace.map().paintedLayer(layers.get(0));
        return Stamp.ofFog(region.bounds(), (x, y) -> region.contains(x, y) ? PAINTS.indexOf(layer.get(x, y)) : 0);
    }

    @Override
    public boolean accepts(Stamp stamp) {
        return stamp.isFog();
    }

    @Override
    Motif motif(long seed) {
        return Motif.plain(PAINTS.indexOf(paint));
    }

    @Override
    void pick(CellBox box) {
        if (layers.size() == 1) {
            workspace.choices().chooseFogPaint(baked().get(box.left(), box.top()) ? Paint.SET : Paint.CLEAR);
        }
    }

    @Override
    Region.BlockSource alike(Cell cell, boolean variants) {
        BitGrid baked = baked();
        long invert = baked.get(cell.x(), cell.y()) ? 0 : -1L;
        return (blockX, blockY) -> baked.block(blockX, blockY) ^ invert;
    }

    @Override
    List<String> layerKeys() {
        return layers;
    }

    @Override
    boolean isSame(MapSnapshot one, MapSnapshot other) {
        boolean[] same = {true};
        for (String name : layers) {
            PaintedLayer first = one.paintedLayer(name);
            PaintedLayer second = other.paintedLayer(name);
            first.forEachDifference(second, (chunkX, chunkY) -> {
                for (int block = 0; block < 16; block++) {
                    int x = chunkX * 4 + block % 4;
                    int y = chunkY * 4 + block / 4;
                    same[0] &= first.setCells(x, y) == second.setCells(x, y)
                            && first.clearCells(x, y) == second.clearCells(x, y);
                }
            });
        }
        return same[0];
    }

    @Override
    Surface surface(MapSnapshot map) {
        return new FogSurface(map);
    }

    /** Returns the layer as the designer sees it, with what tiles, slopes and props put there. */
    private BitGrid baked() {
        return workspace.preview().level().fog().layer(layers.get(0));
    }

    private final class FogSurface implements Surface {
        private final List<PaintedLayer> built = new ArrayList<>();
        private final List<PaintedLayer.Builder> builders = new ArrayList<>();
        private MapSnapshot map;

        FogSurface(MapSnapshot map) {
            this.map = map;
            layers.forEach(name -> built.add(map.paintedLayer(name)));
            built.forEach(layer -> builders.add(layer.edit()));
        }

        @Override
        public int get(int x, int y) {
            return PAINTS.indexOf(map().paintedLayer(layers.get(0)).get(x, y));
        }

        @Override
        public void set(int x, int y, int value) {
            for (PaintedLayer.Builder builder : builders) {
                builder.paint(x, y, PAINTS.get(value));
            }
        }

        @Override
        public void setChunk(int chunkX, int chunkY, int[] values) {
            long[] cells = new long[PAINTS.size()];
            for (int block = 0; block < 16; block++) {
                Arrays.fill(cells, 0);
                int first = (block / 4 * IntGrid.CHUNK + block % 4) * 8;
                for (int bit = 0; bit < 64; bit++) {
                    int value = values[first + (bit >> 3) * IntGrid.CHUNK + (bit & 7)];
                    if (value != Motif.KEEP) {
                        cells[value] |= 1L << bit;
                    }
                }
                for (PaintedLayer.Builder builder : builders) {
                    for (int value = 0; value < cells.length; value++) {
                        if (cells[value] != 0) {
                            builder.paintBlock(
                                    chunkX * 4 + block % 4, chunkY * 4 + block / 4, cells[value], PAINTS.get(value));
                        }
                    }
                }
            }
        }

        @Override
        public int reflect(int value, Reflection reflection) {
            return value;
        }

        @Override
        public MapSnapshot map() {
            for (int i = 0; i < layers.size(); i++) {
                PaintedLayer layer = builders.get(i).build();
                if (layer != built.get(i)) {
                    built.set(i, layer);
                    builders.set(i, layer.edit());
                    map = map.withPaintedLayer(layers.get(i), layer);
                }
            }
            return map;
        }
    }
}
