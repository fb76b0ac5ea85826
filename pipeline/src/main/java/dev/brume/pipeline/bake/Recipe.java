package dev.brume.pipeline.bake;

import dev.brume.formats.prop.Footprint;
import dev.brume.pipeline.footprint.Footprinter;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.model.ModelPart;
import dev.brume.runtime.terrain.Ground;
import java.util.ArrayList;
import java.util.List;

/**
 * How to bake the props that share a model and its settings. Immutable.
 *
 * @param pieces the frame and then the door, where the model has them
 */
record Recipe(double scale, List<Piece> pieces, List<String> warnings) {
    /** One of the level's models, and how it marks cells. */
    record Piece(int model, ModelPart part, Footprinter footprinter, boolean switchable) {}

    /** Returns a baked prop for each piece. */
    List<BakedProp> bake(Prop prop, Ground ground) {
        Placement placement = prop.placement();
        float[] transform = Transforms.of(placement, scale, ground);
        double groundY = ground.heightAt(placement.x(), placement.z());
        List<BakedProp> baked = new ArrayList<>(pieces.size());
        for (Piece piece : pieces) {
            float[] box = new float[BakedProp.BOX_FLOATS];
            piece.part.worldBox(transform, 0, box, 0);
            Footprint footprint = piece.footprinter.footprint(transform, 0, groundY);
            boolean last = baked.size() == pieces.size() - 1;
            baked.add(new BakedProp(prop, piece.model, transform, box, footprint, piece.switchable, last));
        }
        return baked;
    }
}
