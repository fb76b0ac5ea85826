package dev.brume.runtime.mask;

/** Gathers changed tiles into a few rectangles, since an upload call costs about as much as a thousand pixels. */
final class Rectangles {
    static final int MAX = 8;

    private static final int TILES_WORTH_A_CALL = 16;

    /** Bounds in tiles; right and bottom are exclusive. */
    final int[] left = new int[MAX];

    final int[] top = new int[MAX];
    final int[] right = new int[MAX];
    final int[] bottom = new int[MAX];
    int count;

    void add(int x, int y) {
        int best = 0;
        int leastGrowth = Integer.MAX_VALUE;
        for (int i = 0; i < count && leastGrowth > 0; i++) {
            int growth = areaWith(i, x, y, x + 1, y + 1) - area(i);
            if (growth < leastGrowth) {
                best = i;
                leastGrowth = growth;
            }
        }
        if (leastGrowth > TILES_WORTH_A_CALL && count < MAX) {
            set(count++, x, y, x + 1, y + 1);
        } else {
            grow(best, x, y, x + 1, y + 1);
        }
    }

    /** Joins any two that are cheaper to upload as one, and returns the tiles that are left in all. */
    int merge() {
        for (int i = 0; i < count; i++) {
            for (int j = i + 1; j < count; j++) {
                if (areaWith(i, left[j], top[j], right[j], bottom[j]) <= area(i) + area(j) + TILES_WORTH_A_CALL) {
                    grow(i, left[j], top[j], right[j], bottom[j]);
                    count--;
                    set(j, left[count], top[count], right[count], bottom[count]);
                    j = i;
                }
            }
        }
        int tiles = 0;
        for (int i = 0; i < count; i++) {
            tiles += area(i);
        }
        return tiles;
    }

    private int area(int i) {
        return (right[i] - left[i]) * (bottom[i] - top[i]);
    }

    private int areaWith(int i, int x0, int y0, int x1, int y1) {
        return (Math.max(right[i], x1) - Math.min(left[i], x0)) * (Math.max(bottom[i], y1) - Math.min(top[i], y0));
    }

    private void grow(int i, int x0, int y0, int x1, int y1) {
        set(i, Math.min(left[i], x0), Math.min(top[i], y0), Math.max(right[i], x1), Math.max(bottom[i], y1));
    }

    private void set(int i, int x0, int y0, int x1, int y1) {
        left[i] = x0;
        top[i] = y0;
        right[i] = x1;
        bottom[i] = y1;
    }
}
