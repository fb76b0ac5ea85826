package dev.brume.pipeline.model;

import dev.brume.pipeline.fit.PointCloud;
import java.util.Arrays;
import java.util.List;

/** How far a piece's vertices lie from each of its joints, and how far each morph target takes them. */
final class PieceLimits {
    private final Piece piece;

    /** For each joint, the box of the vertices that it carries; inside out if it carries none. */
    private final double[][] boxes;

    private final double[] radii;

    /** For each morph target, the most that it moves a vertex along x, y and z. */
    private final double[][] targetReaches;

    PieceLimits(Piece piece) {
        this.piece = piece;
        Primitive primitive = piece.primitive();
        radii = new double[piece.joints().size()];
        boxes = new double[radii.length][6];
        for (double[] box : boxes) {
            Arrays.fill(box, 0, 3, Double.POSITIVE_INFINITY);
            Arrays.fill(box, 3, 6, Double.NEGATIVE_INFINITY);
        }
        double[] position = new double[3];
        double[] noWeights = {};
        int each = primitive.jointsPerVertex();
        for (int vertex = 0; vertex < primitive.vertexCount(); vertex++) {
            primitive.position(vertex, noWeights, position);
            if (radii.length == 1) {
                include(0, position);
                continue;
            }
            for (int at = vertex * each; at < vertex * each + each; at++) {
                if (primitive.jointWeights()[at] != 0) {
                    include((int) primitive.joints()[at], position);
                }
            }
        }
        List<float[]> targets = primitive.positionTargets();
        targetReaches = new double[targets.size()][3];
        for (int target = 0; target < targetReaches.length; target++) {
            float[] offsets = targets.get(target);
            for (int at = 0; at < offsets.length; at++) {
                targetReaches[target][at % 3] = Math.max(targetReaches[target][at % 3], Math.abs(offsets[at]));
            }
        }
    }

    Piece piece() {
        return piece;
    }

    /** Returns how far any vertex can stray from a straight line. A skinned one is a mean of rigid ones. */
    double straying(NodeMotions motions) {
        Motion[] weights = motions.components(piece.node(), Track.Property.WEIGHTS);
        Motion morph = Motion.ZERO;
        for (int target = 0; target < Math.min(weights.length, targetReaches.length); target++) {
            double[] reach = targetReaches[target];
            morph = morph.plus(weights[target].times(Motion.still(length(reach[0], reach[1], reach[2]))));
        }
        double most = 0;
        for (int i = 0; i < radii.length; i++) {
            if (carriesVertices(i)) {
                Piece.Joint joint = piece.joints().get(i);
                Motion local = Motion.still(radii[i])
                        .plus(morph.times(Motion.still(joint.binding().stretch())));
                most = Math.max(most, motions.of(joint.node(), local).straying());
            }
        }
        return most;
    }

    /** Adds eight corners for each joint, whose hull holds the posed piece. */
    void addBoxes(Pose pose, Model model, PointCloud cloud) {
        double[] weights = pose.weights(piece.node());
        double[] morph = new double[3];
        for (int target = 0; target < Math.min(weights.length, targetReaches.length); target++) {
            for (int axis = 0; axis < 3; axis++) {
                morph[axis] += Math.abs(weights[target]) * targetReaches[target][axis];
            }
        }
        Affine[] transforms = piece.jointTransforms(pose);
        double[] point = new double[3];
        for (int joint = 0; joint < boxes.length; joint++) {
            for (int corner = 0; corner < 8 && carriesVertices(joint); corner++) {
                for (int axis = 0; axis < 3; axis++) {
                    point[axis] = (corner >> axis & 1) == 0
                            ? boxes[joint][axis] - morph[axis]
                            : boxes[joint][axis + 3] + morph[axis];
                }
                PoseSweep.add(transforms[joint], point, model, cloud);
            }
        }
    }

    private boolean carriesVertices(int joint) {
        return boxes[joint][0] <= boxes[joint][3];
    }

    private void include(int joint, double[] position) {
        Affine binding = piece.joints().get(joint).binding();
        radii[joint] = Math.max(
                radii[joint],
                length(binding.apply(0, position), binding.apply(1, position), binding.apply(2, position)));
        for (int axis = 0; axis < 3; axis++) {
            boxes[joint][axis] = Math.min(boxes[joint][axis], position[axis]);
            boxes[joint][axis + 3] = Math.max(boxes[joint][axis + 3], position[axis]);
        }
    }

    private static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }
}
