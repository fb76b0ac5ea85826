package dev.brume.editor.tool.object;

import dev.brume.formats.level.Marker;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import java.util.function.UnaryOperator;

/** What becomes of each prop and each marker. It keeps their ids. */
public record Change(UnaryOperator<Prop> prop, UnaryOperator<Marker> marker) {
    /** Changes nothing. */
    public static final Change NONE = new Change(prop -> prop, marker -> marker);

    /** Returns a change of where props stand, and of markers. */
    public static Change placing(UnaryOperator<Placement> placement, UnaryOperator<Marker> marker) {
        return new Change(prop -> prop.withPlacement(placement.apply(prop.placement())), marker);
    }
}
