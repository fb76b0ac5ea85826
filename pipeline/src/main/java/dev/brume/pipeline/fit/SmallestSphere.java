package dev.brume.pipeline.fit;

import dev.brume.formats.volume.Sphere;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the smallest enclosing sphere by pivoting: keep the at most four points that hold the sphere, add the point
 * farthest outside it, and solve those five exactly. The radius only grows, so it cannot go round in circles.
 */
final class SmallestSphere {
    private static final int MOST_PIVOTS = 500;
    private static final double CLOSE_ENOUGH = 1 + 1e-8;

    private record Ball(Vector centre, double radius, List<Vector> support) {}

    private SmallestSphere() {}

    static Sphere around(float[] points) {
        Ball ball = new Ball(Vector.at(points, 0), 0, List.of(Vector.at(points, 0)));
        for (int pivot = 0; ; pivot++) {
            Vector farthest = farthestFrom(ball.centre, points);
            double needed = farthest.minus(ball.centre).length();
            Ball grown = needed > ball.radius * CLOSE_ENOUGH && pivot < MOST_PIVOTS ? grow(ball, farthest) : ball;
            if (grown.radius <= ball.radius) {
                return new Sphere(ball.centre.toVec3(), needed);
            }
            ball = grown;
        }
    }

    private static Vector farthestFrom(Vector centre, float[] points) {
        int farthest = 0;
        double most = -1;
        for (int point = 0; point < points.length / 3; point++) {
            Vector offset = Vector.at(points, point).minus(centre);
            if (offset.dot(offset) > most) {
                most = offset.dot(offset);
                farthest = point;
            }
        }
        return Vector.at(points, farthest);
    }

    /** The smallest ball around some points is the largest that is held by any of their subsets. */
    private static Ball grow(Ball ball, Vector added) {
        Ball largest = ball;
        for (int subset = 1; subset < 1 << ball.support.size() && subset < 0b1111; subset++) {
            List<Vector> support = new ArrayList<>(List.of(added));
            for (int i = 0; i < ball.support.size(); i++) {
                if ((subset >> i & 1) != 0) {
                    support.add(ball.support.get(i));
                }
            }
            Ball held = heldBy(support);
            if (held != null && held.radius > largest.radius) {
                largest = held;
            }
        }
        return largest;
    }

    /** Returns the smallest ball through all the points, unless its centre is outside their hull. */
    private static @Nullable Ball heldBy(List<Vector> support) {
        Vector origin = support.get(0);
        Vector[] edges = new Vector[support.size() - 1];
        for (int i = 0; i < edges.length; i++) {
            edges[i] = support.get(i + 1).minus(origin);
        }
        double[] weights = circumcentreWeights(edges);
        Vector offset = new Vector(0, 0, 0);
        double originWeight = 1;
        boolean inside = true;
        for (int i = 0; i < edges.length; i++) {
            offset = offset.plus(edges[i].times(weights[i]));
            originWeight -= weights[i];
            inside &= weights[i] >= 0;
        }
        if (!(inside && originWeight >= 0)) {
            return null;
        }
        // The weighted spread equals the radius, and unlike it cannot be overstated by a badly conditioned solution.
        double spread = originWeight * offset.dot(offset);
        for (int i = 0; i < edges.length; i++) {
            Vector toPoint = edges[i].minus(offset);
            spread += weights[i] * toPoint.dot(toPoint);
        }
        return new Ball(origin.plus(offset), Math.sqrt(spread), support);
    }

    /** Solves for the sum of edges that is as far from each edge's end as from their common start. */
    private static double[] circumcentreWeights(Vector[] edges) {
        int size = edges.length;
        double[][] gram = new double[size][size];
        double[] weights = new double[size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                gram[row][column] = edges[row].dot(edges[column]);
            }
            weights[row] = gram[row][row] / 2;
        }
        for (int pivot = 0; pivot < size; pivot++) {
            for (int row = 0; row < size; row++) {
                double factor = row == pivot ? 0 : gram[row][pivot] / gram[pivot][pivot];
                for (int column = pivot; column < size; column++) {
                    gram[row][column] -= factor * gram[pivot][column];
                }
                weights[row] -= factor * weights[pivot];
            }
        }
        for (int row = 0; row < size; row++) {
            weights[row] /= gram[row][row];
        }
        return weights;
    }
}
