package dev.brume.editor.culling;

import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.bake.BakedProp;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.pipeline.bake.Transforms;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.runtime.cull.Culler;
import dev.brume.runtime.terrain.Ground;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** Temporary copies of a model, strewn over the map. They have a culler of their own, so no tool or export sees them. */
public final class StressProps {
    private final Culler levelCuller;
    private final Culler culler;
    private final int copies;

    private StressProps(Culler levelCuller, Culler culler, int copies) {
        this.levelCuller = levelCuller;
        this.culler = culler;
        this.copies = copies;
    }

    /** Takes what it needs from the level, and returns the slow rest of the work, which any thread may do. */
    public static Supplier<StressProps> plan(LiveLevel level, MapModel model, int copies) {
        List<BakedProp> pieces =
                level.preview(new Prop(0, model.id(), Placement.onGround(0, 0, 0, 1), Prop.Details.NONE));
        Culler levelCuller = level.culler();
        Culler culler = new Culler(level.fog().cellSize());
        for (int number = 0; number < levelCuller.modelCount(); number++) {
            culler.addModel(levelCuller.volumes(number), levelCuller.drawDistance(number));
        }
        TileLayout layout = level.map().layout();
        double tileSize = level.map().settings().tileSize();
        double scale = Objects.requireNonNullElse(model.settings().scale(), 1.0);
        Ground ground = level.ground();
        return () -> {
            SplittableRandom random = new SplittableRandom(1);
            for (int copy = 0; copy < copies; copy++) {
                Placement at = Placement.onGround(
                        random.nextDouble(layout.groundWidth() * tileSize),
                        random.nextDouble(layout.groundHeight() * tileSize),
                        random.nextDouble(360),
                        1);
                float[] transform = Transforms.of(at, scale, ground);
                pieces.forEach(piece -> culler.add(piece.model(), transform, 0));
            }
            culler.rebuild();
            return new StressProps(levelCuller, culler, copies);
        };
    }

    /** Returns their culler, whose model numbers are the level's. */
    public Culler culler() {
        return culler;
    }

    public int copies() {
        return copies;
    }

    boolean belongsTo(LiveLevel level) {
        return level.culler() == levelCuller;
    }
}
