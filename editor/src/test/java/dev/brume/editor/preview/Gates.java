package dev.brume.editor.preview;

import dev.brume.formats.property.PropertySet;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;

/** The sample's model that has a door. */
public final class Gates {
    private Gates() {}

    static String model(MapSnapshot map) {
        return map.models().stream()
                .filter(model -> model.name().equals("gate"))
                .findFirst()
                .orElseThrow()
                .id();
    }

    /** Returns a gate called {@code north-gate} that runs from west to east. */
    public static Prop at(MapSnapshot map, double x, double z) {
        return new Prop(
                7,
                model(map),
                Placement.onGround(x, z, 0, 1),
                new Prop.Details("north-gate", "", ModelSettings.DEFAULTS, PropertySet.EMPTY));
    }
}
