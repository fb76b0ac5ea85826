package dev.brume.editor.tool.arrange;

import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Reflection;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.tool.object.Change;
import dev.brume.editor.tool.object.Items;
import dev.brume.editor.tool.object.Mirror;
import dev.brume.editor.tool.object.ObjectLayers;
import dev.brume.editor.tool.object.Snapping;
import dev.brume.editor.tool.object.Twins;
import dev.brume.editor.view.ViewOption;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Prop;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** What the shared commands do to selected props and markers. */
final class SelectionVerbs {
    private static final double SCALE_STEP = 1.1;

    private final Workspace workspace;
    private final Snapping snapping;
    private final Chosen chosen;
    private @Nullable Clipping clipboard;

    SelectionVerbs(Workspace workspace, Snapping snapping, Chosen chosen) {
        this.workspace = workspace;
        this.snapping = snapping;
        this.chosen = chosen;
    }

    @Nullable
    Runnable action(Verb verb, @Nullable Pointer pointer) {
        Clipping copied = clipboard;
        return switch (verb) {
            case PASTE -> copied == null ? null : () -> paste(copied, pointer);
            case SELECT_ALL -> this::selectAll;
            case SELECT_NONE -> workspace.selection().isEmpty() ? null : workspace.selection()::clear;
            case COPY -> ifAny(() -> clipboard = clipping());
            case CUT ->
                ifAny(() -> {
                    clipboard = clipping();
                    delete("Cut");
                });
            case DUPLICATE -> ifAny(this::duplicate);
            case DELETE -> ifAny(() -> delete("Delete"));
            case FLIP_HORIZONTALLY -> ifAny(() -> flip(new Reflection(false, true, false)));
            case FLIP_VERTICALLY -> ifAny(() -> flip(new Reflection(false, false, true)));
            case ROTATE_RIGHT -> ifAny(() -> turn(-snapping.keyTurn()));
            case ROTATE_LEFT -> ifAny(() -> turn(snapping.keyTurn()));
            case LARGER -> ifAny(() -> scale(SCALE_STEP));
            case SMALLER -> ifAny(() -> scale(1 / SCALE_STEP));
        };
    }

    private @Nullable Runnable ifAny(Runnable action) {
        return chosen.items().isEmpty() ? null : action;
    }

    private void selectAll() {
        MapSnapshot map = workspace.map();
        ObjectLayers layers = new ObjectLayers(map);
        List<Prop> props = new ArrayList<>();
        if (workspace.shown().contains(ViewOption.PROPS)) {
            map.props().forEach(props::add);
        }
        Items all = layers.open(
                new Items(props, map.markers().stream().filter(layers::shows).toList()));
        workspace.selection().set(all.props(), all.markers());
    }

    private Clipping clipping() {
        return Clipping.of(workspace.map(), chosen.items(), chosen.pivot());
    }

    /** Of twins that are both selected only one is copied, since symmetry makes the other's copy. */
    private void duplicate() {
        double tile = workspace.map().settings().tileSize();
        Items leaders = new Twins(
                        workspace.map(),
                        workspace.symmetry(),
                        chosen.ledFrom(chosen.pivot().point()))
                .leaders();
        Clipping.of(workspace.map(), leaders, chosen.pivot()).paste(workspace, "Duplicate", tile, tile);
    }

    /** The copies move by whole steps of the grid, so that what was on it stays on it. */
    private void paste(Clipping copied, @Nullable Pointer pointer) {
        Vector3dc target = pointer != null && pointer.isOn(workspace.map())
                ? pointer.ground()
                : workspace.camera().target();
        Vector2d by = new Vector2d(target.x(), target.z())
                .max(new Vector2d())
                .min(Mirror.sizeOf(workspace.map()))
                .sub(copied.centre());
        copied.paste(workspace, "Paste", snapping.length(by.x, false), snapping.length(by.y, false));
    }

    private void delete(String verb) {
        Twins.delete(workspace, verb + " " + chosen.items().title(), chosen.items());
    }

    private void flip(Reflection reflection) {
        Vector3dc centre = pivotOnGrid().point();
        Mirror mirror = new Mirror(reflection, 2 * centre.x(), 2 * centre.z());
        apply("Flip", new Change(mirror::prop, mirror::marker));
    }

    private void turn(double degrees) {
        apply("Turn", new Motion.Turn(pivotOnGrid(), 1, degrees).change());
    }

    private void scale(double factor) {
        apply("Scale", new Motion.Stretch(chosen.pivot(), new Matrix3d(), new Vector3d(factor)).change());
    }

    /** A room that is flipped or given a quarter turn about a point of the grid stays on the grid. */
    private Pivot pivotOnGrid() {
        Pivot pivot = chosen.pivot();
        boolean alone = chosen.items().size() == 1;
        return pivot.movedTo(
                snapping.length(pivot.point().x(), alone),
                snapping.length(pivot.point().z(), alone));
    }

    private void apply(String verb, Change change) {
        Twins.apply(
                workspace,
                verb + " " + chosen.items().title(),
                chosen.ledFrom(chosen.pivot().point()),
                change);
    }
}
