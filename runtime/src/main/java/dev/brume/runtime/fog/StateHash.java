package dev.brume.runtime.fog;

/**
 * The arithmetic of the state hash. Parts are mixed and then added, so that one can be taken out again and their order
 * does not matter.
 */
final class StateHash {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private StateHash() {}

    /** Mixes a value into a hash, with the finaliser of SplitMix64. */
    static long mix(long hash, long value) {
        long z = hash * GOLDEN_RATIO + value + GOLDEN_RATIO;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    /** Returns what a block of one kind of grid adds: nothing if it is clear. */
    static long ofBlock(long kind, int blockX, int blockY, long cells) {
        return cells == 0 ? 0 : mix(mix(kind, (long) blockY << 32 | blockX), cells);
    }
}
