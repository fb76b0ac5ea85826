package dev.brume.pipeline.analysis;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.level.GameCamera;
import dev.brume.formats.level.Level;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.level.ModelInfo;
import dev.brume.runtime.cull.Culler;
import dev.brume.runtime.cull.Depth;
import dev.brume.runtime.cull.Frustum;
import dev.brume.runtime.cull.VisibleProps;
import dev.brume.runtime.terrain.Ground;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The triangles of the props that the game's culler keeps, as the game camera looks at each part of the map. */
final class Cost {
    private static final int MOST_POSITIONS = 512 * 512;

    /** A camera that moves by less than this share of its distance shows nearly the same props. */
    private static final double SMALLEST_MOVE = 1.0 / 64;

    private final Level level;
    private final GameCamera camera;
    private final double cellSize;
    private final int width;
    private final int height;
    private final HeatMap heat;

    private record Peak(int column, int row, int triangles) {}

    Cost(Level level, Workers workers) {
        this.level = level;
        LevelSettings settings = level.manifest().settings();
        camera = level.manifest().style().camera();
        cellSize = settings.cellSize();
        width = level.fog().width();
        height = level.fog().height();
        int step = settings.fogCellsPerTile();
        while (step < Math.max(width, height)
                && ((long) width * height > (long) MOST_POSITIONS * step * step
                        || step * cellSize < SMALLEST_MOVE * camera.distance())) {
            step *= 2;
        }
        heat = new HeatMap(width, height, step);
        if (level.props().count() > 0) {
            measure(workers);
        }
    }

    HeatMap heat() {
        return heat;
    }

    /** Returns one finding for each connected area that is over the budget, at its peak, the worst first. */
    List<Finding> overBudget() {
        MutableBitGrid over = new MutableBitGrid(heat.squaresWide(), heat.squaresHigh());
        List<Peak> peaks = new ArrayList<>();
        for (int row = 0; row < over.height(); row++) {
            for (int column = 0; column < over.width(); column++) {
                int triangles = heat.get(column * heat.step(), row * heat.step());
                if (triangles > camera.triangleBudget()) {
                    over.set(column, row, true);
                    peaks.add(new Peak(column, row, triangles));
                }
            }
        }
        peaks.sort(Comparator.comparingInt(peak -> -peak.triangles));
        return highestOfEachArea(peaks, over);
    }

    private List<Finding> highestOfEachArea(List<Peak> highestFirst, BitGrid over) {
        Flood reported = new Flood(over);
        List<Finding> found = new ArrayList<>();
        for (Peak peak : highestFirst) {
            if (reported.isDry(peak.column, peak.row)) {
                reported.from(peak.column, peak.row);
                found.add(new Finding(
                        Rule.OVER_BUDGET,
                        "the camera draws " + Words.count(peak.triangles, "triangle") + ", and the budget is "
                                + Words.number(camera.triangleBudget()),
                        Spot.at(middle(peak.column, width), middle(peak.row, height), cellSize, width, height)));
            }
        }
        return found;
    }

    private void measure(Workers workers) {
        Ground ground = new Ground(level.terrain(), level.manifest().settings().tileSize());
        List<ModelInfo> models = level.manifest().models();
        int[] triangles = new int[level.props().count()];
        Arrays.setAll(triangles, prop -> models.get(level.props().model(prop)).triangles());
        workers.run("Counting triangles", heat.squaresHigh(), () -> {
            Culler culler = new Culler(level);
            Frustum frustum = new Frustum();
            VisibleProps visible = new VisibleProps();
            return row -> {
                int[] values = heat.writableRow(row);
                for (int column = 0; column < heat.squaresWide(); column++) {
                    double x = middle(column, width);
                    double z = middle(row, height);
                    frustum.set(camera.viewProjection(x, ground.heightAt(x, z), z), Depth.MINUS_ONE_TO_ONE);
                    culler.cull(frustum, visible);
                    long sum = 0;
                    for (int i = 0; i < visible.count(); i++) {
                        sum += triangles[visible.handle(i)];
                    }
                    values[column] = (int) Math.min(sum, Integer.MAX_VALUE);
                }
            };
        });
    }

    /** Returns the middle, in the world, of the part of a square that lies on a side of so many cells. */
    private double middle(int square, int cells) {
        return (square * heat.step() + Math.min(cells, (square + 1) * heat.step())) * cellSize / 2;
    }
}
