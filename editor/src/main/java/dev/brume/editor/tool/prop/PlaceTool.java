package dev.brume.editor.tool.prop;

import dev.brume.editor.tool.EditGesture;
import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.tool.object.Angles;
import dev.brume.editor.tool.object.Copies;
import dev.brume.editor.tool.object.Items;
import dev.brume.editor.tool.object.Mirror;
import dev.brume.editor.tool.object.ObjectLayers;
import dev.brume.editor.tool.object.PropPicker;
import dev.brume.editor.tool.object.Screen;
import dev.brume.editor.tool.object.Snapping;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** Stands the chosen model on the ground: one with a click, or a row of them end to end with a drag. */
public final class PlaceTool implements Tool {
    private static final double SCALE_STEP = 1.1;
    private static final double JOIN_PIXELS = 14;

    private final Workspace workspace;
    private final Snapping snapping;
    private final Option.Amount turn = new Option.Amount("Turn", 0, -360, 360, 15);
    private final Option.Amount scale = new Option.Amount("Scale", 1, 0.01, 1000, 0.1);
    private final Option.Amount height = new Option.Amount("Height", 0, -1000, 1000, 0.25);
    private final Option.Switch grounded = new Option.Switch("On ground", true);
    private boolean mirrored;
    private @Nullable RowEnd lastRow;

    /** Where the last row stopped, and its last piece, so that it is forgotten when that piece goes. */
    private record RowEnd(Vector2dc point, Prop piece) {}

    /** Creates the tool with snapping of its own. */
    public PlaceTool(Workspace workspace) {
        this(workspace, new Snapping(workspace));
    }

    public PlaceTool(Workspace workspace, Snapping snapping) {
        this.workspace = workspace;
        this.snapping = snapping;
    }

    @Override
    public String hint() {
        MapModel model = workspace.choices().model();
        return model == null
                ? "Add a model in the Props panel first"
                : "Click: place " + model.name() + (mirrored ? ", mirrored" : "")
                        + "    Drag: lay a row    Z: turn    [ ]: scale    Ctrl: no snap"
                        + "    Red blocks sight, blue walking; green is walkable";
    }

    @Override
    public List<Option> options() {
        return List.of(turn, scale, height, grounded, snapping.grid(), snapping.angle());
    }

    @Override
    public @Nullable Runnable action(Verb verb, @Nullable Pointer pointer) {
        return switch (verb) {
            case ROTATE_RIGHT -> () -> turn.set(Angles.wrapped(turn.get() - snapping.keyTurn()));
            case ROTATE_LEFT -> () -> turn.set(Angles.wrapped(turn.get() + snapping.keyTurn()));
            case LARGER -> () -> scale.set(scale.get() * SCALE_STEP);
            case SMALLER -> () -> scale.set(scale.get() / SCALE_STEP);
            case FLIP_HORIZONTALLY -> () -> flip(0);
            case FLIP_VERTICALLY -> () -> flip(180);
            default -> null;
        };
    }

    /** Takes up the model, turn and scale of the prop under the pointer. */
    @Override
    public void secondaryClick(Pointer pointer) {
        PropPicker.Hit hit = new PropPicker(workspace).at(pointer);
        if (hit != null) {
            Placement placement = hit.prop().placement();
            turn.set(Angles.wrapped(placement.yaw()));
            scale.set(Math.abs(placement.scaleY()));
            mirrored = placement.scaleX() < 0;
            workspace.choices().chooseModels(List.of(hit.prop().model()));
        }
    }

    @Override
    public @Nullable Gesture press(Pointer pointer) {
        MapModel model = workspace.choices().model();
        return model == null ? null : new Placing(model, pointer);
    }

    @Override
    public void sketch(Sketch sketch, @Nullable Pointer pointer) {
        MapModel model = workspace.choices().model();
        if (pointer == null || model == null || !pointer.isOn(workspace.map())) {
            return;
        }
        List<Prop> ghosts = new Copies(workspace)
                .withCopies(Items.of(propAt(model, pointer)))
                .props();
        ghosts.forEach(sketch::ghost);
        FootprintSketch.add(sketch, workspace.preview().level(), ghosts);
        Vector2dc join = joinAt(pointer);
        if (join != null) {
            sketch.pin(sketch.onGround(join.x(), join.y()), 5, Sketch.Ink.HOVER, "Drag to continue the row");
        }
    }

