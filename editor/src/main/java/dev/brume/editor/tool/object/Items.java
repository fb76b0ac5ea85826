package dev.brume.editor.tool.object;

import dev.brume.formats.level.Marker;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Some props and markers, which tools treat as one thing. */
public record Items(List<Prop> props, List<Marker> markers) {
    /** Nothing. */
    public static final Items NONE = new Items(List.of(), List.of());

    /** Returns one prop. */
    public static Items of(Prop prop) {
        return new Items(List.of(prop), List.of());
    }

    /** Returns one marker. */
    public static Items of(Marker marker) {
        return new Items(List.of(), List.of(marker));
    }

    /** Returns how many props and markers there are. */
    public int size() {
        return props.size() + markers.size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    /** Returns what to call them in the history, as in "3 props". */
    public String title() {
        String noun = markers.isEmpty() ? "prop" : props.isEmpty() ? "marker" : "object";
        return size() == 1 ? noun : String.format(Locale.ROOT, "%,d %ss", size(), noun);
    }

    /** Returns what a change makes of them. */
    public Items changed(Change change) {
        return new Items(
                props.stream().map(change.prop()).toList(),
                markers.stream().map(change.marker()).toList());
    }

    /** Returns a map with these in it too; their ids must be new to it. */
    public MapSnapshot addedTo(MapSnapshot map) {
        PropSet.Builder edit = map.props().edit();
        props.forEach(edit::add);
        MapSnapshot withProps = props.isEmpty() ? map : map.withProps(edit.build());
        return markers.isEmpty()
                ? withProps
                : withProps.withMarkers(
                        Stream.concat(map.markers().stream(), markers.stream()).toList());
    }
}
