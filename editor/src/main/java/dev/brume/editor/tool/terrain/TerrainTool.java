package dev.brume.editor.tool.terrain;

import dev.brume.editor.tool.EditGesture;
import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Reflection;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.tool.paint.BrushSize;
import dev.brume.editor.tool.paint.Canvas;
import dev.brume.editor.tool.paint.Cell;
import dev.brume.editor.tool.paint.CellBox;
import dev.brume.editor.tool.paint.CellGrid;
import dev.brume.editor.tool.paint.CellLine;
import dev.brume.editor.tool.paint.RegionOutline;
import dev.brume.editor.tool.paint.SelectionEdits;
import dev.brume.editor.tool.paint.TileTarget;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.tile.Tileset;
import dev.brume.formats.tile.WangSet;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Paints a kind of ground on the corners and edges of tiles, and picks the tiles that fit. */
public final class TerrainTool implements Tool {
    private final Workspace workspace;
    private final TileTarget target;
    private final BrushSize size = new BrushSize();
    private @Nullable Pointer lastPoint;
    private long strokes;

    public TerrainTool(Workspace workspace) {
        this.workspace = workspace;
        this.target = new TileTarget(workspace);
    }

    @Override
    public String hint() {
        TerrainChoice choice = workspace.choices().terrain();
        String obstacle = obstacle();
        if (choice == null) {
            return "No tileset is marked up for this brush; see the Terrain panel";
        }
        return obstacle != null
                ? obstacle
                : "Drag: paint " + choice.ground().name() + "    Shift+click: line    Ctrl: erase    Right click: pick";
    }

    @Override
    public List<Option> options() {
        return List.of(size.option());
    }

    @Override
    public @Nullable Gesture press(Pointer pointer) {
        TerrainChoice choice = workspace.choices().terrain();
        return choice == null || obstacle() != null
                ? null
                : new Stroke(choice, pointer.control(), pointer.shift() && lastPoint != null ? lastPoint : pointer);
    }

    @Override
    public void sketch(Sketch sketch, @Nullable Pointer pointer) {
        RegionOutline.drawSelection(sketch, target);
        TerrainChoice choice = workspace.choices().terrain();
        if (pointer == null || choice == null || obstacle() != null) {
            return;
        }
        CellGrid grid = target.grid();
        double reach = (size.get() == 1 && choice.set().kind() != WangSet.Kind.CORNER ? 0.5 : size.get()) / 2.0;
        for (Cell point : withCopies(List.of(centreAt(pointer, choice.set().kind())))) {
            sketch.groundRectangle(
                    grid.worldX(point.x() / 2.0 - reach),
                    grid.worldZ(point.y() / 2.0 - reach),
                    grid.worldX(point.x() / 2.0 + reach),
                    grid.worldZ(point.y() / 2.0 + reach),
                    Sketch.Form.FILLED,
                    pointer.control() ? Sketch.Ink.ERASE : Sketch.Ink.CURSOR);
        }
    }

    @Override
    public @Nullable Runnable action(Verb verb, @Nullable Pointer pointer) {
        Runnable resize = size.action(verb);
        return resize != null ? resize : SelectionEdits.action(verb, target, pointer);
    }

    /** Picks the ground under the pointer, from the chosen set if the tile is in it. */
    @Override
    public void secondaryClick(Pointer pointer) {
        Cell cell = target.grid().cellAt(pointer);
        int tile = target.tiles().get(cell.x(), cell.y());
        Tileset tileset = Tileset.holding(workspace.map().tilesets(), tile);
        TerrainChoice chosen = workspace.choices().terrain();
        int count = tileset == null ? 0 : tileset.wangSets().size();
        for (int i = 0; tileset != null && chosen != null && i < count; i++) {
            int setIndex = (chosen.setIndex() + i) % count;
            WangSet set = tileset.wangSets().get(setIndex);
            List<Integer> marking = new WangIndex(tileset, set).markingOf(tile);
            int color = marking == null ? 0 : marking.get(placeAt(pointer, set.kind()));
            if (color != 0) {
                workspace.choices().chooseTerrain(new TerrainChoice(tileset, setIndex, color));
                return;
            }
        }
    }

