package dev.brume.pipeline.model;

import java.util.List;

/**
 * One drawing of a primitive.
 *
 * @param node the node that draws it and holds its morph weights
 * @param joints what carries it: a skin's joints, or else only the node
 */
record Piece(int node, Primitive primitive, List<Joint> joints) {
    /** A node that carries vertices, and the transform that takes them into its space. */
    record Joint(int node, Affine binding) {}

    static Piece rigid(int node, Primitive primitive, Affine instance) {
        return new Piece(node, primitive, List.of(new Joint(node, instance)));
    }

    Affine[] jointTransforms(Pose pose) {
        Affine[] transforms = new Affine[joints.size()];
        for (int i = 0; i < transforms.length; i++) {
            transforms[i] = pose.world(joints.get(i).node).after(joints.get(i).binding);
        }
        return transforms;
    }
}
