package dev.brume.benchmarks.cull;

import dev.brume.formats.volume.Boxes;
import dev.brume.runtime.cull.Culler;
import java.util.Random;

/** A scene whose props all walk, each along its own line. Ids are in the order of spawning, which is not spatial. */
final class Crowd {
    /** Six units a second at 60 frames. */
    private static final float STEP = 0.1f;

    private static final int STEPS_BEFORE_TURNING = 600;

    final Scene scene;

    private final float[] velocities;
    private int steps;

    Crowd(int count) {
        scene = new Scene(count, PropShape.LONG);
        velocities = new float[2 * count];
        Random random = new Random(1);
        for (int prop = 0; prop < count; prop++) {
            double heading = random.nextDouble(2 * Math.PI);
            velocities[2 * prop] = STEP * (float) Math.cos(heading);
            velocities[2 * prop + 1] = STEP * (float) Math.sin(heading);
        }
    }

    /** Returns a culler to which every prop was added, and in which each has since walked for a second. */
    Culler spawn() {
        Culler culler = new Culler(1);
        int model = culler.addModel(scene.shape.volumes);
        for (int prop = 0; prop < scene.count; prop++) {
            culler.add(model, scene.transforms, prop * Scene.FLOATS, scene.boxes, prop * Boxes.FLOATS);
        }
        for (int frame = 0; frame < 60; frame++) {
            step();
            tell(culler);
        }
        return culler;
    }

    /** Moves every transform and box in the scene's own arrays. */
    void step() {
        float sign = steps++ / STEPS_BEFORE_TURNING % 2 == 0 ? 1 : -1;
        for (int prop = 0; prop < scene.count; prop++) {
            float x = sign * velocities[2 * prop];
            float z = sign * velocities[2 * prop + 1];
            scene.transforms[prop * Scene.FLOATS + 3] += x;
            scene.transforms[prop * Scene.FLOATS + 11] += z;
            scene.boxes[prop * Boxes.FLOATS] += x;
            scene.boxes[prop * Boxes.FLOATS + 2] += z;
            scene.boxes[prop * Boxes.FLOATS + 3] += x;
            scene.boxes[prop * Boxes.FLOATS + 5] += z;
        }
    }

    void tell(Culler culler) {
        for (int prop = 0; prop < scene.count; prop++) {
            culler.move(prop, scene.transforms, prop * Scene.FLOATS, scene.boxes, prop * Boxes.FLOATS);
        }
    }
}
