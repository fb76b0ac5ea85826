package dev.brume.pipeline.model;

import org.jspecify.annotations.Nullable;

/**
 * A place in a model's hierarchy, at rest.
 *
 * @param matrix takes the place of translation, rotation and scale where the file gives one
 * @param rotation a unit quaternion, with w last
 * @param weights of its mesh's morph targets
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
record Node(
        String name,
        int parent,
        @Nullable Affine matrix,
        double[] translation,
        double[] rotation,
        double[] scale,
        double[] weights) {

    /** The parent of a root. */
    static final int NONE = -1;

    static Node unmoved(String name, int parent) {
        return new Node(name, parent, Affine.IDENTITY, new double[0], new double[0], new double[0], new double[0]);
    }

    double[] valueOf(Track.Property property) {
        return switch (property) {
            case TRANSLATION -> translation;
            case ROTATION -> rotation;
            case SCALE -> scale;
            case WEIGHTS -> weights;
        };
    }
}
