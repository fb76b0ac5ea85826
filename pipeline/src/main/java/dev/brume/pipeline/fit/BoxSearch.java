package dev.brume.pipeline.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Looks for the turn of the smallest box. It lays a box on each face of the hull and across evenly spread directions,
 * and then refines the best few that differ, since the smallest box need not lie on any face.
 */
final class BoxSearch {
    private static final int MOST_CORNERS = 128;
    private static final int SPREAD_DIRECTIONS = 160;
    private static final int REFINED = 8;
    private static final int REFINING_STEPS = 160;
    private static final double FIRST_STEP = 0.15;
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    /** The world's axes are kept unless turning saves more than this, so that an upright model has an upright box. */
    private static final double WORTH_TURNING = 0.999;

    private final SupportTree points;
    private final QuickHull coarse;
    private final Calipers calipers;

    /** Added to every side, so that boxes around flat points compare by area and around a line by length. */
    private final double thickness;

    private record Candidate(Frame frame, double volume) implements Comparable<Candidate> {
        @Override
        public int compareTo(Candidate other) {
            return Double.compare(volume, other.volume);
        }
    }

    BoxSearch(float[] coordinates, SupportTree points) {
        this.points = points;
        coarse = new QuickHull(coordinates, coordinates.length / 3, MOST_CORNERS);
        calipers = new Calipers(coarse.corners());
        thickness = 1e-6 * (width(Vector.X) + width(Vector.Y) + width(Vector.Z));
    }

    Frame bestFrame() {
        Candidate best = new Candidate(Frame.WORLD, measure(Frame.WORLD).volume * WORTH_TURNING);
        List<Frame> tried = new ArrayList<>();
        for (Candidate start : starts()) {
            if (tried.size() < REFINED && !isNearAny(start.frame, tried)) {
                tried.add(start.frame);
                Candidate refined = refine(start);
                best = refined.volume < best.volume ? refined : best;
            }
        }
        return best.frame;
    }

    private List<Candidate> starts() {
        List<Vector> axes = new ArrayList<>(List.of(Vector.X, Vector.Y, Vector.Z));
        axes.addAll(coarse.normals());
        for (int i = 0; i < SPREAD_DIRECTIONS; i++) {
            double y = (i + 0.5) / SPREAD_DIRECTIONS;
            double radius = Math.sqrt(1 - y * y);
            axes.add(new Vector(
                    radius * StrictMath.cos(i * GOLDEN_ANGLE), y, radius * StrictMath.sin(i * GOLDEN_ANGLE)));
        }
        List<Candidate> starts = new ArrayList<>();
        for (Vector axis : axes) {
            starts.add(measure(calipers.frameAround(axis)));
        }
        starts.sort(null);
        return starts;
    }

    private static boolean isNearAny(Frame frame, List<Frame> others) {
        for (Frame other : others) {
            if (frame.isNear(other)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Tips one axis a little and lets the calipers settle the other two, which follows the creases of the volume where
     * a plain descent would stick. Every other step turns the frame freely, since the calipers see only a coarse hull.
     */
    private Candidate refine(Candidate start) {
        // The algorithm of Random is specified, so the result is the same on every JDK.
        Random random = new Random(1);
        Candidate best = start;
        double step = FIRST_STEP;
        for (int i = 0; i < REFINING_STEPS; i++) {
            Vector axis = nudge(best.frame.axis(i % 3), step, random);
            Frame frame = i % 2 == 0
                    ? calipers.frameAround(axis)
                    : Frame.of(nudge(best.frame.axis((i + 1) % 3), step, random), axis);
            Candidate next = measure(frame);
            if (next.volume < best.volume) {
                best = next;
                step = Math.min(step * 1.3, FIRST_STEP);
            } else {
                step *= 0.93;
            }
        }
        return best;
    }

    private static Vector nudge(Vector axis, double step, Random random) {
        Vector push = new Vector(random.nextDouble() - 0.5, random.nextDouble() - 0.5, random.nextDouble() - 0.5);
        return axis.plus(push.times(2 * step)).unit();
    }

    private Candidate measure(Frame frame) {
        return new Candidate(
                frame,
                (width(frame.x()) + thickness) * (width(frame.y()) + thickness) * (width(frame.z()) + thickness));
    }

    private double width(Vector axis) {
        return points.reach(axis.x(), axis.y(), axis.z()) + points.reach(-axis.x(), -axis.y(), -axis.z());
    }
}
