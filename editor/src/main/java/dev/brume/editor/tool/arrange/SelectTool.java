package dev.brume.editor.tool.arrange;

import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.tool.marker.MarkerIndex;
import dev.brume.editor.tool.marker.MarkerSketch;
import dev.brume.editor.tool.object.Items;
import dev.brume.editor.tool.object.PropPicker;
import dev.brume.editor.tool.object.Screen;
import dev.brume.editor.tool.object.Snapping;
import dev.brume.editor.workspace.Selection;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.level.Marker;
import dev.brume.formats.volume.Aabb;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Selects props and markers, and moves, turns and scales them by hand or by a gizmo. */
public final class SelectTool implements Tool {
    private static final double REACH_PIXELS = 7;

    private final Workspace workspace;
    private final Snapping snapping;
    private final double uiScale;
    private final Option.Choice<Mode> mode = new Option.Choice<>("Gizmo", List.of(Mode.values()));
    private final PropPicker props;
    private final MarkerIndex markers;
    private final MarkerSketch markerSketch;
    private final Chosen chosen;
    private final SelectionVerbs verbs;

    /** Which gizmo is shown. */
    public enum Mode {
        MOVE("Move"),
        ROTATE("Rotate"),
        SCALE("Scale");

        private final String title;

        Mode(String title) {
            this.title = title;
        }

        @Override
        public String toString() {
            return title;
        }
    }

    /** One prop or marker, or none, and the point of it that the pointer is on. */
    private record Target(Items item, Vector3dc point) {}

    /** Creates the tool; {@code uiScale} enlarges its handles on a dense screen. */
    public SelectTool(Workspace workspace, Snapping snapping, double uiScale) {
        this.workspace = workspace;
        this.snapping = snapping;
        this.uiScale = uiScale;
        props = new PropPicker(workspace);
        markers = new MarkerIndex(workspace);
        markerSketch = new MarkerSketch(workspace);
        chosen = new Chosen(workspace);
        verbs = new SelectionVerbs(workspace, snapping, chosen);
    }

    public Mode mode() {
        return mode.get();
    }

    public void setMode(Mode next) {
        mode.select(mode.values().indexOf(next));
        workspace.changed();
    }

    @Override
    public String hint() {
        Items items = chosen.items();
        return items.isEmpty()
                ? "Click or drag a box: select    Shift: add    Ctrl: remove    Drag a prop or marker: move it"
                : (items.size() == 1 ? "1 " : "") + items.title()
                        + " selected    1, 2, 3: move, rotate, scale    Ctrl while dragging: no snap    Z: turn    X, Y: flip";
    }

    @Override
    public List<Option> options() {
        return List.of(mode, snapping.grid(), snapping.angle());
    }

    @Override
    public @Nullable Runnable action(Verb verb, @Nullable Pointer pointer) {
        return verbs.action(verb, pointer);
    }

    @Override
    public @Nullable Aabb focus() {
        return chosen.bounds();
    }

    @Override
    public Gesture press(Pointer pointer) {
        Target target = targetAt(pointer);
        Runnable click = () -> click(target.item.isEmpty() ? areaAt(pointer) : target.item, pointer);
        Handle handle = handleAt(handles(), pointer);
        if (handle != null) {
            Runnable clickThrough = target.item.isEmpty() ? () -> {} : click;
            return new DragGesture(workspace, chosen.ledFrom(chosen.pivot().point()), handle, pointer, clickThrough);
        }
        // An area can cover all of the view, so only once it is selected does its inside move it and not start a box.
        Items grabbed = target.item.isEmpty() && isSelected(areaAt(pointer)) ? areaAt(pointer) : target.item;
        if (grabbed.isEmpty() || pointer.shift() || pointer.control()) {
            return new BoxGesture(
                    workspace,
                    pointer,
                    click,
                    box -> select(
                            new Items(props.within(box), markers.within(box)), pointer.shift(), pointer.control()));
        }
        if (!isSelected(grabbed)) {
            select(grabbed, false, false);
        }
        Handle body = new Handle(
                "Move", List.of(), press -> new Drags(workspace, snapping, grabbed).overGround(target.point));
        return new DragGesture(workspace, chosen.ledFrom(target.point), body, pointer, click);
    }

    @Override
    public void sketch(Sketch sketch, @Nullable Pointer pointer) {
        List<Handle> handles = handles();
        Handle lit = pointer == null ? null : handleAt(handles, pointer);
        if (pointer != null && lit == null) {
            Items hovered = targetAt(pointer).item;
            if (!isSelected(hovered)) {
                hovered.props().forEach(prop -> SelectionSketch.box(sketch, workspace, prop, Sketch.Ink.CURSOR));
                hovered.markers().forEach(marker -> markerSketch.outline(sketch, marker, Sketch.Ink.CURSOR));
            }
        }
        handles.forEach(handle -> handle.sketch(sketch, handle.equals(lit)));
    }

    private List<Handle> handles() {
        Items items = chosen.items();
        if (items.isEmpty()) {
            return List.of();
        }
        Gizmo gizmo = new Gizmo(
                new Screen(workspace.camera()), new Drags(workspace, snapping, items), items, chosen.pivot(), uiScale);
        List<Handle> handles = new ArrayList<>(gizmo.handles(mode.get()));
        if (items.size() == 1 && items.props().isEmpty() && mode.get() == Mode.MOVE) {
            handles.addAll(
                    new MarkerHandles(workspace, snapping, items.markers().get(0), uiScale).handles());
        }
        return handles;
    }

    private @Nullable Handle handleAt(List<Handle> handles, Pointer pointer) {
        return Handle.under(handles, new Screen(workspace.camera()), pointer, REACH_PIXELS * uiScale);
    }

    private Target targetAt(Pointer pointer) {
        Marker marker = markers.at(pointer);
        if (marker != null) {
            return new Target(Items.of(marker), pointer.ground());
        }
        PropPicker.Hit hit = props.at(pointer);
        return hit == null ? new Target(Items.NONE, pointer.ground()) : new Target(Items.of(hit.prop()), hit.point());
    }

    private Items areaAt(Pointer pointer) {
        Marker marker = markers.around(pointer);
        return marker == null ? Items.NONE : Items.of(marker);
    }

    private boolean isSelected(Items item) {
        Selection selection = workspace.selection();
        return item.props().stream().anyMatch(selection::contains)
                || item.markers().stream().anyMatch(selection::contains);
    }

    /** Ctrl and a click adds what is not selected, as it does in any list. */
    private void click(Items item, Pointer pointer) {
        select(item, pointer.shift() || pointer.control(), pointer.control() && isSelected(item));
    }

    private void select(Items items, boolean add, boolean remove) {
        Selection selection = workspace.selection();
        if (remove) {
            selection.remove(items.props(), items.markers());
        } else if (add) {
            selection.add(items.props(), items.markers());
        } else {
            selection.set(items.props(), items.markers());
        }
    }
}
