package dev.brume.runtime.cull;

import dev.brume.formats.Limits;
import dev.brume.formats.volume.Volumes;
import java.util.Arrays;

/** The shape and draw distance of each model. */
final class Models {
    private ModelShape[] shapes = new ModelShape[8];
    private float[] distances = new float[8];
    private int count;
    private float shortest = Float.POSITIVE_INFINITY;
    private float longest;
    private int revision;

    int count() {
        return count;
    }

    int check(int model) {
        if (count == 0) {
            throw new IllegalArgumentException("the model is " + model + ", but there are none; call addModel first");
        }
        return Limits.checkRange("the model", model, 0, count - 1);
    }

    int add(Volumes volumes, double drawDistance) {
        float distance = roundedUp(drawDistance);
        if (count == shapes.length) {
            shapes = Arrays.copyOf(shapes, 2 * count);
            distances = Arrays.copyOf(distances, 2 * count);
        }
        shapes[count] = new ModelShape(volumes);
        distances[count] = distance;
        include(distance);
        return count++;
    }

    ModelShape shape(int model) {
        return shapes[model];
    }

    float drawDistance(int model) {
        return distances[model];
    }

    void setDrawDistance(int model, double drawDistance) {
        float distance = roundedUp(drawDistance);
        if (distance != distances[check(model)]) {
            distances[model] = distance;
            revision++;
            shortest = Float.POSITIVE_INFINITY;
            longest = 0;
            for (int each = 0; each < count; each++) {
                include(distances[each]);
            }
        }
    }

    float shortestDrawDistance() {
        return shortest;
    }

    float longestDrawDistance() {
        return longest;
    }

    /** Returns a number that changes whenever the draw distance of a model does. */
    int revision() {
        return revision;
    }

    private void include(float distance) {
        shortest = Math.min(shortest, distance);
        longest = Math.max(longest, distance);
    }

    private static float roundedUp(double distance) {
        float rounded = (float) Region.checkDistance("the draw distance", distance);
        return rounded < distance ? Math.nextUp(rounded) : rounded;
    }
}
