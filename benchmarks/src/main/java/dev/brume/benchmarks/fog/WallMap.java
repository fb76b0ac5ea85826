package dev.brume.benchmarks.fog;

import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import dev.brume.pipeline.movingai.MovingAiGrid;
import dev.brume.runtime.fog.FogOfWar;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A flat map of walls, in which cell (x, y) is number {@code y * width + x}. */
record WallMap(String name, int width, int height, BitSet walls) implements Serializable {
    static final LevelSettings SETTINGS = LevelSettings.defaultsFor(TileLayout.orthogonal(1, 1, 1));

    private interface Shape {
        boolean isWall(int x, int y);
    }

    static WallMap read(Path file) {
        MapSnapshot map = MovingAiGrid.read(file);
        PaintedLayer opaque = map.paintedLayer(FogLayers.OPAQUE);
        return of(
                String.valueOf(file.getFileName()),
                map.cellsWide(),
                map.cellsHigh(),
                (x, y) -> opaque.get(x, y) == Paint.SET);
    }

    /** Returns maps like those of four kinds of game. */
    static List<WallMap> generated() {
        return List.of(
                of("caves", 256, 256, (x, y) -> noise(x, y, 12) + 0.4 * noise(x, y, 5) > 0.75),
                of("rooms", 256, 256, (x, y) -> (x % 20 == 0 && y % 14 > 2) || (y % 14 == 0 && x % 20 > 2)),
                of("forest", 512, 512, (x, y) -> noise(x, y, 1) < 0.25 * (noise(x, y, 40) - 0.4)),
                of("battlefield", 1024, 1024, (x, y) -> noise(x, y, 36) + 0.35 * noise(x, y, 7) > 0.82));
    }

    int cells() {
        return width * height;
    }

    WallMap withoutWalls() {
        return new WallMap(name, width, height, new BitSet());
    }

    /** Returns whether a cell is a wall or off the map. */
    boolean isBlocked(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height || walls.get(y * width + x);
    }

    /** Returns the numbers of some open cells, or of any cells if none is open. */
    int[] randomOpenCells(int count) {
        int[] open =
                IntStream.range(0, cells()).filter(cell -> !walls.get(cell)).toArray();
        return new Random(count)
                .ints(count, 0, open.length == 0 ? cells() : open.length)
                .map(i -> open.length == 0 ? i : open[i])
                .toArray();
    }

    /** Returns the walls with {@code margin} open cells to their left and above, on a map of at least {@code side}. */
    FogLayers layers(int margin, int side) {
        MutableBitGrid opaque = new MutableBitGrid(Math.max(side, width), Math.max(side, height));
        walls.stream().forEach(cell -> opaque.set(margin + cell % width, margin + cell / width, true));
        return FogLayers.of(opaque.width(), opaque.height(), Map.of(FogLayers.OPAQUE, opaque));
    }

    /** Returns a fog whose one team has explored about half of the map, and sees some of that. */
    FogOfWar halfExplored() {
        FogOfWar fog = new FogOfWar(layers(0, 0), SETTINGS, 1);
        Random random = new Random(1);
        for (int cell : randomOpenCells(1 + cells() / 20_000)) {
            var scout = fog.team(0).addViewer(cell % width, cell / width, 16);
            double heading = 0;
            for (int step = 0; step < 800; step++) {
                int x = scout.x() + (int) Math.round(Math.cos(heading));
                int y = scout.y() + (int) Math.round(Math.sin(heading));
                heading += isBlocked(x, y) ? random.nextDouble(6) : random.nextGaussian() / 8;
                if (!isBlocked(x, y)) {
                    scout.moveTo(x, y);
                    fog.update();
                }
            }
        }
        return fog;
    }

    private static WallMap of(String name, int width, int height, Shape shape) {
        BitSet walls = new BitSet();
        IntStream.range(0, width * height)
                .filter(cell -> shape.isWall(cell % width, cell / width))
                .forEach(walls::set);
        return new WallMap(name, width, height, walls);
    }

    /** Returns smooth noise from 0 to 1 whose features are {@code size} cells apart. */
    private static double noise(int x, int y, int size) {
        double sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            int cornerX = x / size + (corner & 1);
            int cornerY = y / size + (corner >> 1);
            double weight = (1 - Math.abs((double) x / size - cornerX)) * (1 - Math.abs((double) y / size - cornerY));
            sum += weight * new SplittableRandom((long) size << 40 | (long) cornerY << 20 | cornerX).nextDouble();
        }
        return sum;
    }
}
