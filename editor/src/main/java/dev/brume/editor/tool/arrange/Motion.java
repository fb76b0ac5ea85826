package dev.brume.editor.tool.arrange;

import dev.brume.editor.tool.object.Angles;
import dev.brume.editor.tool.object.Change;
import dev.brume.editor.tool.object.Markers;
import dev.brume.formats.level.Marker;
import dev.brume.pipeline.map.Placement;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One way to move the selection, as a value, so that a drag redoes the map only when it differs. */
sealed interface Motion {
    /** Returns what it does: {@link Change#NONE} when it goes nowhere, which leaves even the rounding alone. */
    Change change();

    /** Returns how far it goes, to show beside the pointer. */
    String label();

    /** Returns the axes of a prop in the world, as columns. */
    static Matrix3d axesOf(Placement at) {
        return new Matrix3d()
                .rotationYXZ(Math.toRadians(at.yaw()), Math.toRadians(at.pitch()), Math.toRadians(at.roll()));
    }

    /** Returns the axes of a marker in the world, as columns. */
    static Matrix3d axesOf(Marker marker) {
        return new Matrix3d().rotationY(Math.toRadians(-marker.rotation()));
    }

    /** A move. Markers lie on the ground, and so ignore its height. */
    record Shift(Vector3dc by) implements Motion {
        @Override
        public Change change() {
            return by.length() < 1e-6
                    ? Change.NONE
                    : Change.placing(
                            at -> new Placement(
                                    at.x() + by.x(),
                                    at.y() + by.y(),
                                    at.z() + by.z(),
                                    at.grounded(),
                                    at.yaw(),
                                    at.pitch(),
                                    at.roll(),
                                    at.scaleX(),
                                    at.scaleY(),
                                    at.scaleZ()),
                            marker -> Markers.placed(
                                    marker, new Vector2d(marker.x() + by.x(), marker.z() + by.z()), marker.rotation()));
        }

        @Override
        public String label() {
            return IntStream.range(0, 3)
                    .filter(axis -> Math.abs(by.get(axis)) >= 0.005)
                    .mapToObj(axis -> String.format(Locale.ROOT, "%c %+.2f", "XYZ".charAt(axis), by.get(axis)))
                    .collect(Collectors.joining("  "));
        }
    }

    /** A turn about the world's X, Y or Z, counter-clockwise seen from its positive end. Markers do not tilt. */
    record Turn(Pivot pivot, int axis, double degrees) implements Motion {
        @Override
        public Change change() {
            Matrix3d turn = new Matrix3d().rotation(Math.toRadians(degrees), new Vector3d().setComponent(axis, 1));
            return degrees % 360 == 0
                    ? Change.NONE
                    : Change.placing(
                            at -> turned(at, turn),
                            marker -> axis != 1
                                    ? marker
                                    : pivot.carried(
                                            Markers.placed(
                                                    marker,
                                                    new Vector2d(),
                                                    Angles.wrapped(marker.rotation() - degrees)),
                                            marker,
                                            turn));
        }

        @Override
        public String label() {
            return String.format(Locale.ROOT, "%.0f°", degrees);
        }

        private Placement turned(Placement at, Matrix3dc turn) {
            Vector3d to = pivot.positionOf(turn.transform(pivot.offsetOf(at)), at);
            Vector3d angles = axis == 1
                    ? new Vector3d(at.pitch(), Angles.wrapped(at.yaw() + degrees), at.roll())
                    : pitchYawRoll(new Matrix3d(turn).mul(axesOf(at)));
            return new Placement(
                    to.x,
                    to.y,
                    to.z,
                    at.grounded(),
                    angles.y,
                    angles.x,
                    angles.z,
                    at.scaleX(),
                    at.scaleY(),
                    at.scaleZ());
        }

        /** Pitched straight up or down, yaw and roll turn about one axis, and the yaw takes all of it. */
        private static Vector3d pitchYawRoll(Matrix3d axes) {
            double level = Math.hypot(axes.m20, axes.m22);
            double pitch = Math.atan2(-axes.m21, level);
            Vector3d radians = level < 1e-6
                    ? new Vector3d(pitch, Math.atan2(-axes.m02, axes.m00), 0)
                    : new Vector3d(pitch, Math.atan2(axes.m20, axes.m22), Math.atan2(axes.m01, axes.m11));
            return radians.mul(180 / Math.PI);
        }
    }

    /** A scaling along three axes. Nothing can be sheared, so an item's own axes take the factors of the nearest. */
    record Stretch(Pivot pivot, Matrix3dc axes, Vector3dc factors) implements Motion {
        private static final double SMALLEST = 0.001;
        private static final double LARGEST = 10_000;

        @Override
        public Change change() {
            Matrix3d stretch = new Matrix3d(axes).scale(factors).mul(new Matrix3d(axes).transpose());
            return factors.equals(1, 1, 1)
                    ? Change.NONE
                    : Change.placing(at -> stretched(at, stretch), marker -> stretched(marker, stretch));
        }

        @Override
        public String label() {
            return String.format(
                    Locale.ROOT,
                    "× %.2f",
                    factors.get(new Vector3d(factors).sub(1, 1, 1).maxComponent()));
        }

        private Placement stretched(Placement at, Matrix3dc stretch) {
            Vector3d to = pivot.positionOf(stretch.transform(pivot.offsetOf(at)), at);
            Vector3d own = factorsAlong(axesOf(at));
            return new Placement(
                    to.x,
                    to.y,
                    to.z,
                    at.grounded(),
                    at.yaw(),
                    at.pitch(),
                    at.roll(),
                    scaled(at.scaleX(), own.x),
                    scaled(at.scaleY(), own.y),
                    scaled(at.scaleZ(), own.z));
        }

        private Marker stretched(Marker marker, Matrix3dc stretch) {
            Vector3d own = factorsAlong(axesOf(marker));
            Marker sized = Markers.reshaped(
                    marker,
                    new Vector2d(),
                    marker.rotation(),
                    marker.width() * own.x,
                    marker.depth() * own.z,
                    marker.points().stream()
                            .map(point -> new Marker.Point(point.x() * own.x, point.z() * own.z))
                            .toList());
            return pivot.carried(sized, marker, stretch);
        }

        private Vector3d factorsAlong(Matrix3dc own) {
            Vector3d along = new Vector3d();
            for (int axis = 0; axis < 3; axis++) {
                int nearest = axes.transformTranspose(own.getColumn(axis, new Vector3d()))
                        .maxComponent();
                along.setComponent(axis, factors.get(nearest));
            }
            return along;
        }

        private static double scaled(double scale, double factor) {
            return factor == 1
                    ? scale
                    : Math.copySign(Math.max(SMALLEST, Math.min(LARGEST, Math.abs(scale) * factor)), scale);
        }
    }

    /** A new place and size for one marker. */
    record Reshape(Marker from, Marker to) implements Motion {
        @Override
        public Change change() {
            return to.equals(from)
                    ? Change.NONE
                    : new Change(
                            prop -> prop,
                            marker -> Markers.reshaped(
                                    marker,
                                    new Vector2d(to.x(), to.z()),
                                    to.rotation(),
                                    to.width(),
                                    to.depth(),
                                    to.points()));
        }

        @Override
        public String label() {
            return Markers.isBoxed(to) ? String.format(Locale.ROOT, "%.2f × %.2f", to.width(), to.depth()) : "";
        }
    }
}