    private @Nullable String obstacle() {
        return workspace.map().layout().isSquareGrid()
                ? target.obstacle()
                : "The terrain brush needs square tiles; this map's are staggered or hexagonal";
    }

    private int placeAt(Pointer pointer, WangSet.Kind kind) {
        CellGrid grid = target.grid();
        Cell tile = grid.cellAt(pointer);
        return Places.nearest(kind, grid.column(pointer) - tile.x(), grid.row(pointer) - tile.y());
    }

    /** Returns the point of the lattice that the brush is centred on: a tile's middle when its size is even. */
    private Cell centreAt(Pointer pointer, WangSet.Kind kind) {
        Cell tile = target.grid().cellAt(pointer);
        return size.get() % 2 == 0
                ? middleOf(tile)
                : Places.point(tile, placeAt(pointer, size.get() == 1 ? kind : WangSet.Kind.CORNER));
    }

    private Set<Cell> withCopies(Collection<Cell> points) {
        CellGrid grid = target.grid();
        Set<Cell> all = new LinkedHashSet<>();
        for (Reflection copy : grid.copies()) {
            points.forEach(point -> all.add(point.reflected(copy, 2 * grid.width() + 1, 2 * grid.height() + 1)));
        }
        return all;
    }

    private static Cell middleOf(Cell tile) {
        return new Cell(2 * tile.x() + 1, 2 * tile.y() + 1);
    }

    /** Returns the points of the lattice from one to another of the same kind, in steps of a whole tile. */
    private static List<Cell> wholeSteps(Cell from, Cell to) {
        return CellLine.between(new Cell(0, 0), new Cell((to.x() - from.x()) / 2, (to.y() - from.y()) / 2)).stream()
                .map(step -> new Cell(from.x() + 2 * step.x(), from.y() + 2 * step.y()))
                .toList();
    }

    private final class Stroke extends EditGesture {
        private final WangIndex index;
        private final int color;
        private final long seed = strokes++;
        private Canvas canvas;
        private Pointer last;
        private boolean travelled;
        private List<Cell> lastWay = List.of();

        Stroke(TerrainChoice choice, boolean erasing, Pointer start) {
            super(
                    workspace.document(),
                    erasing ? "Erase terrain" : "Paint " + choice.ground().name());
            index = new WangIndex(choice.tileset(), choice.set());
            color = erasing ? 0 : choice.color();
            canvas = target.open(edit.before());
            last = start;
        }

        @Override
        public void update(Pointer pointer) {
            List<Cell> way =
                    index.kind() == WangSet.Kind.EDGE && size.get() == 1 ? edgesCrossed(pointer) : centres(pointer);
            last = pointer;
            if (way.equals(lastWay)) {
                return;
            }
            lastWay = way;
            Swath swath = new Swath(target.grid());
            way.forEach(centre -> swath.add(CellBox.around(centre, 2 * size.get() - 1, 2 * size.get() - 1)));
            TerrainFitter.paint(index, canvas, swath, color, seed);
            edit.show(canvas.map());
        }

        @Override
        public void end() {
            lastPoint = last;
            super.end();
        }

        private List<Cell> centres(Pointer pointer) {
            Cell from = centreAt(last, index.kind());
            Cell to = centreAt(pointer, index.kind());
            return index.kind() == WangSet.Kind.MIXED && size.get() == 1
                    ? CellLine.between(from, to)
                    : wholeSteps(from, to);
        }

        /** A road runs through the edges that a drag crosses. Only a click takes the nearest edge. */
        private List<Cell> edgesCrossed(Pointer pointer) {
            List<Cell> tiles =
                    CellLine.between(target.grid().cellAt(last), target.grid().cellAt(pointer));
            if (!travelled) {
                canvas = target.open(edit.before());
                travelled = tiles.size() > 1;
                lastWay = List.of();
            }
            if (!travelled) {
                return List.of(centreAt(pointer, WangSet.Kind.EDGE));
            }
            return IntStream.range(1, tiles.size())
                    .mapToObj(i -> new Cell(
                            tiles.get(i - 1).x() + tiles.get(i).x() + 1,
                            tiles.get(i - 1).y() + tiles.get(i).y() + 1))
                    .toList();
        }
    }
}
