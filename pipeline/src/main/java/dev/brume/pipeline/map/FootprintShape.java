package dev.brume.pipeline.map;

/** Which outline of a model marks fog cells. */
public sealed interface FootprintShape {
    /** The cross-section at the map's eye height for sight, and at its step height for movement. */
    record Automatic() implements FootprintShape {}

    /** The cross-section at a height, in world units above the prop's base. */
    record Section(double height) implements FootprintShape {}

    /** All that the model covers when seen from above. */
    record Silhouette() implements FootprintShape {}

    /** All that the model's box covers when seen from above. */
    record Box() implements FootprintShape {}
}
