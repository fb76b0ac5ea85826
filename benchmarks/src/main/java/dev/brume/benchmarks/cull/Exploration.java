package dev.brume.benchmarks.cull;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.MutableBitGrid;
import java.util.Random;
import java.util.stream.IntStream;

/** The trails of scouts who have wandered out from the middle of a map and seen a tenth of it. Its edge keeps changing. */
final class Exploration {
    private static final int SIGHT = 16;

    /** As if 160 scouts at the edge of the known each entered a new cell six times a second, at 60 frames. */
    private static final int CHANGES_A_FRAME = 16;

    private final MutableBitGrid explored;
    private final Random random;

    /** The blocks that are partly set. */
    private final int[] edge;

    Exploration(int side) {
        explored = new MutableBitGrid(side, side);
        random = new Random(side);
        while (explored.count() * 10 < (long) side * side) {
            double x = side / 2.0;
            double y = side / 2.0;
            double heading = random.nextDouble(2 * Math.PI);
            for (int step = 0; step < side / 16; step++) {
                heading += random.nextGaussian(0, 0.3);
                x += 8 * Math.cos(heading);
                y += 8 * Math.sin(heading);
                reveal((int) x, (int) y);
            }
        }
        int wide = explored.blocksWide();
        edge = IntStream.range(0, wide * wide)
                .filter(block -> Long.bitCount(explored.block(block % wide, block / wide)) % 64 != 0)
                .toArray();
    }

    BitGrid grid() {
        return explored;
    }

    /** Returns a side that first changes the fog, by flipping cells, so that the share explored stays the same. */
    Flight.Side before(Flight.Side side) {
        return new Flight.Side() {
            @Override
            public int cull(float[] viewProjection) {
                for (int i = 0; i < CHANGES_A_FRAME; i++) {
                    int block = edge[random.nextInt(edge.length)];
                    int x = block % explored.blocksWide();
                    int y = block / explored.blocksWide();
                    explored.setBlock(x, y, explored.block(x, y) ^ 1);
                }
                return side.cull(viewProjection);
            }

            @Override
            public int id(int index) {
                return side.id(index);
            }
        };
    }

    private void reveal(int centreX, int centreY) {
        for (int y = Math.max(0, centreY - SIGHT); y <= Math.min(explored.height() - 1, centreY + SIGHT); y++) {
            int reach = (int) Math.sqrt(SIGHT * SIGHT + SIGHT - (y - centreY) * (y - centreY));
            for (int x = Math.max(0, centreX - reach); x <= Math.min(explored.width() - 1, centreX + reach); x++) {
                explored.set(x, y, true);
            }
        }
    }
}
