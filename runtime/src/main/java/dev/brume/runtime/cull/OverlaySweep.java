package dev.brume.runtime.cull;

import dev.brume.formats.volume.Boxes;

/** Culls an overlay. */
final class OverlaySweep {
    private final Sieve sieve;
    private final Overlay overlay;

    /** The boxes of one bucket, side by side as the tests want them. */
    private final float[] gathered = new float[Bucket.CAPACITY * Boxes.FLOATS];

    OverlaySweep(Sieve sieve, Overlay overlay) {
        this.sieve = sieve;
        this.overlay = overlay;
    }

    void cull(long tests, VisibleProps out) {
        cull(overlay.root(), tests, out);
    }

    private void cull(Bucket bucket, long tests, VisibleProps out) {
        if (bucket.count == 0) {
            return;
        }
        long open = tests;
        if (tests != 0 && sieve.method().usesTree) {
            out.nodesTested++;
            open = leftOpen(bucket.bounds, tests);
            if (open == Sieve.REJECTED) {
                return;
            }
        }
        if (bucket.isSplit) {
            for (Bucket child : bucket.children) {
                if (child != null) {
                    cull(child, open, out);
                }
            }
        } else if (open == 0) {
            out.addRange(bucket.handles, 0, bucket.count);
        } else {
            testProps(bucket, open, out);
        }
    }

    private long leftOpen(float[] bounds, long tests) {
        long crossed = sieve.planes().crossedBy(bounds, tests & Planes.ALL);
        if (crossed == Sieve.REJECTED || (tests & Sieve.FILTERS) == 0) {
            return crossed;
        }
        Models models = sieve.models;
        return crossed
                | sieve.filterNode(bounds, 0, tests, models.shortestDrawDistance(), models.longestDrawDistance());
    }

    private void testProps(Bucket bucket, long tests, VisibleProps out) {
        out.propsTested += bucket.count;
        for (int i = 0; i < bucket.count; i++) {
            overlay.boxes.get(bucket.handles[i], gathered, i * Boxes.FLOATS);
        }
        for (int first = 0; first < bucket.count; first += 8) {
            int candidates = (1 << Math.min(8, bucket.count - first)) - 1;
            int passing = sieve.passing(gathered, first * Boxes.FLOATS, bucket.handles, first, candidates, tests);
            out.addChosen(bucket.handles, first, passing);
        }
    }
}
