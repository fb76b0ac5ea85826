package dev.brume.pipeline.model;

import dev.brume.pipeline.fit.Hull;
import dev.brume.pipeline.fit.PointCloud;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Finds hulls around posed pieces. For a clip it poses them at every keyframe and at steps between, and widens the hull
 * by a proven bound on how far a vertex strays from the straight line between two steps.
 */
final class PoseSweep {
    /** Steps are made short enough for that bound to be this share of the model's size, work permitting. */
    private static final double TOLERANCE = 0.001;

    private static final int MOST_STEPS_PER_KEY = 256;
    private static final double FLOAT_ERROR = 2e-6;

    /** Work is counted in vertices posed. Past this much, a box for each joint stands in for the vertices. */
    private static final double USUAL_WORK = 8e6;

    private static final double MOST_WORK = 2e8;

    /** Bounding and posing one node or track costs about as much as this many vertices. */
    private static final int WORK_PER_NODE = 16;

    private final Model model;
    private final List<Node> nodes;
    private final List<Piece> pieces;
    private final PointCloud cloud = new PointCloud();

    /** A span of time, and how far a vertex can stray in it. The worst sorts first. */
    private record Step(double from, double to, double straying) implements Comparable<Step> {
        @Override
        public int compareTo(Step other) {
            return Double.compare(other.straying, straying);
        }
    }

    PoseSweep(Model model, List<Piece> pieces) {
        this.model = model;
        this.nodes = model.scene().nodes();
        this.pieces = pieces;
        Pose rest = Pose.atRest(nodes);
        for (Piece piece : pieces) {
            addVertices(piece, rest);
        }
    }

    /** Returns the hull of the pieces at rest. Call it before {@link #inEveryPose}. */
    Hull atRest() {
        return cloud.hull();
    }

    /** Returns the hull of the pieces at rest and at every moment of every clip, given what {@link #atRest} gave. */
    Hull inEveryPose(Hull rest) {
        List<List<Track>> clips = model.scene().clips();
        List<PieceLimits> moving = movingPieces(clips);
        if (moving.isEmpty()) {
            return rest;
        }
        double vertexWork = 0;
        double boxWork = 0;
        for (PieceLimits limits : moving) {
            Primitive primitive = limits.piece().primitive();
            vertexWork +=
                    primitive.vertexCount() * (1.0 + primitive.positionTargets().size());
            boxWork += 8.0 * limits.piece().joints().size()
                    + primitive.positionTargets().size();
        }
        double keys = 0;
        double nodeWork = 0;
        List<float[]> keyTimes = new ArrayList<>();
        for (List<Track> clip : clips) {
            float[] times = keyTimes(clip);
            keyTimes.add(times);
            keys += times.length;
            nodeWork += (double) times.length * WORK_PER_NODE * (nodes.size() + clip.size());
        }
        boolean useBoxes = keys * vertexWork > USUAL_WORK && boxWork < vertexWork;
        double work = nodeWork + keys * (boxWork + (useBoxes ? 0 : vertexWork));
        if (work > MOST_WORK) {
            throw model.error("has too much animation to bound: " + (long) keys + " keyframes for " + nodes.size()
                    + " nodes; export it with fewer clips");
        }
        int mostSteps = (int) Math.max(2, Math.min(MOST_STEPS_PER_KEY, USUAL_WORK / work));
        double size = Math.max(width(rest, 1, 0, 0), Math.max(width(rest, 0, 1, 0), width(rest, 0, 0, 1)));
        double straying = 0;
        for (int clip = 0; clip < clips.size(); clip++) {
            ClipSweep sweep = new ClipSweep(clips.get(clip), moving, useBoxes);
            straying = Math.max(straying, sweep.run(keyTimes.get(clip), size * TOLERANCE, mostSteps));
        }
        // Poses are stored as floats, and a game computes them in floats.
        cloud.widen(straying + cloud.farthestCoordinate() * FLOAT_ERROR);
        return cloud.hull();
    }

