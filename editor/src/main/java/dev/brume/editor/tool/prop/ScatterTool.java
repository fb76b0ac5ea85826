package dev.brume.editor.tool.prop;

import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.tool.object.ObjectLayers;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.grid.FogLayers;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** Sows the chosen models at random under a round brush. */
public final class ScatterTool implements Tool {
    private final Workspace workspace;
    private final Random random;
    private final Option.Amount radius = new Option.Amount("Radius", 4, 0.5, 48, 0.5);
    private final Option.Amount density = new Option.Amount("Density", 25, 0.5, 400, 5);
    private final Option.Amount spacing = new Option.Amount("Spacing", 1, 0, 32, 0.25);
    private final Option.Amount scale = new Option.Amount("Scale", 1, 0.01, 1000, 0.1);
    private final Option.Amount variation = new Option.Amount("Vary %", 20, 0, 90, 5);
    private final Option.Switch turned = new Option.Switch("Random turn", true);
    private final Option.Switch offSolid = new Option.Switch("Avoid solid", true);
    private final EraseTool eraser;

    public ScatterTool(Workspace workspace, Random random) {
        this.workspace = workspace;
        this.random = random;
        eraser = new EraseTool(workspace, radius);
    }

    /** Returns its eraser, which has the same radius. */
    public EraseTool eraser() {
        return eraser;
    }

    @Override
    public String hint() {
        if (workspace.choices().models().isEmpty()) {
            return "Add a model in the Props panel first";
        }
        return "Drag: scatter " + chosenModels()
                + "    Ctrl+drag: erase them    [ ]: brush size    Density is props to 100 tiles; spacing is in tiles";
    }

    private String chosenModels() {
        List<MapModel> models = workspace.choices().models();
        return models.size() == 1 ? models.get(0).name() : models.size() + " models";
    }

    @Override
    public List<Option> options() {
        return List.of(radius, density, spacing, scale, variation, turned, offSolid);
    }

    @Override
    public @Nullable Runnable action(Verb verb, @Nullable Pointer pointer) {
        return eraser.action(verb, pointer);
    }

    @Override
    public @Nullable Gesture press(Pointer pointer) {
        if (workspace.choices().models().isEmpty()) {
            return null;
        }
        return pointer.control() ? eraser.stroke(true) : new Sowing();
    }

    @Override
    public void sketch(Sketch sketch, @Nullable Pointer pointer) {
        if (pointer != null) {
            Sketch.Ink ink = pointer.control() ? Sketch.Ink.ERASE : Sketch.Ink.CURSOR;
            BrushStroke.sketchBrush(sketch, workspace, pointer, eraser.worldRadius(), ink);
        }
    }

    /** A square of a lattice on the ground. */
    private record Plot(int x, int z) {
        static Plot under(Vector2dc point, double size) {
            return new Plot((int) Math.floor(point.x() / size), (int) Math.floor(point.y() / size));
        }
    }

    /** Each plot has one seed, tried once in a stroke, so the density does not depend on how the hand moves. */
    private final class Sowing extends BrushStroke {
        private final List<MapModel> models = workspace.choices().models();
        private final Prop.Details details = ObjectLayers.newDetails(workspace);
        private final double tileSize = edit.before().settings().tileSize();
        private final double plotSize = tileSize * Math.sqrt(100 / density.get());
        private final double gap = tileSize * Math.max(0.01, spacing.get());
        private final Map<Plot, Vector2d> seeds = new HashMap<>();
        private final Set<Plot> tried = new HashSet<>();
        /** By squares one gap wide, where this stroke has put props. */
        private final Map<Plot, List<Vector2d>> sown = new HashMap<>();

        Sowing() {
            super(workspace, "Scatter " + chosenModels(), eraser.worldRadius());
        }

        @Override
        void dab(Vector2dc centre, PropSet.Builder props) {
            Plot first = Plot.under(new Vector2d(centre).sub(radius, radius), plotSize);
            Plot last = Plot.under(new Vector2d(centre).add(radius, radius), plotSize);
            for (int z = first.z; z <= last.z; z++) {
                for (int x = first.x; x <= last.x; x++) {
                    Plot plot = new Plot(x, z);
                    if (!tried.contains(plot) && seedOf(plot).distance(centre) <= radius) {
                        sow(seedOf(plot), props);
                    }
                }
            }
        }

        private Vector2d seedOf(Plot plot) {
            return seeds.computeIfAbsent(
                    plot,
                    unused -> new Vector2d(plot.x + random.nextDouble(), plot.z + random.nextDouble()).mul(plotSize));
        }

        /** A prop is sown with all its images or not at all, so that every side gets the same. */
        private void sow(Vector2d seed, PropSet.Builder props) {
            List<Vector2d> spots =
                    mirrors.stream().map(mirror -> mirror.point(seed.x, seed.y)).toList();
            spots.forEach(spot -> tried.add(Plot.under(spot, plotSize)));
            if (spots.stream().skip(1).anyMatch(spot -> spot.distance(seed) < gap)
                    || !spots.stream().allMatch(this::isFree)) {
                return;
            }
            double size = scale.get() * (1 + variation.get() / 100 * (2 * random.nextDouble() - 1));
            double yaw = turned.isOn() ? random.nextInt(360) - 179 : 0;
            Placement placement = Placement.onGround(seed.x, seed.y, yaw, size);
            String model = models.get(random.nextInt(models.size())).id();
            mirrors.forEach(mirror -> props.add(mirror.prop(new Prop(Ids.nextLong(), model, placement, details))));
            spots.forEach(spot -> sown.computeIfAbsent(Plot.under(spot, gap), unused -> new ArrayList<>())
                    .add(spot));
        }

        private boolean isFree(Vector2d spot) {
            MapSnapshot map = edit.before();
            if (map.layout().tileAt(spot.x / tileSize, spot.y / tileSize) < 0) {
                return false;
            }
            Plot cell = Plot.under(spot, map.settings().cellSize());
            if (offSolid.isOn()
                    && workspace.preview().level().fog().layer(FogLayers.SOLID).get(cell.x, cell.z)) {
                return false;
            }
            return !isNearSown(spot) && map.props().near(spot.x, spot.y, gap).isEmpty();
        }

        private boolean isNearSown(Vector2d spot) {
            Plot square = Plot.under(spot, gap);
            for (int i = 0; i < 9; i++) {
                for (Vector2d other :
                        sown.getOrDefault(new Plot(square.x + i % 3 - 1, square.z + i / 3 - 1), List.of())) {
                    if (other.distance(spot) < gap) {
                        return true;
                    }
                }
            }
            return false;
        }
    }
}
