package dev.brume.pipeline.fit;

/** Three perpendicular unit axes, right-handed. */
record Frame(Vector x, Vector y, Vector z) {
    static final Frame WORLD = new Frame(Vector.X, Vector.Y, Vector.Z);

    /** Returns the frame whose z is along {@code z} and whose x is as near {@code x} as it can be. */
    static Frame of(Vector x, Vector z) {
        Vector unitZ = z.unit();
        Vector unitY = unitZ.cross(x).unit();
        return new Frame(unitY.cross(unitZ), unitY, unitZ);
    }

    Vector axis(int index) {
        return index == 0 ? x : index == 1 ? y : z;
    }

    /** Returns whether a box along the other frame is turned from one along this by under about 8 degrees. */
    boolean isNear(Frame other) {
        return hasAxisNear(other.x) && hasAxisNear(other.y) && hasAxisNear(other.z);
    }

    private boolean hasAxisNear(Vector axis) {
        return Math.max(Math.abs(x.dot(axis)), Math.max(Math.abs(y.dot(axis)), Math.abs(z.dot(axis)))) > 0.99;
    }
}
