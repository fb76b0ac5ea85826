package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Reflection;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.view.Camera;
import dev.brume.formats.Limits;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;

/** Draws the border of a region: only the part near the camera, and more coarsely from far away. */
public final class RegionOutline {
    private static final int MOST_SAMPLES_A_SIDE = 256;
    private static final int MOST_LINES = 3000;

    private RegionOutline() {}

    /** Draws the selection of a target, if there is one, and its mirror images. */
    public static void drawSelection(Sketch sketch, PaintTarget target) {
        Region region = target.selection();
        if (region == null) {
            return;
        }
        CellGrid grid = target.grid();
        Camera camera = target.workspace.camera();
        int side = (int) Math.min(4 * Limits.MAX_CELLS, 3 * camera.distance() / grid.cellSize()) + 32;
        CellBox view = CellBox.around(
                new Cell((int) (camera.target().x() / grid.columnPitch()), (int)
                        (camera.target().z() / grid.rowPitch())),
                side,
                side);
        for (Reflection copy : grid.copies()) {
            CellBox seen = view.reflected(Flips.inverse(copy), grid.width(), grid.height())
                    .within(region.bounds());
            if (!seen.isEmpty()) {
                draw(sketch, grid, copy, region, seen);
            }
        }
    }

    private static void draw(Sketch sketch, CellGrid grid, Reflection copy, Region region, CellBox seen) {
        int step = Integer.highestOneBit(1 + 2 * (Math.max(seen.width(), seen.height()) / MOST_SAMPLES_A_SIDE));
        List<CellBox> lines = border(region, seen, step);
        while (lines.size() > MOST_LINES) {
            step *= 2;
            lines = border(region, seen, step);
        }
        for (CellBox line : lines) {
            List<Vector3dc> points = new ArrayList<>();
            for (int y = line.top(); y <= line.bottom(); y++) {
                for (int x = line.left(); x <= line.right(); x++) {
                    Cell corner = new Cell(Math.min(x * step, grid.width()), Math.min(y * step, grid.height()))
                            .reflected(copy, grid.width() + 1, grid.height() + 1);
                    points.add(sketch.onGround(grid.worldX(corner.x()), grid.worldZ(corner.y())));
                }
            }
            sketch.path(points, Sketch.Form.LINE, Sketch.Ink.SELECTION);
        }
    }

    /** Returns the straight runs of the border, as flat boxes of the corners of squares {@code step} cells a side. */
    private static List<CellBox> border(Region region, CellBox seen, int step) {
        Region.CellTest inside =
                step == 1 ? region::contains : (x, y) -> region.touches(CellBox.at(x * step, y * step, step, step));
        CellBox corners =
                new CellBox(seen.left() / step, seen.top() / step, seen.right() / step + 1, seen.bottom() / step + 1);
        List<CellBox> lines = new ArrayList<>();
        addRuns(lines, corners.top(), corners.bottom(), corners.left(), corners.right(), inside);
        int across = lines.size();
        addRuns(lines, corners.left(), corners.right(), corners.top(), corners.bottom(), (y, x) -> inside.test(x, y));
        lines.subList(across, lines.size()).replaceAll(run -> run.reflected(new Reflection(true, false, false), 0, 0));
        return lines;
    }

    private static void addRuns(List<CellBox> lines, int top, int bottom, int left, int right, Region.CellTest inside) {
        for (int y = top; y <= bottom; y++) {
            int start = left;
            for (int x = left; x <= right; x++) {
                if (x == right || inside.test(x, y) == inside.test(x, y - 1)) {
                    if (x > start) {
                        lines.add(new CellBox(start, y, x, y));
                    }
                    start = x + 1;
                }
            }
        }
    }
}
