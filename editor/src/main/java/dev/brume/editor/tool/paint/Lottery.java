package dev.brume.editor.tool.paint;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;

/** Picks among weighted tiles by position, so that going over a cell twice in one stroke does not change it. */
public final class Lottery {
    private final int[] tiles;
    private final double[] runningWeights;

    /** Takes at least one tile. If none has any weight, all are as likely. */
    public Lottery(int[] tiles, IntToDoubleFunction weight) {
        int[] likely = Arrays.stream(tiles)
                .filter(tile -> weight.applyAsDouble(tile) > 0)
                .toArray();
        this.tiles = likely.length > 0 ? likely : tiles.clone();
        runningWeights = new double[this.tiles.length];
        double sum = 0;
        for (int i = 0; i < runningWeights.length; i++) {
            sum += likely.length > 0 ? weight.applyAsDouble(likely[i]) : 1;
            runningWeights[i] = sum;
        }
    }

    /** Returns the tile for a cell. */
    public int draw(long seed, int x, int y) {
        double chance = new SplittableRandom((seed << 32) + ((long) y << 16) + x).nextDouble();
        int place = Arrays.binarySearch(runningWeights, chance * runningWeights[tiles.length - 1]);
        return tiles[Math.min(tiles.length - 1, place < 0 ? -place - 1 : place)];
    }
}
