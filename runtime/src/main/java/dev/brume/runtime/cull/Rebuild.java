package dev.brume.runtime.cull;

import dev.brume.formats.volume.Boxes;
import dev.brume.formats.volume.CullTree;
import java.util.Arrays;

/** A snapshot of a culler's boxes, from which any thread can build a new tree while the culler stays in use. */
public final class Rebuild {
    final PropIndex owner;

    private final CullTree oldTree;
    private final int[] oldHandles;
    private final long[] vacated;
    private final int count;
    private final int[] looseHandles;
    private final float[] looseBoxes;

    /** A finished tree, to pass to {@link Culler#adopt}. */
    public static final class Result {
        final Rebuild rebuild;
        final StaticProps statics;

        private Result(Rebuild rebuild, StaticProps statics) {
            this.rebuild = rebuild;
            this.statics = statics;
        }
    }

    Rebuild(PropIndex owner, StaticProps statics, int[] looseHandles, float[] looseBoxes) {
        this.owner = owner;
        oldTree = statics.tree;
        oldHandles = statics.handles;
        vacated = statics.copyOfVacated();
        count = statics.count() + looseHandles.length;
        this.looseHandles = looseHandles;
        this.looseBoxes = looseBoxes;
    }

    /** Builds the tree. This is the slow part, and it does not touch the culler. */
    public Result build() {
        int[] handles = Arrays.copyOf(looseHandles, count);
        float[] boxes = Arrays.copyOf(looseBoxes, count * Boxes.FLOATS);
        int next = looseHandles.length;
        for (int place = 0; place < oldTree.count(); place++) {
            if (!StaticProps.isSet(vacated, place)) {
                System.arraycopy(oldTree.boxes(0), place * Boxes.FLOATS, boxes, next * Boxes.FLOATS, Boxes.FLOATS);
                handles[next++] = oldHandles[place];
            }
        }
        return new Result(this, StaticProps.build(boxes, handles));
    }
}
