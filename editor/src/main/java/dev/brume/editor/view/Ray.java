package dev.brume.editor.view;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A half-line in the world, with a direction of unit length. */
public record Ray(Vector3dc origin, Vector3dc direction) {
    /** Returns the point so far along it. */
    public Vector3d at(double distance) {
        return new Vector3d(direction).mul(distance).add(origin);
    }

    /** Returns how far along it the level plane at {@code height} is: negative or not finite if it misses. */
    public double distanceToLevel(double height) {
        return (height - origin.y()) / direction.y();
    }
}
