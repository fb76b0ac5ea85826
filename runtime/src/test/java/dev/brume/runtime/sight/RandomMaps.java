package dev.brume.runtime.sight;

import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.level.LevelSettings;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Seeded maps and eyes that use every part of the sight rule. */
public final class RandomMaps {
    private RandomMaps() {}

    /** Returns default settings with walls of some height and cells half a unit wide. */
    public static LevelSettings settings(int wallTiers) {
        return new LevelSettings(1, 2, 2, 1.6, 0.25, wallTiers, 45);
    }

    /** Returns every standard layer and one area, each of them busy, sparse or empty. */
    public static Map<String, MutableBitGrid> grids(Random random, int width, int height) {
        Map<String, MutableBitGrid> grids = new TreeMap<>();
        grids.put(
                FogLayers.OPAQUE,
                specks(random, width, height, new double[] {0, 0.002, 0.02, 0.15}[random.nextInt(4)]));
        grids.put(FogLayers.SOLID, specks(random, width, height, 0.05));
        grids.put(
                FogLayers.COVER,
                random.nextInt(4) == 0 ? specks(random, width, height, 0.6) : patches(random, width, height, 6));
        for (String name : new String[] {FogLayers.SHROUDED, FogLayers.REVEALED, "area:keep"}) {
            grids.put(name, patches(random, width, height, 3));
        }
        int hills = random.nextInt(3) == 0 ? 0 : 5;
        FogLayers.TIER_BITS.forEach(name -> grids.put(name, patches(random, width, height, hills)));
        return grids;
    }

    /** Returns an eye that is on the map or just off it. */
    public static Viewpoint eye(Random random, int width, int height, int maxRadius) {
        Viewpoint eye = new Viewpoint(
                random.nextInt(-1, width + 1), random.nextInt(-1, height + 1), random.nextInt(maxRadius + 1));
        eye = random.nextInt(3) == 0 ? eye.withLift(random.nextInt(random.nextBoolean() ? 4 : 32)) : eye;
        int step = random.nextBoolean() ? 45 : 1;
        eye = random.nextInt(4) == 0
                ? eye.withCone(random.nextInt(-720, 720) / step * step, (1 + random.nextInt(360 / step)) * step)
                : eye;
        return eye.withFlying(random.nextInt(8) == 0);
    }

    /** Returns a grid in which each cell is set by chance. */
    public static MutableBitGrid specks(Random random, int width, int height, double share) {
        MutableBitGrid grid = new MutableBitGrid(width, height);
        for (int i = 0; i < width * height; i++) {
            grid.set(i % width, i / width, random.nextDouble() < share);
        }
        return grid;
    }

    private static MutableBitGrid patches(Random random, int width, int height, int most) {
        MutableBitGrid grid = new MutableBitGrid(width, height);
        for (int count = random.nextInt(most + 1); count > 0; count--) {
            int left = random.nextInt(width);
            int top = random.nextInt(height);
            int right = Math.min(width, left + 1 + random.nextInt(1 + width / 3));
            int bottom = Math.min(height, top + 1 + random.nextInt(1 + height / 3));
            for (int y = top; y < bottom; y++) {
                for (int x = left; x < right; x++) {
                    grid.set(x, y, true);
                }
            }
        }
        return grid;
    }
}
