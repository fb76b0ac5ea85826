package dev.brume.runtime.cull;

import dev.brume.formats.Limits;
import java.util.Objects;

/**
 * What a camera can see: the planes of a perspective or orthographic projection. Reuse one; setting it allocates
 * nothing. Matrices are 16 numbers, column by column, as OpenGL, JOML's {@code get} and libGDX's {@code val} have them.
 *
 * <p>The planes are derived in double precision (after Gribb and Hartmann) and then moved outward by as much as
 * rounding can have moved them in, so a test errs only by keeping. A float matrix says little about a far plane that is
 * more than some 100,000 times as far as the near one; such a plane moves far out, or is dropped. Doubles keep it.
 */
public final class Frustum {
    /** The relative error allowed for in a number of a float matrix: four roundings. */
    private static final double FLOAT_ERROR = 0x1p-22;

    private static final double DOUBLE_ERROR = 0x1p-49;

    final Planes planes = new Planes();
    final double[] eye = new double[3];

    private final ClipSpace clip = new ClipSpace();
    private final double[] first = new double[16];
    private final double[] second = new double[16];
    private boolean isSet;

    /** Creates a frustum, which must be {@linkplain #set(float[], Depth) set} before it is used. */
    public Frustum() {}

    /**
     * Sets the camera from the matrix that takes the world to clip space, and returns this.
     *
     * @throws IllegalArgumentException if there are not 16 numbers, or one is not finite
     */
    public Frustum set(float[] viewProjection, Depth depth) {
        clip.set(widen("viewProjection", viewProjection, first), Objects.requireNonNull(depth, "depth"));
        return derive(FLOAT_ERROR);
    }

    /** As {@link #set(float[], Depth)}, for a matrix that is taken to be exact to double precision. */
    public Frustum set(double[] viewProjection, Depth depth) {
        clip.set(check("viewProjection", viewProjection), Objects.requireNonNull(depth, "depth"));
        return derive(DOUBLE_ERROR);
    }

    /** As {@link #set(float[], Depth)}, for the product {@code projection * view}. */
    public Frustum set(float[] projection, float[] view, Depth depth) {
        Objects.requireNonNull(depth, "depth");
        clip.set(widen("projection", projection, first), widen("view", view, second), depth);
        return derive(FLOAT_ERROR);
    }

    /** As {@link #set(double[], Depth)}, for the product {@code projection * view}. */
    public Frustum set(double[] projection, double[] view, Depth depth) {
        Objects.requireNonNull(depth, "depth");
        clip.set(check("projection", projection), check("view", view), depth);
        return derive(DOUBLE_ERROR);
    }

    /**
     * Measures draw distances from this point until the next {@code set}, as a shadow pass wants. Otherwise they count
     * from a perspective camera's position, or from the middle of an orthographic camera's near plane.
     */
    public Frustum setEye(double x, double y, double z) {
        Limits.checkFinite("x", x);
        Limits.checkFinite("y", y);
        Limits.checkFinite("z", z);
        eye[0] = x;
        eye[1] = y;
        eye[2] = z;
        return this;
    }

    /** Returns false only if no part of an axis-aligned box can be seen. */
    public boolean maySeeBox(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        checkSet();
        return planes.mayTouchBox(minX, minY, minZ, maxX, maxY, maxZ);
    }

    /** Returns false only if no part of a sphere can be seen. */
    public boolean maySeeSphere(double x, double y, double z, double radius) {
        checkSet();
        return planes.mayTouchSphere(x, y, z, radius, planes.active());
    }

    /**
     * Writes x, y and z of the eight corners, for drawing. Bit 0 of a corner's index is set on the right, bit 1 where
     * clip-space y is 1, and bit 2 at the far end.
     *
     * @param maxDepth how far beyond the near plane to stop, if the far plane is further or at infinity
     * @throws IllegalStateException if the matrix is singular, and so has no corners
     */
    public void corners(double maxDepth, double[] out) {
        checkSet();
        Limits.checkPositive("maxDepth", maxDepth);
        Limits.checkRange("the length of out", out.length, 24, Integer.MAX_VALUE);
        clip.corners(maxDepth, out);
    }

    void checkSet() {
        if (!isSet) {
            throw new IllegalStateException("the frustum has no camera yet; call set first");
        }
    }

    private Frustum derive(double matrixError) {
        clip.writePlanes(matrixError, planes);
        clip.writeEye(eye);
        isSet = true;
        return this;
    }

    private static double[] widen(String name, float[] matrix, double[] out) {
        checkLength(name, matrix.length);
        for (int i = 0; i < 16; i++) {
            out[i] = matrix[i];
        }
        return check(name, out);
    }

    private static double[] check(String name, double[] matrix) {
        checkLength(name, matrix.length);
        for (int i = 0; i < 16; i++) {
            if (!Double.isFinite(matrix[i])) {
                Limits.checkFinite(name + "[" + i + "]", matrix[i]);
            }
        }
        return matrix;
    }

    private static void checkLength(String name, int length) {
        if (length != 16) {
            throw new IllegalArgumentException(name + " has " + length + " numbers, but must have 16");
        }
    }
}
