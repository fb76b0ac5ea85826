package dev.brume.editor.view;

import dev.brume.runtime.terrain.Ground;

/** Finds where a ray meets the ground, at a cost that depends on the view and not on the map. */
public final class GroundPicker {
    private static final int STEPS = 4_000;
    private static final int HALVINGS = 24;

    private GroundPicker() {}

    /** Returns how far along the ray the ground is, or {@code limit} if it is not met before that. */
    public static double distance(Ground ground, Ray ray, double limit) {
        double step = limit / STEPS;
        for (int i = 1; i <= STEPS; i++) {
            if (isBelow(ground, ray, i * step)) {
                return crossing(ground, ray, (i - 1) * step, i * step);
            }
        }
        return limit;
    }

    private static double crossing(Ground ground, Ray ray, double above, double below) {
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (above + below) / 2;
            if (isBelow(ground, ray, middle)) {
                below = middle;
            } else {
                above = middle;
            }
        }
        return below;
    }

    private static boolean isBelow(Ground ground, Ray ray, double distance) {
        double x = ray.origin().x() + ray.direction().x() * distance;
        double z = ray.origin().z() + ray.direction().z() * distance;
        return ray.origin().y() + ray.direction().y() * distance <= ground.heightAt(x, z);
    }
}
