package dev.brume.pipeline.map;

import dev.brume.formats.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a designer chose for a model, or for one prop in place of its model's choice. Null means not chosen.
 *
 * @param scale multiplies the prop's own scale; 1 by default
 * @param omitNodes names of the nodes to leave out, with all below them
 * @param doorNodes names of the nodes that a game can switch off while the rest of the model stays
 * @param blocksSight by default, when it is taller than the map's eye height
 * @param solid by default, when it is taller than the map's step height and not walkable
 * @param walkable whether it makes the ground under it walkable, as a bridge does
 * @param switchable whether a game can switch the whole prop off
 * @param drawDistance how far from the camera it is still drawn; no limit by default
 */
public record ModelSettings(
        @Nullable Double scale,
        @Nullable List<String> omitNodes,
        @Nullable List<String> doorNodes,
        @Nullable Boolean blocksSight,
        @Nullable Boolean solid,
        @Nullable Boolean walkable,
        @Nullable Boolean switchable,
        @Nullable FootprintShape sightShape,
        @Nullable FootprintShape solidShape,
        @Nullable Double drawDistance) {

    /** Nothing chosen. */
    public static final ModelSettings DEFAULTS =
            new ModelSettings(null, null, null, null, null, null, null, null, null, null);

    /** Checks the numbers and copies the lists. */
    public ModelSettings {
        if (scale != null) {
            Limits.checkPositive("scale", scale);
        }
        if (drawDistance != null) {
            Limits.checkPositive("drawDistance", drawDistance);
        }
        omitNodes = omitNodes == null ? null : List.copyOf(omitNodes);
        doorNodes = doorNodes == null ? null : List.copyOf(doorNodes);
    }

    /** Returns these settings with each choice of {@code prop} in place of their own. */
    public ModelSettings overriddenBy(ModelSettings prop) {
        return new ModelSettings(
                either(prop.scale, scale),
                either(prop.omitNodes, omitNodes),
                either(prop.doorNodes, doorNodes),
                either(prop.blocksSight, blocksSight),
                either(prop.solid, solid),
                either(prop.walkable, walkable),
                either(prop.switchable, switchable),
                either(prop.sightShape, sightShape),
                either(prop.solidShape, solidShape),
                either(prop.drawDistance, drawDistance));
    }

    private static <T> @Nullable T either(@Nullable T preferred, @Nullable T fallback) {
        return preferred != null ? preferred : fallback;
    }
}
