package dev.brume.pipeline.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.brume.formats.volume.Vec3;
import dev.brume.formats.volume.Volumes;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HullTest {
    private final Random random = new Random(4);

    /** Each has ties, or too few dimensions, of a kind that breaks hulls and spheres. */
    enum Shape {
        BLOB,
        ROUND,
        LATTICE,
        CYLINDER,
        DISC,
        LINE,
        POINT;

        Vector3d point(Random random) {
            double angle = random.nextInt(24) * Math.PI / 12;
            Vector3d any = new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            return switch (this) {
                case BLOB -> any;
                case ROUND -> any.normalize();
                case LATTICE -> new Vector3d(random.nextInt(3), random.nextInt(3), random.nextInt(3));
                case CYLINDER -> new Vector3d(Math.cos(angle), random.nextInt(2), Math.sin(angle));
                case DISC -> new Vector3d(Math.cos(angle), 0, Math.sin(angle));
                case LINE -> new Vector3d(any.x, 0, 0);
                case POINT -> new Vector3d(1, 2, 3);
            };
        }
    }

    @ParameterizedTest
    @EnumSource(Shape.class)
    void sphereIsTheSmallestAndEveryVolumeHoldsEveryPoint(Shape shape) {
        for (int trial = 0; trial < 30; trial++) {
            List<Vector3d> points =
                    cloud(shape, 1 + random.nextInt(16), trial % 3 == 0 ? new Matrix4x3d() : anywhere());
            Volumes volumes = hullOf(points).fitVolumes();
            LiteralFit.assertContain(volumes, points);
            assertThat(volumes.sphere().radius()).isLessThanOrEqualTo(LiteralFit.smallestRadius(points) * 1.0001);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"BLOB", "ROUND", "LATTICE", "CYLINDER"})
    void turnedBoxIsWithinTwoPercentOfALongSearch(Shape shape) {
        for (int count : new int[] {9, 12, 16, 30, 60, 300}) {
            List<Vector3d> points = cloud(shape, count, anywhere());
            assertThat(LiteralFit.volumeOf(hullOf(points).fitVolumes().obb()))
                    .isLessThanOrEqualTo(LiteralFit.smallestBoxVolume(points, 2000, 12) * 1.02);
        }
    }

    @Test
    void tetrahedronGetsTheCubeThatLiesOnNoneOfItsFaces() {
        Matrix4x3d turn = new Matrix4x3d().rotate(LiteralFit.randomTurn(random));
        List<Vector3d> corners = new ArrayList<>();
        for (int[] corner : new int[][] {{0, 0, 0}, {1, 1, 0}, {1, 0, 1}, {0, 1, 1}}) {
            corners.add(turn.transformPosition(new Vector3d(corner[0], corner[1], corner[2])));
        }
        assertThat(LiteralFit.volumeOf(hullOf(corners).fitVolumes().obb())).isBetween(0.9999, 1.01);
    }

    @Test
    void tiltedRectangleGetsABoxOfItsOwnSidesAndNoThickness() {
        Matrix4x3d turn = new Matrix4x3d().rotate(LiteralFit.randomTurn(random)).scale(3, 0, 1);
        Vec3 half = hullOf(cloud(Shape.LATTICE, 200, turn)).fitVolumes().obb().halfExtents();
        assertThat(DoubleStream.of(half.x(), half.y(), half.z()).sorted().toArray())
                .containsExactly(new double[] {0, 1, 3}, within(1e-4));
    }

    @Test
    void uprightBoxKeepsItsAxesAndItsExactSides() {
        Volumes volumes = hullOf(cloud(Shape.LATTICE, 200, new Matrix4x3d().scale(1, 2, 3)))
                .fitVolumes();
        assertThat(volumes.aabb().min()).isEqualTo(new Vec3(0, 0, 0));
        assertThat(volumes.aabb().max()).isEqualTo(new Vec3(2, 4, 6));
        assertThat(volumes.obb().axisY()).isEqualTo(new Vec3(0, 1, 0));
        assertThat(volumes.obb().halfExtents()).isEqualTo(new Vec3(1, 2, 3));
    }

    @ParameterizedTest
    @EnumSource(Shape.class)
    void worldBoxIsTheBoxOfTheTransformedPointsUnderAnyAffineTransform(Shape shape) {
        List<Vector3d> points = cloud(shape, 500, anywhere());
        Hull hull = hullOf(points);
        for (int trial = 0; trial < 200; trial++) {
            assertWorldBoxIsTight(hull, points, trial % 2 == 0);
        }
    }

    @Test
    void cloudWithMoreCornersThanTheHullKeepsIsStillHeld() {
        List<Vector3d> points = cloud(Shape.ROUND, 300_000, new Matrix4x3d());
        Hull hull = hullOf(points);
        Volumes volumes = hull.fitVolumes();
        LiteralFit.assertContain(volumes, points);
        assertThat(volumes.sphere().radius()).isLessThan(1.0001);
        assertWorldBoxIsTight(hull, points, false);
        assertWorldBoxIsTight(hull, points, true);
    }

    @Test
    void pointThatIsNotFiniteIsRefused() {
        assertThatThrownBy(() -> new PointCloud().add(0, Float.NaN, 0)).hasMessageContaining("NaN");
    }

    private void assertWorldBoxIsTight(Hull hull, List<Vector3d> points, boolean upright) {
        float[] rows = new float[13];
        for (int i = 0; i < 12; i++) {
            boolean tilts = i == 1 || i == 4 || i == 6 || i == 9;
            rows[1 + i] = upright && tilts ? 0 : (float) random.nextGaussian() * (i % 4 == 3 ? 5000 : 1);
        }
        float[] box = new float[8];
        hull.worldBox(rows, 1, box, 2);
        for (int axis = 0; axis < 3; axis++) {
            int row = 1 + axis * 4;
            var reached = points.stream()
                    .mapToDouble(p -> p.dot(rows[row], rows[row + 1], rows[row + 2]) + rows[row + 3])
                    .summaryStatistics();
            assertThat((double) box[2 + axis]).isBetween(reached.getMin() - 0.003, reached.getMin());
            assertThat((double) box[5 + axis]).isBetween(reached.getMax(), reached.getMax() + 0.003);
        }
    }

    private Matrix4x3d anywhere() {
        return new Matrix4x3d()
                .translate(random.nextGaussian() * 20, random.nextGaussian(), random.nextGaussian())
                .rotate(LiteralFit.randomTurn(random))
                .scale(Math.exp(random.nextGaussian()), Math.exp(random.nextGaussian()), 1);
    }

    private List<Vector3d> cloud(Shape shape, int count, Matrix4x3d transform) {
        List<Vector3d> points = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Vector3d point = transform.transformPosition(shape.point(random));
            points.add(point.set((double) (float) point.x, (double) (float) point.y, (double) (float) point.z));
        }
        return points;
    }

    private static Hull hullOf(List<Vector3d> points) {
        PointCloud cloud = new PointCloud();
        points.forEach(point -> cloud.add((float) point.x, (float) point.y, (float) point.z));
        return cloud.hull();
    }
}
