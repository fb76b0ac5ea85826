package dev.brume.pipeline.bake;

import dev.brume.formats.prop.Footprint;
import dev.brume.pipeline.map.Prop;

/**
 * A prop as a level holds it. A map's prop with door nodes becomes two of these: its frame, and then its door. The
 * arrays are shared, not copied: do not change them.
 *
 * @param model its place in the manifest's list of models
 * @param transform the three rows of a 3x4 matrix from model space to the world, translation last
 * @param box the least x, y and z of its box in the world, and then the greatest
 * @param labelled whether it carries the name and properties of its source, as a door does and its frame does not
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared; the culler and GPU buffers take these arrays as they are.
public record BakedProp(
        Prop source,
        int model,
        float[] transform,
        float[] box,
        Footprint footprint,
        boolean switchable,
        boolean labelled) {

    static final int BOX_FLOATS = 6;

    BakedProp withFootprint(Footprint footprint) {
        return new BakedProp(source, model, transform, box, footprint, switchable, labelled);
    }
}
