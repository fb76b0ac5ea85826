package dev.brume.runtime.cull;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.volume.Boxes;
import org.jspecify.annotations.Nullable;

/**
 * The tests of one cull. The tests that a node leaves open for its children are a set of {@link Planes}, with two more
 * bits for the fog and the draw distance.
 */
final class Sieve {
    static final long FOG = 1L << 48;
    static final long DISTANCE = 1L << 56;
    static final long FILTERS = FOG | DISTANCE;
    static final long ALL = Planes.ALL | FILTERS;

    /** What a test of a node gives when nothing under it can be seen. */
    static final long REJECTED = -1;

    final Models models;
    final Placements placements;

    private final FogCover cover;
    private final double[] orientedBox = new double[12];
    private Frustum frustum = new Frustum();
    private @Nullable BitGrid fog;
    private CullMethod method = CullMethod.TREE;
    private double distanceScale = 1;

    /** The tests that need more of a prop than its box against the planes. */
    private long singleTests = FILTERS;

    Sieve(double cellSize, Models models, Placements placements) {
        cover = new FogCover(cellSize);
        this.models = models;
        this.placements = placements;
    }

    CullMethod method() {
        return method;
    }

    void setMethod(CullMethod method) {
        singleTests = method == CullMethod.TREE || method == CullMethod.AABB ? FILTERS : ALL;
        this.method = method;
    }

    void setDistanceScale(double scale) {
        distanceScale = scale;
    }

    Planes planes() {
        return frustum.planes;
    }

    /** Starts a cull, and returns all of its tests. */
    long start(Frustum frustum, @Nullable BitGrid fog) {
        frustum.checkSet();
        this.frustum = frustum;
        this.fog = fog;
        boolean limited = models.shortestDrawDistance() * distanceScale < Double.POSITIVE_INFINITY;
        return (method == CullMethod.NONE ? 0 : frustum.planes.active())
                | (fog == null ? 0 : FOG)
                | (limited ? DISTANCE : 0);
    }

    /** Returns the filters among {@code tests} that a node's box leaves open, or {@link #REJECTED}. */
    long filterNode(float[] boxes, int offset, long tests, float shortestDistance, float longestDistance) {
        long open = 0;
        if ((tests & DISTANCE) != 0) {
            if (Region.distanceSquared(frustum.eye, boxes, offset) > scaledSquare(longestDistance)) {
                return REJECTED;
            }
            open = furthestSquared(boxes, offset) < scaledSquare(shortestDistance) ? 0 : DISTANCE;
        }
        if (fog != null && (tests & FOG) != 0) {
            int cells = cover.under(fog, boxes, offset);
            return cells == FogCover.CLEAR ? REJECTED : open | (cells == FogCover.SET ? 0 : FOG);
        }
        return open;
    }

    /** Returns a bit for each of a group's 64 props that passes the fog. */
    long filterGroup(FogMemo memo, int group, VisibleProps counts) {
        return fog == null ? -1 : memo.refresh(group, fog, cover, counts);
    }

    /** Returns which of the {@code candidates} among eight props pass. Their boxes start at {@code offset}. */
    int passing(float[] boxes, int offset, int[] handles, int first, int candidates, long tests) {
        int passing = candidates;
        if (method.usesBox) {
            passing &= ~frustum.planes.outside(boxes, offset, tests & Planes.ALL);
        }
        if ((tests & singleTests) != 0) {
            for (int rest = passing; rest != 0; rest &= rest - 1) {
                int i = Integer.numberOfTrailingZeros(rest);
                if (!passes(boxes, offset + i * Boxes.FLOATS, handles[first + i], tests & singleTests)) {
                    passing ^= 1 << i;
                }
            }
        }
        return passing;
    }

    private boolean passes(float[] boxes, int offset, int handle, long tests) {
        if ((tests & DISTANCE) != 0) {
            double limit = scaledSquare(models.drawDistance(placements.model(handle)));
            if (Region.distanceSquared(frustum.eye, boxes, offset) > limit) {
                return false;
            }
        }
        if ((tests & Planes.ALL) != 0 && !shapeMayTouch(handle, tests & Planes.ALL)) {
            return false;
        }
        return fog == null || (tests & FOG) == 0 || cover.anySet(fog, boxes, offset);
    }

    private boolean shapeMayTouch(int handle, long planes) {
        ModelShape shape = models.shape(placements.model(handle));
        float[] transforms = placements.transforms.array(handle);
        int offset = placements.transforms.offset(handle);
        if (method == CullMethod.SPHERE) {
            return shape.sphereMayTouch(transforms, offset, frustum.planes, planes);
        }
        shape.orientedBox(transforms, offset, orientedBox);
        return frustum.planes.mayTouchOriented(orientedBox, planes);
    }

    private double scaledSquare(float distance) {
        double scaled = distance * distanceScale;
        return scaled * scaled;
    }

    private double furthestSquared(float[] boxes, int offset) {
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            double eye = frustum.eye[axis];
            double reach = Math.max(eye - boxes[offset + axis], boxes[offset + axis + 3] - eye);
            sum += reach * reach;
        }
        return sum;
    }
}
