package dev.brume.editor.tool.arrange;

import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.object.Items;
import dev.brume.editor.tool.object.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The handles around a selection's pivot. They have the same size on the screen at any distance. */
final class Gizmo {
    private static final double PIXELS = 88;
    private static final List<Sketch.Ink> INKS = List.of(Sketch.Ink.AXIS_X, Sketch.Ink.AXIS_Y, Sketch.Ink.AXIS_Z);
    /** An axis that points this nearly at the viewer is too short to drag along. */
    private static final double END_ON = 0.985;
    /** A plane that faces the viewer less than this is too thin to drag in. */
    private static final double EDGE_ON = 0.25;

    private static final int RING_POINTS = 64;

    private final Screen screen;
    private final Drags drags;
    private final Items items;
    private final Pivot pivot;
    private final Vector3dc viewer;
    private final double pixels;
    private final double size;

    Gizmo(Screen screen, Drags drags, Items items, Pivot pivot, double uiScale) {
        this.screen = screen;
        this.drags = drags;
        this.items = items;
        this.pivot = pivot;
        viewer = screen.towardsViewer(pivot.point());
        pixels = PIXELS * uiScale;
        size = pixels * screen.unitsPerPixel(pivot.point());
    }

    List<Handle> handles(SelectTool.Mode mode) {
        return size <= 0
                ? List.of()
                : switch (mode) {
                    case MOVE -> moving();
                    case ROTATE -> turning();
                    case SCALE -> scaling();
                };
    }

    private List<Handle> moving() {
        List<Handle> handles = new ArrayList<>();
        Matrix3d axes = new Matrix3d();
        for (int axis : planesIn(axes)) {
            handles.add(new Handle("Move", List.of(square(axes, axis)), press -> drags.inPlane(press, pivot, axis)));
        }
        for (int axis : linesIn(axes)) {
            Vector3d along = column(axes, axis);
            Vector3d across = new Vector3d(along).cross(viewer).normalize();
            List<Vector3dc> head = List.of(
                    at(along, 1.05),
                    at(along, 0.83).fma(0.07 * size, across),
                    at(along, 0.83).fma(-0.07 * size, across));
            handles.add(new Handle("Move", arm(along, head, axis), press -> drags.alongAxis(press, pivot, axis)));
        }
        return handles;
    }

    private List<Handle> turning() {
        List<Handle> handles = new ArrayList<>();
        for (int axis : items.props().isEmpty() ? List.of(1) : List.of(0, 2, 1)) {
            Vector3d normal = column(new Matrix3d(), axis);
            double facing = Math.abs(normal.dot(viewer));
            Vector3d nearest = facing > END_ON
                    ? column(new Matrix3d(), (axis + 1) % 3)
                    : new Vector3d(viewer).setComponent(axis, 0).normalize();
            // The far half of an upright ring is in the ground, and would only be in the way.
            double sweep = axis == 1 ? 360 : 180;
            List<Vector3dc> ring =
                    arc(pivot.point(), nearest, normal, axis == 1 ? size : 0.8 * size, -sweep / 2, sweep / 2);
            handles.add(new Handle(
                    "Turn",
                    List.of(new Sketch.Path(ring, Sketch.Form.BOLD, INKS.get(axis))),
                    press -> facing < EDGE_ON
                            ? drags.overRing(press, pivot, axis, nearest, size)
                            : drags.aroundRing(press, pivot, axis, size)));
        }
        return handles;
    }

    /** One item is scaled along its own axes, and several along the world's. */
    private List<Handle> scaling() {
        Matrix3d axes = items.size() > 1
                ? new Matrix3d()
                : items.props().isEmpty()
                        ? Motion.axesOf(items.markers().get(0))
                        : Motion.axesOf(items.props().get(0).placement());
        List<Handle> handles = new ArrayList<>();
        for (int axis : planesIn(axes)) {
            Vector3d weights = new Vector3d(1).setComponent(axis, 0);
            handles.add(new Handle(
                    "Scale", List.of(square(axes, axis)), press -> drags.outward(press, pivot, axes, weights)));
        }
        for (int axis : linesIn(axes)) {
            Vector3d along = column(axes, axis);
            Vector3d weights = new Vector3d().setComponent(axis, 1);
            handles.add(new Handle(
                    "Scale",
                    arm(along, screen.badge(at(along, 0.92), 0.085 * pixels, 4), axis),
                    press -> drags.outward(press, pivot, axes, weights)));
        }
        Sketch.Path hub =
                new Sketch.Path(screen.badge(pivot.point(), 0.1 * pixels, 4), Sketch.Form.SOLID, Sketch.Ink.CURSOR);
        handles.add(new Handle("Scale", List.of(hub), press -> drags.evenly(press, pivot, pixels)));
        return handles;
    }

    /** Returns points of a circle, from one angle to another in degrees, with 0 towards {@code start}. */
    static List<Vector3dc> arc(
            Vector3dc centre, Vector3dc start, Vector3dc normal, double radius, double from, double to) {
        List<Vector3dc> points = new ArrayList<>();
        for (int i = 0; i <= RING_POINTS; i++) {
            double angle = Math.toRadians(from + (to - from) * i / RING_POINTS);
            points.add(new Vector3d(start)
                    .rotateAxis(angle, normal.x(), normal.y(), normal.z())
                    .mul(radius)
                    .add(centre));
        }
        return points;
    }

    private int[] linesIn(Matrix3dc axes) {
        return IntStream.range(0, 3)
                .filter(axis -> Math.abs(column(axes, axis).dot(viewer)) < END_ON
                        && (axis != 1 || !items.props().isEmpty()))
                .toArray();
    }

    /** Returns the planes that can be dragged, each by the axis that it is square to. */
    private int[] planesIn(Matrix3dc axes) {
        return IntStream.range(0, 3)
                .filter(axis -> Math.abs(column(axes, axis).dot(viewer)) > EDGE_ON
                        && (axis == 1 || !items.props().isEmpty()))
                .toArray();
    }

    private List<Sketch.Path> arm(Vector3dc along, List<Vector3dc> head, int axis) {
        return List.of(
                new Sketch.Path(List.of(at(along, 0.2), at(along, 0.85)), Sketch.Form.BOLD, INKS.get(axis)),
                new Sketch.Path(head, Sketch.Form.SOLID, INKS.get(axis)));
    }

    private Sketch.Path square(Matrix3dc axes, int normal) {
        Vector3d first = column(axes, (normal + 1) % 3);
        Vector3d second = column(axes, (normal + 2) % 3);
        double near = 0.28;
        double far = 0.54;
        List<Vector3dc> corners = List.of(
                at(first, near).fma(near * size, second), at(first, far).fma(near * size, second),
                at(first, far).fma(far * size, second), at(first, near).fma(far * size, second));
        return new Sketch.Path(corners, Sketch.Form.FILLED, INKS.get(normal));
    }

    private Vector3d at(Vector3dc direction, double share) {
        return new Vector3d(pivot.point()).fma(share * size, direction);
    }

    private static Vector3d column(Matrix3dc axes, int axis) {
        return axes.getColumn(axis, new Vector3d());
    }
}
