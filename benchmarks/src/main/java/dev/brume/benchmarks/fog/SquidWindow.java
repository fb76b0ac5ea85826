package dev.brume.benchmarks.fog;

import squidpony.squidgrid.FOV;
import squidpony.squidgrid.Radius;

/** SquidLib's field of view on arrays the size of one viewer's window, which is its fastest form. */
final class SquidWindow {
    final int radius;
    final int side;

    /** Indexed by row first. SquidLib takes that for x, and treats both axes alike. */
    final double[][] light;

    private final double[][] resistance;
    private final double[][] paddedMap;

    SquidWindow(WallMap map, int radius) {
        this.radius = radius;
        side = 2 * radius + 1;
        light = new double[side][side];
        resistance = new double[side][side];
        paddedMap = new double[map.height() + side][map.width() + side];
        for (int y = 0; y < paddedMap.length; y++) {
            for (int x = 0; x < paddedMap[y].length; x++) {
                paddedMap[y][x] = map.isBlocked(x - radius, y - radius) ? 1 : 0;
            }
        }
    }

    /** Copies the walls around a cell. The time that this takes is never counted. */
    void moveTo(int x, int y) {
        for (int row = 0; row < side; row++) {
            System.arraycopy(paddedMap[y + row], x, resistance[row], 0, side);
        }
    }

    /** Returns the nanoseconds of a cast, less the copy into the window and the cost of reading the clock. */
    long timeCast(int x, int y) {
        moveTo(x, y);
        long before = System.nanoTime();
        long start = System.nanoTime();
        cast();
        return System.nanoTime() - start - (start - before);
    }

    /** Lights the window. Half a cell more of radius gives the same disc as Brume's. */
    void cast() {
        FOV.reuseFOV(resistance, light, radius, radius, radius + 0.5, Radius.CIRCLE);
    }
}
