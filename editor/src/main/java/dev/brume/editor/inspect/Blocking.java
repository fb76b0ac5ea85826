package dev.brume.editor.inspect;

import dev.brume.pipeline.bake.Transforms;
import dev.brume.pipeline.footprint.Footprinter;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.model.ModelVariant;
import dev.brume.runtime.terrain.Ground;
import java.util.Objects;

/** Whether a prop blocks sight and movement, as the bake decides it. */
public record Blocking(boolean sight, boolean solid) {
    /** Returns what a model with some settings does where it is placed. */
    public static Blocking of(MapSnapshot map, ModelVariant variant, ModelSettings settings, Placement placement) {
        if (variant.parts().isEmpty()) {
            return new Blocking(false, false);
        }
        Ground ground = new Ground(map.terrain(), map.settings().tileSize());
        float[] transform = Transforms.of(placement, Objects.requireNonNullElse(settings.scale(), 1.0), ground);
        double groundY = ground.heightAt(placement.x(), placement.z());
        Footprinter rules =
                variant.parts().get(0).footprinter(settings, map.settings(), map.cellsWide(), map.cellsHigh());
        return new Blocking(rules.blocksSight(transform, 0, groundY), rules.isSolid(transform, 0, groundY));
    }
}
