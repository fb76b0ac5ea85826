package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.grid.FogLayers;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One or more fog layers, painted together. Erasing leaves a cell to be derived from tiles, slopes and props. */
public final class FogTarget implements PaintTarget {
    private final Workspace workspace;
    private final String noun;
    private final List<String> layers;
    private final Paint paint;

    public FogTarget(Workspace workspace, String noun, List<String> layers, Paint paint) {
        this.workspace = workspace;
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
    public Cell cellAt(Pointer pointer) {
        double cellSize = workspace.map().settings().cellSize();
        return new Cell(pointer.column(cellSize), pointer.row(cellSize));
    }

    @Override
    public void outline(Sketch sketch, Cell topLeft, Cell bottomRight, Sketch.Ink ink) {
        double size = workspace.map().settings().cellSize();
        sketch.groundRectangle(
                topLeft.x() * size,
                topLeft.y() * size,
                (bottomRight.x() + 1) * size,
                (bottomRight.y() + 1) * size,
                Sketch.Form.FILLED,
                ink);
    }

    @Override
    public Canvas open(MapSnapshot map) {
        return new FogCanvas(map);
    }

    private final class FogCanvas implements Canvas {
        private final List<PaintedLayer> built = new ArrayList<>();
        private final List<PaintedLayer.Builder> builders = new ArrayList<>();
        private final int width;
        private final int height;
        private MapSnapshot map;

        FogCanvas(MapSnapshot map) {
            this.map = map;
            width = map.cellsWide();
            height = map.cellsHigh();
            layers.forEach(name -> built.add(map.paintedLayer(name)));
            built.forEach(layer -> builders.add(layer.edit()));
        }

        @Override
        public void paint(int x, int y) {
            set(x, y, paint);
        }

        @Override
        public void erase(int x, int y) {
            set(x, y, Paint.NONE);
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

        private void set(int x, int y, Paint value) {
            if (x >= 0 && y >= 0 && x < width && y < height) {
                for (PaintedLayer.Builder builder : builders) {
                    builder.paint(x, y, value);
                }
            }
        }
    }
}
