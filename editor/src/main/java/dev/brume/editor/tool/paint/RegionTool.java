package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.EditGesture;
import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.volume.Aabb;
import dev.brume.formats.volume.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Selects cells of the chosen layer, by rectangle or by likeness, and drags them elsewhere. */
public final class RegionTool implements Tool {
    /** More cells than this are shown as their box while they move, since baking them on every move would lag. */
    private static final long MOST_LIVE_CELLS = 128 * 128;

    private final Workspace workspace;
    private final @Nullable Likeness wand;

    private RegionTool(Workspace workspace, @Nullable Likeness wand) {
        this.workspace = workspace;
        this.wand = wand;
    }

    public static RegionTool rectangle(Workspace workspace) {
        return new RegionTool(workspace, null);
    }

    public static RegionTool wand(Workspace workspace) {
        return new RegionTool(workspace, new Likeness());
    }

    @Override
    public String hint() {
        PaintTarget target = PaintTarget.chosen(workspace);
        return (wand == null ? "Drag: select " : "Click: select like ") + target.noun()
                + "    Shift: add    Ctrl: take away"
                + (target.selection() == null ? "" : "    Drag inside: move    Alt+drag: copy");
    }

    @Override
    public List<Option> options() {
        return wand == null ? List.of() : wand.options(PaintTarget.chosen(workspace));
    }

    @Override
    public @Nullable Gesture press(Pointer pointer) {
        PaintTarget target = PaintTarget.chosen(workspace);
        CellGrid grid = target.grid();
        Cell cell = grid.cellAt(pointer);
        Region selected = target.selection();
        boolean plain = !pointer.shift() && !pointer.control();
        if (plain && selected != null && selected.contains(cell.x(), cell.y()) && target.obstacle() == null) {
            return new Move(target, selected, pointer);
        }
        if (wand != null) {
            select(selected, target.cellsLike(cell, wand, null), pointer);
            return null;
        }
        return new BoxDrag(target, pointer, pointer.control() ? Sketch.Ink.ERASE : Sketch.Ink.SELECTION, box -> {
            if (plain && selected != null && box.width() == 1 && box.height() == 1) {
                workspace.choices().selectRegion(null);
            } else {
                select(selected, Region.of(grid.width(), grid.height(), box), pointer);
            }
        });
    }

    @Override
    public void sketch(Sketch sketch, @Nullable Pointer pointer) {
        PaintTarget target = PaintTarget.chosen(workspace);
        RegionOutline.drawSelection(sketch, target);
        if (pointer != null) {
            CellGrid grid = target.grid();
            grid.draw(sketch, CellBox.around(grid.cellAt(pointer), 1, 1), Sketch.Form.OUTLINE, Sketch.Ink.CURSOR);
        }
    }

    @Override
    public @Nullable Runnable action(Verb verb, @Nullable Pointer pointer) {
        return SelectionEdits.action(verb, PaintTarget.chosen(workspace), pointer);
    }

    @Override
    public @Nullable Aabb focus() {
        PaintTarget target = PaintTarget.chosen(workspace);
        Region region = target.selection();
        if (region == null) {
            return null;
        }
        CellGrid grid = target.grid();
        CellBox box = region.bounds();
        double left = grid.worldX(box.left());
        double top = grid.worldZ(box.top());
        double right = grid.worldX(box.right() + 1);
        double bottom = grid.worldZ(box.bottom() + 1);
        double height = workspace.preview().level().ground().heightAt((left + right) / 2, (top + bottom) / 2);
        return new Aabb(new Vec3(left, height, top), new Vec3(right, height, bottom));
    }

    private void select(@Nullable Region before, Region region, Pointer pointer) {
        if (pointer.control()) {
            workspace.choices().selectRegion(before == null ? null : before.minus(region));
        } else {
            workspace.choices().selectRegion(before != null && pointer.shift() ? before.plus(region) : region);
        }
    }

    private final class Move extends EditGesture {
        private final PaintTarget target;
        private final Region region;
        private final Cell grabbed;
        private final boolean copying;
        /** Null for a large region, which is lifted only when it is dropped. */
        private final @Nullable Floating lifted;

        private int right;
        private int down;

        Move(PaintTarget target, Region region, Pointer pointer) {
            super(workspace.document(), "Move " + target.noun());
            this.target = target;
            this.region = region;
            copying = pointer.alt();
            lifted = (long) region.bounds().width() * region.bounds().height() <= MOST_LIVE_CELLS ? lift() : null;
            grabbed = target.grid().cellAt(pointer);
        }

        @Override
        public void update(Pointer pointer) {
            Cell cell = target.grid().cellAt(pointer);
            boolean moved = cell.x() - grabbed.x() != right || cell.y() - grabbed.y() != down;
            right = cell.x() - grabbed.x();
            down = cell.y() - grabbed.y();
            if (moved && lifted != null) {
                Floating there = lifted.movedBy(right, down);
                edit.show(there.laid(target, there.region(target.grid())));
            }
        }

        @Override
        public void end() {
            edit.cancel();
            if (right != 0 || down != 0) {
                SelectionEdits.put(copying ? "Duplicate " : "Move ", target, lift().movedBy(right, down));
            } else {
                workspace.choices().selectRegion(wand == null ? null : target.cellsLike(grabbed, wand, null));
            }
        }

        @Override
        public boolean sketch(Sketch sketch) {
            CellBox box = region.bounds();
            target.grid()
                    .draw(
                            sketch,
                            CellBox.at(box.left() + right, box.top() + down, box.width(), box.height()),
                            Sketch.Form.OUTLINE,
                            Sketch.Ink.SELECTION);
            return true;
        }

        private Floating lift() {
            return copying ? Floating.over(edit.before(), target, region) : SelectionEdits.lift(target, region);
        }
    }
}
