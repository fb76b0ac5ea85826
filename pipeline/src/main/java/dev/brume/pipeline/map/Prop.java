package dev.brume.pipeline.map;

import dev.brume.formats.property.PropertySet;

/**
 * One placed model.
 *
 * @param model the id of a {@link MapModel}
 */
public record Prop(long id, String model, Placement placement, Details details) {
    /**
     * What most props do not have, kept apart so that they all share one value.
     *
     * @param layer the id of its object layer, or empty
     */
    public record Details(String name, String layer, ModelSettings overrides, PropertySet properties) {
        /** No name, layer, override or property. */
        public static final Details NONE = new Details("", "", ModelSettings.DEFAULTS, PropertySet.EMPTY);
    }

    /** Returns this prop somewhere else. */
    public Prop withPlacement(Placement placement) {
        return new Prop(id, model, placement, details);
    }
}
