package dev.brume.runtime.sight;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.LevelSettings;

/** Says, a block at a time, which cells block an eye at some tier and which are hidden from it. */
final class Obstacles {
    /** From this tier up, nothing blocks. */
    static final int HIGHEST_EYE = LevelSettings.MAX_TIER + 16;

    final BitGrid opaque;
    final BitGrid cover;
    final BitGrid shrouded;
    private final BitGrid[] tierBits;
    private final int wallTiers;

    Obstacles(FogLayers layers, int wallTiers) {
        opaque = layers.layer(FogLayers.OPAQUE);
        cover = layers.layer(FogLayers.COVER);
        shrouded = layers.layer(FogLayers.SHROUDED);
        tierBits = FogLayers.TIER_BITS.stream().map(layers::layer).toArray(BitGrid[]::new);
        this.wallTiers = wallTiers;
    }

    /** Returns whether the map is flat and bare, as it is in games whose sight is only a matter of range. */
    boolean isEmpty() {
        return opaque.count() == 0 && cover.count() == 0 && isFlat();
    }

    private boolean isFlat() {
        return (tierBits[0].count() | tierBits[1].count() | tierBits[2].count() | tierBits[3].count()) == 0;
    }

    int tierAt(int x, int y) {
        if (isFlat()) {
            return 0;
        }
        int bits = 0;
        for (int bit = 0; bit < 4; bit++) {
            bits |= tierBits[bit].get(x, y) ? 1 << bit : 0;
        }
        return bits << 28 >> 28;
    }

    /** Returns the cells whose top is above the eye, which stands in the patch of cover {@code ownCover}. */
    long blocking(int blockX, int blockY, int eyeTier, long ownCover) {
        long walls = opaque.block(blockX, blockY);
        long foreign = cover.block(blockX, blockY) & ~ownCover;
        return above(blockX, blockY, eyeTier)
                | (walls == 0 ? 0 : walls & above(blockX, blockY, eyeTier - wallTiers))
                | (foreign == 0 ? 0 : foreign & above(blockX, blockY, eyeTier - 1));
    }

    /** Returns the cells that the eye does not see even when nothing is in the way. */
    long hidden(int blockX, int blockY, int eyeTier, long ownCover) {
        return above(blockX, blockY, eyeTier) | (cover.block(blockX, blockY) & ~ownCover) | neverSeen(blockX, blockY);
    }

    /** Returns the cells that are shrouded or off the map. */
    long neverSeen(int blockX, int blockY) {
        return shrouded.block(blockX, blockY) | ~shrouded.cellsOnGrid(blockX, blockY);
    }

    /** Compares 64 tiers with one at once, from the lowest bit up. Flipping the sign bit makes both unsigned. */
    private long above(int blockX, int blockY, int tier) {
        if (tier < LevelSettings.MIN_TIER || tier >= LevelSettings.MAX_TIER) {
            return tier < 0 ? -1L : 0;
        }
        int limit = tier - LevelSettings.MIN_TIER;
        long greater = 0;
        for (int bit = 0; bit < 4; bit++) {
            long plane = tierBits[bit].block(blockX, blockY) ^ (bit == 3 ? -1L : 0);
            greater = (limit >> bit & 1) == 0 ? plane | greater : plane & greater;
        }
        return greater;
    }
}