    private void flip(double about) {
        mirrored = !mirrored;
        turn.set(Angles.wrapped(about - turn.get()));
    }

    private Prop propAt(MapModel model, Pointer pointer) {
        Vector2d at = new Copies(workspace).settled(snapping.point(pointer));
        double y = height.get()
                + (grounded.isOn() ? 0 : workspace.preview().level().ground().heightAt(at.x, at.y));
        double size = scale.get();
        Placement placement =
                new Placement(at.x, y, at.y, grounded.isOn(), turn.get(), 0, 0, mirrored ? -size : size, size, size);
        return new Prop(Ids.nextLong(), model.id(), placement, ObjectLayers.newDetails(workspace));
    }

    /** A slanted row ends off the grid, so the next one could not otherwise start from it. */
    private @Nullable Vector2dc joinAt(Pointer pointer) {
        if (lastRow == null || pointer.control() || !isIn(workspace.map(), lastRow.piece)) {
            return null;
        }
        double reach = JOIN_PIXELS * new Screen(workspace.camera()).unitsPerPixel(pointer.ground());
        return lastRow.point.distance(pointer.ground().x(), pointer.ground().z()) < reach ? lastRow.point : null;
    }

    /** Returns whether a map has this very prop but for its id, which a second click would only hide inside it. */
    private static boolean isIn(MapSnapshot map, Prop prop) {
        return map.props().near(prop.placement().x(), prop.placement().z(), 0).stream()
                .anyMatch(other ->
                        other.model().equals(prop.model()) && other.placement().equals(prop.placement()));
    }

    private final class Placing extends EditGesture {
        private final Pointer press;
        private final Prop single;
        private final Vector2dc start;
        private @Nullable WallRow row;
        private WallRow.@Nullable Course course;
        private List<Prop> laid = List.of();

        Placing(MapModel model, Pointer press) {
            super(workspace.document(), "Place " + model.name());
            this.press = press;
            single = propAt(model, press);
            start = Objects.requireNonNullElse(
                    joinAt(press),
                    new Vector2d(single.placement().x(), single.placement().z()));
            lay(press.isOn(edit.before()) ? List.of(single) : List.of());
        }

        @Override
        public void update(Pointer at) {
            if (row == null && !Screen.isDrag(press, at)) {
                return;
            }
            row = row != null ? row : new WallRow(workspace.preview().level(), single);
            Vector2d reach = new Vector2d(at.ground().x(), at.ground().z()).sub(start);
            double yaw = snapping.degrees(Math.toDegrees(Math.atan2(-reach.y, reach.x)), at.control());
            WallRow.Course next = row.course(start, yaw, reach.length());
            if (!next.equals(course)) {
                course = next;
                lay(next.pieces() == 0 && press.isOn(edit.before()) ? List.of(single) : onMap(row.props(next)));
            }
        }

        @Override
        public void end() {
            super.end();
            if (row != null && course != null && course.pieces() > 0 && !laid.isEmpty()) {
                lastRow = new RowEnd(row.end(course), laid.get(laid.size() - 1));
            }
        }

        @Override
        public boolean sketch(Sketch sketch) {
            FootprintSketch.add(sketch, workspace.preview().level(), laid);
            if (row != null && course != null && course.pieces() > 0) {
                Vector2d end = row.end(course);
                String label = String.format(Locale.ROOT, "%d at %.0f°", laid.size(), Angles.wrapped(course.yaw()));
                sketch.pin(sketch.onGround(end.x, end.y), 4, Sketch.Ink.CURSOR, label);
            }
            return true;
        }

        /** A wall along the map's very edge is on it. */
        private List<Prop> onMap(List<Prop> props) {
            Vector2d size = Mirror.sizeOf(edit.before());
            return props.stream()
                    .filter(prop -> prop.placement().x() >= 0
                            && prop.placement().x() <= size.x
                            && prop.placement().z() >= 0
                            && prop.placement().z() <= size.y)
                    .toList();
        }

        private void lay(List<Prop> props) {
            laid = props;
            List<Prop> fresh = new Copies(workspace)
                    .withCopies(new Items(props, List.of())).props().stream()
                            .filter(prop -> !isIn(edit.before(), prop))
                            .toList();
            edit.show(new Items(fresh, List.of()).addedTo(edit.before()));
        }
    }
}
