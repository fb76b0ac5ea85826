package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Reflection;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.workspace.Choices;
import dev.brume.editor.workspace.Workspace;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the tools that paint share: the stamp and its keys, picking with the right button, and the selection. */
abstract class PaintTool implements Tool {
    final Workspace workspace;
    private final Supplier<PaintTarget> targets;
    private long strokes;

    PaintTool(Workspace workspace, Supplier<PaintTarget> targets) {
        this.workspace = workspace;
        this.targets = targets;
    }

    /** Says what the mouse does, for something called {@code noun}. */
    abstract String usage(String noun);

    /** Starts a drag, or does all the work at once and returns null. */
    abstract @Nullable Gesture begin(PaintTarget target, Motif motif, Pointer pointer);

    /** Returns the side of its square mark. */
    int size() {
        return 1;
    }

    /** Returns what its cursor shows of a motif: one cell, unless the tool lays whole stamps. */
    Motif cursor(Motif motif) {
        return new Motif(1, 1, motif.uniform(), motif.values());
    }

    boolean erases(@Nullable Pointer pointer) {
        return pointer != null && pointer.control();
    }

    final PaintTarget target() {
        return targets.get();
    }

    /** Returns some settings, followed by the random switch while tiles are painted. */
    final List<Option> withRandom(List<Option> own) {
        return target() instanceof TileTarget
                ? Stream.concat(own.stream(), Stream.of(workspace.choices().random()))
                        .toList()
                : own;
    }

    final String title(Pointer pointer, String verb) {
        return (erases(pointer) ? "Erase " : verb + " ") + target().noun();
    }

    @Override
    public String hint() {
        PaintTarget target = target();
        String obstacle = target.obstacle();
        if (obstacle == null
                && target instanceof TileTarget
                && workspace.choices().stamp() == null) {
            return "This map has no tiles to paint with; add a tileset in the Tiles panel";
        }
        return obstacle != null
                ? obstacle
                : usage(target.noun()) + (target.selection() == null ? "" : "    Confined to the selection");
    }

    @Override
    public @Nullable Gesture press(Pointer pointer) {
        Motif motif = motif(pointer);
        if (motif == null) {
            return null;
        }
        strokes++;
        return begin(target(), motif, pointer);
    }

    @Override
    public void sketch(Sketch sketch, @Nullable Pointer pointer) {
        PaintTarget target = target();
        Motif motif = pointer == null ? null : motif(pointer);
        if (pointer != null && motif != null) {
            Cell cell = target.grid().cellAt(pointer);
            new Nib(cursor(motif), size(), cell).sketch(sketch, target, cell, erases(pointer));
        }
        RegionOutline.drawSelection(sketch, target);
    }

    @Override
    public void secondaryClick(Pointer pointer) {
        Cell cell = target().grid().cellAt(pointer);
        target().pick(CellBox.between(cell, cell));
    }

    @Override
    public @Nullable Runnable action(Verb verb, @Nullable Pointer pointer) {
        Choices choices = workspace.choices();
        PaintTarget target = target();
        Stamp stamp = choices.stamp();
        Stamp copied = choices.clipboard();
        Reflection reflection = Flips.askedBy(verb, workspace.map().layout());
        if (reflection != null) {
            return stamp != null && target instanceof TileTarget
                    ? () -> choices.chooseStamp(stamp.reflected(reflection))
                    : null;
        }
        if (verb == Verb.PASTE && target instanceof TileTarget) {
            return copied != null && target.accepts(copied) ? () -> choices.chooseStamp(copied) : null;
        }
        return SelectionEdits.action(verb, target, pointer);
    }

    private @Nullable Motif motif(Pointer pointer) {
        PaintTarget target = target();
        return target.obstacle() != null ? null : erases(pointer) ? Motif.ERASE : target.motif(strokes);
    }
}
