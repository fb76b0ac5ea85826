package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.EditGesture;
import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.workspace.Workspace;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Paints or erases, freehand or in straight lines, with the stamp or a square brush. */
public final class BrushTool extends PaintTool {
    private final BrushSize size = new BrushSize();
    private final Kind kind;
    private @Nullable Cell lastPoint;

    private enum Kind {
        FREEHAND,
        ERASER,
        LINE
    }

    /** Creates a freehand brush that paints one target, whatever layer is chosen. */
    public BrushTool(Workspace workspace, PaintTarget target) {
        this(workspace, () -> target, Kind.FREEHAND);
    }

    private BrushTool(Workspace workspace, Supplier<PaintTarget> targets, Kind kind) {
        super(workspace, targets);
        this.kind = kind;
    }

    /** Returns the freehand brush for the chosen layer. */
    public static BrushTool stamp(Workspace workspace) {
        return new BrushTool(workspace, () -> PaintTarget.chosen(workspace), Kind.FREEHAND);
    }

    /** Returns the eraser for the chosen layer. */
    public static BrushTool eraser(Workspace workspace) {
        return new BrushTool(workspace, () -> PaintTarget.chosen(workspace), Kind.ERASER);
    }

    /** Returns the brush that drags out a straight line on the chosen layer. */
    public static BrushTool line(Workspace workspace) {
        return new BrushTool(workspace, () -> PaintTarget.chosen(workspace), Kind.LINE);
    }

    @Override
    public List<Option> options() {
        return kind == Kind.ERASER ? List.of(size.option()) : withRandom(List.of(size.option()));
    }

    @Override
    public @Nullable Runnable action(Verb verb, @Nullable Pointer pointer) {
        Runnable resize = size.action(verb);
        return resize != null ? resize : super.action(verb, pointer);
    }

    @Override
    public void sketch(Sketch sketch, @Nullable Pointer pointer) {
        super.sketch(sketch, pointer);
        if (pointer != null && pointer.shift() && lastPoint != null && kind != Kind.LINE) {
            CellGrid grid = target().grid();
            sketch.path(
                    Stream.of(lastPoint, grid.cellAt(pointer))
                            .map(cell -> sketch.onGround(grid.worldX(cell.x() + 0.5), grid.worldZ(cell.y() + 0.5)))
                            .toList(),
                    Sketch.Form.LINE,
                    erases(pointer) ? Sketch.Ink.ERASE : Sketch.Ink.CURSOR);
        }
    }

    @Override
    String usage(String noun) {
        return switch (kind) {
            case FREEHAND -> "Drag: paint " + noun + "    Shift+click: line    Ctrl: erase    Right click: pick";
            case ERASER -> "Drag: erase " + noun + "    Shift+click: line";
            case LINE -> "Drag: a line of " + noun + "    Shift: level or diagonal    Ctrl: erase    Right click: pick";
        };
    }

    @Override
    int size() {
        return size.get();
    }

    @Override
    Motif cursor(Motif motif) {
        return motif;
    }

    @Override
    boolean erases(@Nullable Pointer pointer) {
        return kind == Kind.ERASER || super.erases(pointer);
    }

    @Override
    Gesture begin(PaintTarget target, Motif motif, Pointer pointer) {
        Cell start = kind != Kind.LINE && pointer.shift() && lastPoint != null
                ? lastPoint
                : target.grid().cellAt(pointer);
        return new Stroke(title(pointer, "Paint"), target, new Nib(motif, size(), start), start, erases(pointer));
    }

    /** Returns the nearest cell that is level with, above, or diagonally from another. */
    private static Cell straightened(Cell from, Cell to) {
        int across = to.x() - from.x();
        int down = to.y() - from.y();
        int length = Math.max(Math.abs(across), Math.abs(down));
        return new Cell(
                from.x() + (2 * Math.abs(across) < length ? 0 : Integer.signum(across) * length),
                from.y() + (2 * Math.abs(down) < length ? 0 : Integer.signum(down) * length));
    }

    private final class Stroke extends EditGesture {
        private final PaintTarget target;
        private final Nib nib;
        private final Cell start;
        private final boolean erasing;
        private Canvas canvas;
        private @Nullable Cell last;

        Stroke(String title, PaintTarget target, Nib nib, Cell start, boolean erasing) {
            super(workspace.document(), title);
            this.target = target;
            this.nib = nib;
            this.start = start;
            this.erasing = erasing;
            canvas = target.open(edit.before());
        }

        @Override
        public void update(Pointer pointer) {
            Cell cell = target.grid().cellAt(pointer);
            Cell end = kind == Kind.LINE && pointer.shift() ? straightened(start, cell) : cell;
            if (end.equals(last)) {
                return;
            }
            if (kind == Kind.LINE) {
                canvas = target.open(edit.before());
            }
            nib.drawLine(canvas, kind == Kind.LINE || last == null ? start : last, end);
            last = end;
            edit.show(canvas.map());
        }

        @Override
        public void end() {
            lastPoint = last;
            super.end();
        }

        @Override
        public boolean sketch(Sketch sketch) {
            nib.sketch(sketch, target, last == null ? start : last, erasing);
            RegionOutline.drawSelection(sketch, target);
            return true;
        }
    }
}
