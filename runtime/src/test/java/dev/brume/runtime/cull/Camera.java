package dev.brume.runtime.cull;

import java.util.List;
import java.util.Random;

/** A camera as its user means it, in doubles, and the ways in which a game may hand it to a frustum. */
record Camera(Lens lens, Vector eye, Vector right, Vector up, Vector forward) {
    /** The window's half sizes are at distance 1 for a perspective lens; {@code shift} moves it off centre. */
    record Lens(
            boolean perspective,
            double halfWidth,
            double halfHeight,
            double shift,
            double near,
            double far,
            Depth depth) {
        static Lens perspective(double near, double far, Depth depth) {
            return new Lens(true, 0.8, 0.45, 0, near, far, depth);
        }
    }

    enum Form {
        FLOAT_PRODUCT,
        FLOATS_APART,
        DOUBLE_PRODUCT,
        DOUBLES_APART;

        static Form inTurn(int turn) {
            return List.of(values()).get(turn % 4);
        }

        boolean isFloat() {
            return this == FLOAT_PRODUCT || this == FLOATS_APART;
        }
    }

    static Camera looking(Lens lens, Vector eye, Vector direction) {
        Vector forward = direction.unit();
        Vector right = forward.cross(Math.abs(forward.y()) > 0.999 ? new Vector(0, 0, -1) : new Vector(0, 1, 0))
                .unit();
        return new Camera(lens, eye, right, right.cross(forward), forward);
    }

    /** Returns a camera of any kind, within {@code reach} of the origin on each axis. */
    static Camera random(Random random, double reach) {
        boolean perspective = random.nextInt(3) > 0;
        double near = perspective ? logUniform(random, 0.01, 10) : random.nextDouble(-50, 10);
        double far = perspective && random.nextInt(4) == 0
                ? Double.POSITIVE_INFINITY
                : near + logUniform(random, 20, perspective ? 1e6 : 1e4);
        double halfHeight = perspective ? logUniform(random, 0.05, 3) : logUniform(random, 1, 500);
        double halfWidth = halfHeight * random.nextDouble(0.5, 2.5);
        double shift = random.nextInt(4) == 0 ? halfWidth * random.nextDouble(-1.5, 1.5) : 0;
        Depth depth = List.of(Depth.values()).get(random.nextInt(4));
        Vector direction =
                random.nextInt(5) == 0 ? Vector.axis(random.nextInt(3)).times(-1) : Vector.random(random);
        Vector eye = new Vector(
                random.nextDouble(-reach, reach), random.nextDouble(0, 200), random.nextDouble(-reach, reach));
        return looking(new Lens(perspective, halfWidth, halfHeight, shift, near, far, depth), eye, direction);
    }

    static double logUniform(Random random, double min, double max) {
        return min * StrictMath.pow(max / min, random.nextDouble());
    }

    /** Returns the point at a distance ahead, and at x and y from -1 to 1 across the screen. */
    Vector point(double x, double y, double distance) {
        double scale = lens.perspective ? distance : 1;
        return eye.plus(forward.times(distance))
                .plus(right.times((x * lens.halfWidth + lens.shift) * scale))
                .plus(up.times(y * lens.halfHeight * scale));
    }

    /** Returns the inward normal of the left, right, bottom, top, near or far plane. */
    Vector normal(int plane) {
        double spread = lens.perspective ? 1 : 0;
        Vector normal = switch (plane) {
            case 0 -> right.plus(forward.times(spread * (lens.halfWidth - lens.shift)));
            case 1 -> right.times(-1).plus(forward.times(spread * (lens.halfWidth + lens.shift)));
            case 2 -> up.plus(forward.times(spread * lens.halfHeight));
            case 3 -> up.times(-1).plus(forward.times(spread * lens.halfHeight));
            default -> forward.times(plane == 4 ? 1 : -1);
        };
        return normal.unit();
    }

    /** Returns a random point of one of those planes that is on the edge of the view. */
    Vector pointOn(int plane, Random random) {
        double reach = Math.min(lens.far - lens.near, 1e5);
        double distance = plane == 4 ? lens.near : plane == 5 ? lens.far : lens.near + logUniform(random, 0.01, reach);
        double x = plane < 2 ? plane * 2 - 1 : random.nextDouble(-1, 1);
        double y = plane / 2 == 1 ? plane * 2 - 5 : random.nextDouble(-1, 1);
        return point(x, y, distance);
    }

    double[] projection() {
        double[] m = new double[16];
        int nearZ = lens.depth.near;
        int farZ = lens.depth.far;
        m[0] = 1 / lens.halfWidth;
        m[5] = 1 / lens.halfHeight;
        if (lens.perspective) {
            m[8] = lens.shift / lens.halfWidth;
            m[11] = -1;
            m[14] = (nearZ - farZ) / (1 / lens.near - 1 / lens.far);
            m[10] = m[14] / lens.far - farZ;
        } else {
            m[12] = -lens.shift / lens.halfWidth;
            m[15] = 1;
            m[10] = (nearZ - farZ) / (lens.far - lens.near);
            m[14] = nearZ + m[10] * lens.near;
        }
        return m;
    }

    double[] view() {
        double[] m = new double[16];
        Vector[] rows = {right, up, forward.times(-1)};
        for (int row = 0; row < 3; row++) {
            m[row] = rows[row].x();
            m[4 + row] = rows[row].y();
            m[8 + row] = rows[row].z();
            m[12 + row] = -rows[row].dot(eye);
        }
        m[15] = 1;
        return m;
    }

    double[] matrix() {
        double[] projection = projection();
        double[] view = view();
        double[] product = new double[16];
        for (int i = 0; i < 64; i++) {
            product[i / 4] += projection[i % 4 * 4 + i / 4 % 4] * view[i / 16 * 4 + i % 4];
        }
        return product;
    }

    /** Returns the product as a game computes it: in floats throughout. */
    float[] floatMatrix() {
        float[] projection = floats(projection());
        float[] view = floats(view());
        float[] product = new float[16];
        for (int i = 0; i < 64; i++) {
            product[i / 4] += projection[i % 4 * 4 + i / 4 % 4] * view[i / 16 * 4 + i % 4];
        }
        return product;
    }

    Frustum frustum(Form form) {
        return switch (form) {
            case FLOAT_PRODUCT -> new Frustum().set(floatMatrix(), lens.depth);
            case FLOATS_APART -> new Frustum().set(floats(projection()), floats(view()), lens.depth);
            case DOUBLE_PRODUCT -> new Frustum().set(matrix(), lens.depth);
            case DOUBLES_APART -> new Frustum().set(projection(), view(), lens.depth);
        };
    }

    Frustum frustum() {
        return frustum(Form.DOUBLE_PRODUCT);
    }

    static float[] floats(double[] values) {
        float[] rounded = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            rounded[i] = (float) values[i];
        }
        return rounded;
    }
}