    static void add(Affine transform, double[] point, Model model, PointCloud cloud) {
        cloud.add(
                model.checked(transform.apply(0, point)),
                model.checked(transform.apply(1, point)),
                model.checked(transform.apply(2, point)));
    }

    private final class ClipSweep {
        private final List<Track> clip;
        private final List<PieceLimits> moving;
        private final boolean useBoxes;

        ClipSweep(List<Track> clip, List<PieceLimits> moving, boolean useBoxes) {
            this.clip = clip;
            this.moving = moving;
            this.useBoxes = useBoxes;
        }

        /** Adds the clip's poses, and returns how far a vertex can stray between two of them. */
        double run(float[] times, double tolerance, int mostSteps) {
            double most = 0;
            boolean jumps = clip.stream().anyMatch(Track::jumps);
            for (int key = 0; key < times.length; key++) {
                double from = times[key];
                double to = times[Math.min(key + 1, times.length - 1)];
                for (Step step : divide(from, to, tolerance, mostSteps)) {
                    addPose(from, step.from);
                    most = Math.max(most, step.straying);
                }
                if (jumps) {
                    addPose(from, to);
                }
            }
            return model.checked(most);
        }

        /** Halves the step that strays most until all are within the tolerance, or there are enough. */
        private Collection<Step> divide(double from, double to, double tolerance, int mostSteps) {
            PriorityQueue<Step> steps = new PriorityQueue<>(List.of(step(from, to)));
            while (steps.size() < mostSteps && steps.element().straying > tolerance) {
                Step worst = steps.remove();
                double middle = (worst.from + worst.to) / 2;
                steps.add(step(worst.from, middle));
                steps.add(step(middle, worst.to));
            }
            return steps;
        }

        private Step step(double from, double to) {
            NodeMotions motions = new NodeMotions(nodes, clip, from, to);
            double most = 0;
            for (PieceLimits limits : moving) {
                most = Math.max(most, limits.straying(motions));
            }
            return new Step(from, to, most);
        }

        private void addPose(double since, double time) {
            Pose pose = new Pose(nodes, clip, since, time);
            for (PieceLimits limits : moving) {
                if (useBoxes) {
                    limits.addBoxes(pose, model, cloud);
                } else {
                    addVertices(limits.piece(), pose);
                }
            }
        }
    }

    private void addVertices(Piece piece, Pose pose) {
        Primitive primitive = piece.primitive();
        Affine[] joints = piece.jointTransforms(pose);
        double[] weights = pose.weights(piece.node());
        double[] position = new double[3];
        for (int vertex = 0; vertex < primitive.vertexCount(); vertex++) {
            primitive.position(vertex, weights, position);
            add(primitive.transformOf(vertex, joints), position, model, cloud);
        }
    }

    private List<PieceLimits> movingPieces(List<List<Track>> clips) {
        boolean[] moves = new boolean[nodes.size()];
        for (List<Track> clip : clips) {
            for (Track track : clip) {
                moves[track.node()] = true;
            }
        }
        for (int node = 0; node < moves.length; node++) {
            int parent = nodes.get(node).parent();
            moves[node] |= parent != Node.NONE && moves[parent];
        }
        List<PieceLimits> moving = new ArrayList<>();
        for (Piece piece : pieces) {
            boolean pieceMoves = moves[piece.node()];
            for (Piece.Joint joint : piece.joints()) {
                pieceMoves |= moves[joint.node()];
            }
            if (pieceMoves) {
                moving.add(new PieceLimits(piece));
            }
        }
        return moving;
    }

    private static float[] keyTimes(List<Track> clip) {
        FloatList all = new FloatList();
        for (Track track : clip) {
            all.add(track.times(), 0, track.times().length);
        }
        float[] times = all.toArray();
        Arrays.sort(times);
        int distinct = 0;
        for (float time : times) {
            if (distinct == 0 || time > times[distinct - 1]) {
                times[distinct++] = time;
            }
        }
        return Arrays.copyOf(times, distinct);
    }

    private static double width(Hull hull, double x, double y, double z) {
        return hull.reach(x, y, z) + hull.reach(-x, -y, -z);
    }
}
