package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Reflection;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.view.Camera;
import dev.brume.editor.workspace.Choices;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.MapSnapshot;
import org.jspecify.annotations.Nullable;

/** What the shared commands do with the selected cells. */
public final class SelectionEdits {
    private SelectionEdits() {}

    /** Returns what a shared command does on a target, or null if it has nothing to do. */
    public static @Nullable Runnable action(Verb verb, PaintTarget target, @Nullable Pointer pointer) {
        Choices choices = target.workspace.choices();
        if (verb == Verb.SELECT_ALL) {
            CellGrid grid = target.grid();
            return () -> choices.selectRegion(Region.of(grid.width(), grid.height(), grid.box()));
        }
        if (verb == Verb.PASTE) {
            Stamp copied = choices.clipboard();
            return copied != null && target.accepts(copied) && target.obstacle() == null
                    ? () -> paste(target, copied, pointer)
                    : null;
        }
        Region region = target.selection();
        if (region == null || (target.obstacle() != null && verb != Verb.SELECT_NONE && verb != Verb.COPY)) {
            return null;
        }
        Reflection reflection = Flips.askedBy(verb, target.workspace.map().layout());
        if (reflection != null) {
            return () -> put(
                    reflection.swap() ? "Rotate " : "Flip ",
                    target,
                    lift(target, region).reflected(reflection));
        }
        return switch (verb) {
            case SELECT_NONE -> () -> choices.selectRegion(null);
            case COPY -> () -> choices.copy(target.copy(region));
            case CUT ->
                () -> {
                    choices.copy(target.copy(region));
                    remove("Cut ", target, region);
                };
            case DELETE -> () -> remove("Delete ", target, region);
            case DUPLICATE ->
                () -> put(
                        "Duplicate ",
                        target,
                        Floating.over(target.workspace.map(), target, region).movedBy(1, 1));
            default -> null;
        };
    }

    /** Returns the selected cells afloat: as they were last put down, if nothing has happened since. */
    static Floating lift(PaintTarget target, Region region) {
        Floating floating = target.workspace.choices().floating();
        return floating != null && floating.layers().equals(target.layerKeys())
                ? floating
                : Floating.lift(target, region);
    }

    /** Puts cells down and selects them. */
    static void put(String verb, PaintTarget target, Floating floating) {
        Region region = floating.region(target.grid());
        apply(verb, target, floating.laid(target, region));
        target.workspace.choices().selectFloating(region, floating);
    }

    private static void remove(String verb, PaintTarget target, Region region) {
        apply(verb, target, lift(target, region).under());
    }

    private static void apply(String verb, PaintTarget target, MapSnapshot next) {
        target.workspace.document().apply(verb + target.noun(), map -> target.isSame(map, next) ? map : next);
    }

    /** Pastes under the pointer, or else in the middle of the view. */
    private static void paste(PaintTarget target, Stamp copied, @Nullable Pointer pointer) {
        Workspace workspace = target.workspace;
        Camera camera = workspace.camera();
        Cell cell = target.grid()
                .cellAt(
                        pointer != null
                                ? pointer
                                : workspace.pointerAt(
                                        camera.width() / 2.0, camera.height() / 2.0, false, false, false));
        CellBox box = CellBox.around(cell, copied.width(), copied.height());
        put("Paste ", target, new Floating(target.layerKeys(), workspace.map(), copied, copied, box.left(), box.top()));
    }
}
