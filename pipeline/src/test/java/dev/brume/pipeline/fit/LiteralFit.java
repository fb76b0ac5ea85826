package dev.brume.pipeline.fit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.volume.Obb;
import dev.brume.formats.volume.Vec3;
import dev.brume.formats.volume.Volumes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Slow, plain versions of what the fitting does, which share no code with it. */
public final class LiteralFit {
    private LiteralFit() {}

    /** Tries {@code turns} random turns, climbs downhill from the best {@code climbs}, and returns the least volume. */
    public static double smallestBoxVolume(List<Vector3d> points, int turns, int climbs) {
        record Trial(Quaterniond turn, double volume) {}
        Random random = new Random(7);
        List<Trial> trials = new ArrayList<>();
        for (int i = 0; i < turns; i++) {
            Quaterniond turn = i == 0 ? new Quaterniond() : randomTurn(random);
            trials.add(new Trial(turn, boxVolume(points, turn)));
        }
        trials.sort(Comparator.comparingDouble(Trial::volume));
        double least = Double.POSITIVE_INFINITY;
        for (Trial best : trials.subList(0, climbs)) {
            for (double step = 0.2; step > 1e-5; step *= 0.98) {
                Quaterniond turn = new Quaterniond(best.turn)
                        .rotateXYZ(
                                step * random.nextGaussian(),
                                step * random.nextGaussian(),
                                step * random.nextGaussian());
                double volume = boxVolume(points, turn);
                if (volume < best.volume) {
                    best = new Trial(turn, volume);
                    step *= 1.03;
                }
            }
            least = Math.min(least, best.volume);
        }
        return least;
    }

    /** Tries the centre of every two, three and four points. */
    static double smallestRadius(List<Vector3d> points) {
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < points.size(); i++) {
            Vector3d origin = points.get(i);
            for (int j = 0; j <= i; j++) {
                Vector3d a = new Vector3d(points.get(j)).sub(origin);
                least = Math.min(least, radiusAbout(new Vector3d(a).div(2).add(origin), points));
                for (int k = 0; k < j; k++) {
                    Vector3d b = new Vector3d(points.get(k)).sub(origin);
                    least = Math.min(
                            least,
                            radiusAbout(
                                    centre(a, b, new Vector3d(a).cross(b), 0).add(origin), points));
                    for (int l = 0; l < k; l++) {
                        Vector3d c = new Vector3d(points.get(l)).sub(origin);
                        least = Math.min(
                                least,
                                radiusAbout(centre(a, b, c, c.lengthSquared()).add(origin), points));
                    }
                }
            }
        }
        return least;
    }

    /** Returns a turn drawn evenly from all turns. */
    public static Quaterniond randomTurn(Random random) {
        return new Quaterniond(
                        random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalize();
    }

    /** Returns the volume of a box. */
    public static double volumeOf(Obb box) {
        return 8
                * box.halfExtents().x()
                * box.halfExtents().y()
                * box.halfExtents().z();
    }

    /** Checks that all three volumes hold every point, and that the turned box's axes are a frame. */
    public static void assertContain(Volumes volumes, List<Vector3d> points) {
        Obb obb = volumes.obb();
        Matrix3d axes = new Matrix3d(vector(obb.axisX()), vector(obb.axisY()), vector(obb.axisZ()));
        Matrix3d intoBox = new Matrix3d(axes).transpose();
        assertThat(new Matrix3d(intoBox).mul(axes).equals(new Matrix3d(), 1e-12))
                .isTrue();
        double worst = Double.NEGATIVE_INFINITY;
        for (Vector3d point : points) {
            Vector3d inBox = intoBox.transform(new Vector3d(point).sub(vector(obb.center())));
            Vector3d outside = inBox.absolute()
                    .sub(vector(obb.halfExtents()))
                    .max(vector(volumes.aabb().min()).sub(point))
                    .max(new Vector3d(point).sub(vector(volumes.aabb().max())));
            worst = Math.max(worst, Math.max(outside.x, Math.max(outside.y, outside.z)));
            worst = Math.max(
                    worst,
                    point.distance(vector(volumes.sphere().center()))
                            - volumes.sphere().radius());
        }
        assertThat(worst)
                .as("how far a point is outside")
                .isLessThanOrEqualTo(1e-14 * volumes.sphere().radius());
    }

    /** Returns the same numbers in JOML's type. */
    public static Vector3d vector(Vec3 value) {
        return new Vector3d(value.x(), value.y(), value.z());
    }

    private static Vector3d centre(Vector3d a, Vector3d b, Vector3d c, double third) {
        return new Matrix3d(a, b, c)
                .transpose()
                .invert()
                .transform(new Vector3d(a.lengthSquared(), b.lengthSquared(), third).div(2));
    }

    private static double radiusAbout(Vector3d centre, List<Vector3d> points) {
        return centre.isFinite()
                ? points.stream().mapToDouble(centre::distance).max().orElseThrow()
                : Double.POSITIVE_INFINITY;
    }

    private static double boxVolume(List<Vector3d> points, Quaterniond turn) {
        Matrix3d matrix = new Matrix3d().set(turn);
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        Vector3d turned = new Vector3d();
        for (Vector3d point : points) {
            matrix.transform(point, turned);
            low.min(turned);
            high.max(turned);
        }
        return (high.x - low.x) * (high.y - low.y) * (high.z - low.z);
    }
}
