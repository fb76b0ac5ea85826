package dev.brume.pipeline.export;

import dev.brume.formats.json.JsonFields;
import dev.brume.formats.level.Marker;
import dev.brume.formats.prop.Props;
import dev.brume.runtime.terrain.Ground;
import java.util.List;

/** Transforms as glTF's {@code translation}, {@code rotation} and {@code scale}, which every engine takes as they are. */
final class Poses {
    /** As fine as a map stores positions. */
    static final int POSITION_STEPS = 10_000;

    private static final int FINE_STEPS = 1_000_000;

    private Poses() {}

    /** Splits a prop's transform, which never shears. A mirrored one gets a negative scale along X. */
    static JsonFields of(Props props, int prop) {
        float[] all = props.transforms();
        int at = prop * Props.TRANSFORM_FLOATS;
        double[][] axes = new double[3][];
        double[] scale = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            double x = all[at + axis];
            double y = all[at + 4 + axis];
            double z = all[at + 8 + axis];
            scale[axis] = Math.sqrt(x * x + y * y + z * z);
            axes[axis] = new double[] {x / scale[axis], y / scale[axis], z / scale[axis]};
        }
        if (determinant(axes[0], axes[1], axes[2]) < 0) {
            scale[0] = -scale[0];
            axes[0] = new double[] {-axes[0][0], -axes[0][1], -axes[0][2]};
        }
        boolean tiny = Math.min(Math.abs(scale[0]), Math.min(scale[1], scale[2])) < 0.01;
        return pose(all[at + 3], all[at + 7], all[at + 11], quaternion(axes[0], axes[1], axes[2]))
                .put("scale", tiny ? List.of(scale[0], scale[1], scale[2]) : JsonLists.rounded(FINE_STEPS, scale));
    }

    /** Stands a marker on the ground. */
    static JsonFields of(Marker marker, Ground ground) {
        double half = StrictMath.toRadians(-marker.rotation()) / 2;
        double[] turn = {0, StrictMath.sin(half), 0, StrictMath.cos(half)};
        return pose(marker.x(), ground.heightAt(marker.x(), marker.z()), marker.z(), turn);
    }

    private static JsonFields pose(double x, double y, double z, double[] quaternion) {
        return new JsonFields()
                .put("translation", JsonLists.rounded(POSITION_STEPS, x, y, z))
                .put("rotation", JsonLists.rounded(FINE_STEPS, quaternion));
    }

    private static double determinant(double[] x, double[] y, double[] z) {
        return x[0] * (y[1] * z[2] - y[2] * z[1])
                - x[1] * (y[0] * z[2] - y[2] * z[0])
                + x[2] * (y[0] * z[1] - y[1] * z[0]);
    }

    /** Each row below is the quaternion times four times one of its own components; the longest is the most exact. */
    private static double[] quaternion(double[] x, double[] y, double[] z) {
        double[][] rows = {
            {1 + x[0] - y[1] - z[2], x[1] + y[0], x[2] + z[0], y[2] - z[1]},
            {x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]},
            {x[2] + z[0], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0]},
            {y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]}
        };
        int best = 3;
        for (int row = 0; row < 3; row++) {
            best = rows[row][row] > rows[best][best] ? row : best;
        }
        double[] q = rows[best];
        double length = Math.sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
        return new double[] {q[0] / length, q[1] / length, q[2] / length, q[3] / length};
    }
}
