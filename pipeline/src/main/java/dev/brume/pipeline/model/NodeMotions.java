package dev.brume.pipeline.model;

import dev.brume.pipeline.model.Track.Property;
import java.util.List;

/** Bounds on how each node moves in the model's space, over a span of a clip with no keyframe inside it. */
final class NodeMotions {
    private final List<Node> nodes;
    private final Track[] tracks;
    private final double from;
    private final double to;
    private final Motion[] origins;
    private final Motion[] axes;

    NodeMotions(List<Node> nodes, List<Track> clip, double from, double to) {
        this.nodes = nodes;
        this.from = from;
        this.to = to;
        tracks = new Track[nodes.size() * Property.values().length];
        for (Track track : clip) {
            tracks[Pose.slot(track.node(), track.property())] = track;
        }
        origins = new Motion[nodes.size()];
        axes = new Motion[nodes.size()];
        for (int node = 0; node < origins.length; node++) {
            int parent = nodes.get(node).parent();
            Affine matrix = nodes.get(node).matrix();
            Motion shift = matrix != null ? Motion.still(matrix.shift()) : sum(components(node, Property.TRANSLATION));
            Motion shape = matrix != null
                    ? Motion.still(matrix.stretch())
                    : rotation(node).times(scale(node));
            origins[node] = parent == Node.NONE ? shift : of(parent, shift);
            axes[node] = parent == Node.NONE ? shape : axes[parent].times(shape);
        }
    }

    /** Returns the motion of a point that itself moves like {@code local} within a node. */
    Motion of(int node, Motion local) {
        return origins[node].plus(axes[node].times(local));
    }

    /** Returns the motion of each number in a node's property. */
    Motion[] components(int node, Property property) {
        Track track = tracks[Pose.slot(node, property)];
        double[][] samples = new double[4][];
        for (int i = 0; i < 4; i++) {
            samples[i] =
                    track == null ? nodes.get(node).valueOf(property) : track.curveAt(from, from + (to - from) * i / 3);
        }
        Motion[] motions = new Motion[samples[0].length];
        for (int i = 0; i < motions.length; i++) {
            motions[i] = Motion.ofCubic(samples[0][i], samples[1][i], samples[2][i], samples[3][i]);
        }
        return motions;
    }

    private Motion scale(int node) {
        Motion[] scale = components(node, Property.SCALE);
        return scale[0].max(scale[1]).max(scale[2]);
    }

    private Motion rotation(int node) {
        Track track = tracks[Pose.slot(node, Property.ROTATION)];
        if (track == null) {
            return Motion.still(1);
        }
        if (track.interpolation() != Track.Interpolation.CUBICSPLINE) {
            double angle = Track.angleBetween(track.valueAt(from, from), track.valueAt(from, to));
            return new Motion(1, angle, angle * angle);
        }
        // The turn is q p q* with q the spline divided by its length, so it is fastest where the spline is shortest.
        Motion spline = sum(components(node, Property.ROTATION));
        double squares = 0;
        for (double value : track.curveAt(from, (from + to) / 2)) {
            squares += value * value;
        }
        double shortest = Math.max(Math.sqrt(squares) - spline.speed() / 2, 1e-12);
        double speed = spline.speed() / shortest;
        Motion unit = new Motion(1, speed, spline.acceleration() / shortest + 3 * speed * speed);
        return unit.times(unit);
    }

    private static Motion sum(Motion[] components) {
        Motion sum = Motion.ZERO;
        for (Motion component : components) {
            sum = sum.plus(component);
        }
        return sum;
    }
}
