package dev.brume.pipeline.fit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.IntToDoubleFunction;

/**
 * The Quickhull of Barber, Dobkin and Huhdanpaa, on a {@link Lattice}. It takes the farthest point first and stops after
 * a given number, so that it is bounded and, when it stops early, as close as it can be.
 */
final class QuickHull {
    private static final int NONE = -1;

    private final float[] points;
    private final int count;
    private final Lattice lattice;
    private final int[] nextOutside;
    private final List<Face> faces = new ArrayList<>();
    private final PriorityQueue<Face> pending = new PriorityQueue<>();
    private final BitSet lineEnds = new BitSet();

    private static final class Face implements Comparable<Face> {
        final int[] corners;
        final Lattice.Plane plane;
        final Face[] neighbours = new Face[3];
        int firstOutside = NONE;
        int farthest = NONE;
        long farthestHeight;
        boolean removed;

        Face(int[] corners, Lattice.Plane plane) {
            this.corners = corners;
            this.plane = plane;
        }

        int edgeFrom(int corner) {
            return corners[0] == corner ? 0 : corners[1] == corner ? 1 : 2;
        }

        @Override
        public int compareTo(Face other) {
            return Double.compare(
                    other.farthestHeight / other.plane.normalLength(), farthestHeight / plane.normalLength());
        }
    }

    /** Wraps the first {@code count} points, of which there must be one at least. */
    QuickHull(float[] points, int count, int mostCorners) {
        this.points = points;
        this.count = count;
        lattice = new Lattice(points, count);
        nextOutside = new int[count];
        start();
        int corners = 4;
        while (corners < mostCorners && !pending.isEmpty()) {
            Face face = pending.remove();
            if (!face.removed) {
                addFarthestPointOf(face);
                corners++;
            }
        }
    }

    /** Returns the corners found. */
    float[] corners() {
        return gather(false);
    }

    /** Returns the corners and the points still outside. Their hull is within a lattice step of every point. */
    float[] outerPoints() {
        return gather(true);
    }

    /** Returns the unit normals of the faces. */
    List<Vector> normals() {
        List<Vector> normals = new ArrayList<>();
        for (Face face : faces) {
            int[] corners = face.corners;
            if (!face.removed && Math.max(corners[0], Math.max(corners[1], corners[2])) < count) {
                Vector a = Vector.at(points, corners[0]);
                Vector normal = Vector.at(points, corners[1])
                        .minus(a)
                        .cross(Vector.at(points, corners[2]).minus(a));
                if (normal.length() > 0) {
                    normals.add(normal.unit());
                }
            }
        }
        return normals;
    }

    private float[] gather(boolean withOutside) {
        BitSet chosen = (BitSet) lineEnds.clone();
        for (Face face : faces) {
            if (face.removed) {
                continue;
            }
            for (int corner : face.corners) {
                chosen.set(corner);
            }
            for (int point = face.firstOutside; withOutside && point != NONE; point = nextOutside[point]) {
                chosen.set(point);
            }
        }
        chosen.clear(count);
        float[] result = new float[chosen.cardinality() * 3];
        for (int point = chosen.nextSetBit(0), at = 0; point >= 0; point = chosen.nextSetBit(point + 1), at += 3) {
            System.arraycopy(points, point * 3, result, at, 3);
        }
        return result;
    }

    private void start() {
        int a = best(point -> lattice.squaredDistance(0, point));
        int b = best(point -> lattice.squaredDistance(a, point));
        int c = best(point -> lattice.plane(a, b, point).normalLength());
        Lattice.Plane base = lattice.plane(a, b, c);
        if (base.normalLength() == 0) {
            lineEnds.set(a);
            lineEnds.set(b);
            return;
        }
        int apex = best(point -> (double) Math.abs(lattice.height(base, point)));
        if (lattice.height(base, apex) == 0) {
            // Flat input becomes the base of a pyramid, whose tip is left out of every result.
            apex = lattice.addPointOff(base);
        }
        Face front = addFace(a, b, c);
        Face back = addFace(a, c, b);
        for (int edge = 0; edge < 3; edge++) {
            front.neighbours[edge] = back;
            back.neighbours[edge] = front;
        }
        Face facing = lattice.height(base, apex) > 0 ? front : back;
        raiseCone(facing, apex, new ArrayList<>());
        List<Face> tetrahedron = new ArrayList<>(faces);
        tetrahedron.remove(facing);
        for (int point = 0; point < count; point++) {
            assign(point, tetrahedron);
        }
        enqueue(tetrahedron);
    }

    private int best(IntToDoubleFunction score) {
        int best = 0;
        double highest = -1;
        for (int point = 0; point < count; point++) {
            double value = score.applyAsDouble(point);
            if (value > highest) {
                highest = value;
                best = point;
            }
        }
        return best;
    }

    private void addFarthestPointOf(Face face) {
        List<Face> covered = new ArrayList<>();
        List<Face> cone = raiseCone(face, face.farthest, covered);
        for (Face old : covered) {
            int point = old.firstOutside;
            while (point != NONE) {
                int next = nextOutside[point];
                assign(point, cone);
                point = next;
            }
        }
        enqueue(cone);
    }

    /** Replaces the faces that {@code tip} can see, which go to {@code covered}, by a cone from their rim to it. */
    private List<Face> raiseCone(Face seen, int tip, List<Face> covered) {
        List<Face> cone = new ArrayList<>();
        Map<Integer, Face> coneByFirstCorner = new HashMap<>();
        seen.removed = true;
        covered.add(seen);
        for (int next = 0; next < covered.size(); next++) {
            Face face = covered.get(next);
            for (int edge = 0; edge < 3; edge++) {
                Face beyond = face.neighbours[edge];
                if (beyond.removed) {
                    continue;
                }
                if (lattice.height(beyond.plane, tip) > 0) {
                    beyond.removed = true;
                    covered.add(beyond);
                } else {
                    Face side = addFace(face.corners[edge], face.corners[(edge + 1) % 3], tip);
                    side.neighbours[0] = beyond;
                    beyond.neighbours[beyond.edgeFrom(side.corners[1])] = side;
                    cone.add(side);
                    coneByFirstCorner.put(side.corners[0], side);
                }
            }
        }
        for (Face side : cone) {
            side.neighbours[1] = coneByFirstCorner.get(side.corners[1]);
            side.neighbours[1].neighbours[2] = side;
        }
        return cone;
    }

    private Face addFace(int a, int b, int c) {
        Face face = new Face(new int[] {a, b, c}, lattice.plane(a, b, c));
        faces.add(face);
        return face;
    }

    private void assign(int point, List<Face> candidates) {
        for (int i = 0; i < candidates.size(); i++) {
            Face face = candidates.get(i);
            long height = lattice.height(face.plane, point);
            if (height > 0) {
                nextOutside[point] = face.firstOutside;
                face.firstOutside = point;
                if (height > face.farthestHeight) {
                    face.farthestHeight = height;
                    face.farthest = point;
                }
                return;
            }
        }
    }

    private void enqueue(List<Face> added) {
        for (Face face : added) {
            if (face.farthest != NONE) {
                pending.add(face);
            }
        }
    }
}
