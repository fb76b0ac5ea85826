package dev.brume.pipeline.analysis;

import dev.brume.formats.level.Marker;
import dev.brume.pipeline.map.Prop;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One design problem.
 *
 * @param spot where it is; for a leak, the clear cell that is best made opaque
 * @param props the props at fault; for duplicates, the copies to delete
 * @param markers the markers at fault
 */
public record Finding(Rule rule, String message, @Nullable Spot spot, List<Prop> props, List<Marker> markers) {
    /** Copies the lists. */
    public Finding {
        props = List.copyOf(props);
        markers = List.copyOf(markers);
    }

    Finding(Rule rule, String message, @Nullable Spot spot) {
        this(rule, message, spot, List.of(), List.of());
    }
}
