package dev.brume.editor.tool.arrange;

import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.object.Items;
import dev.brume.editor.tool.object.Mirror;
import dev.brume.editor.tool.object.Screen;
import dev.brume.editor.tool.object.Snapping;
import dev.brume.editor.view.GroundPicker;
import dev.brume.editor.view.Ray;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.Placement;
import dev.brume.runtime.terrain.Ground;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** How each kind of handle turns the pointer's path into a motion. */
final class Drags {
    private static final double SCALE_STEP = 0.05;
    private static final double LARGEST_FACTOR = 100;

    private final Workspace workspace;
    private final Snapping snapping;
    private final Vector3dc anchor;

    /** Moves put the first of {@code items} on the grid, and keep it on the map. */
    Drags(Workspace workspace, Snapping snapping, Items items) {
        this.workspace = workspace;
        this.snapping = snapping;
        if (items.props().isEmpty()) {
            anchor = new Vector3d(
                    items.markers().get(0).x(), 0, items.markers().get(0).z());
        } else {
            Placement at = items.props().get(0).placement();
            anchor = new Vector3d(at.x(), at.y(), at.z());
        }
    }

    /** The point that was grabbed stays under the pointer, as high above the ground as it was. */
    Handle.Drag overGround(Vector3dc grabbed) {
        Ground ground = workspace.preview().level().ground();
        double height = grabbed.y() - ground.heightAt(grabbed.x(), grabbed.z());
        return pointer -> {
            Ray lowered = new Ray(
                    new Vector3d(pointer.ray().origin()).sub(0, height, 0),
                    pointer.ray().direction());
            Vector3d to = lowered.at(GroundPicker.distance(
                    ground, lowered, 1.5 * workspace.camera().far()));
            return shift(to.sub(grabbed), new Vector3d(1, 0, 1), pointer);
        };
    }

    Handle.Drag alongAxis(Pointer press, Pivot pivot, int axis) {
        Vector3d along = unit(axis);
        double from = nearestAlong(press, pivot.point(), along);
        return guided(pivot, pointer -> {
            double distance = nearestAlong(pointer, pivot.point(), along) - from;
            return Double.isNaN(distance) ? null : shift(new Vector3d(along).mul(distance), along, pointer);
        });
    }

    Handle.Drag inPlane(Pointer press, Pivot pivot, int normal) {
        Vector3d from = onPlane(press, pivot, normal);
        return guided(pivot, pointer -> {
            Vector3d by = onPlane(pointer, pivot, normal).sub(from);
            return by.isFinite() ? shift(by, new Vector3d(1).setComponent(normal, 0), pointer) : null;
        });
    }

    Handle.Drag aroundRing(Pointer press, Pivot pivot, int axis, double radius) {
        Vector3d from = onPlane(press, pivot, axis);
        return turning(
                pivot,
                axis,
                new Vector3d(from).normalize(),
                radius,
                pointer -> from.angleSigned(onPlane(pointer, pivot, axis), unit(axis)));
    }

    /** A ring that is seen edge on is rolled like a wheel, by its nearest point. */
    Handle.Drag overRing(Pointer press, Pivot pivot, int axis, Vector3dc nearest, double radius) {
        Vector3d tangent = unit(axis).cross(nearest);
        double from = nearestAlong(press, pivot.point(), tangent);
        return turning(
                pivot,
                axis,
                nearest,
                radius,
                pointer -> (nearestAlong(pointer, pivot.point(), tangent) - from) / radius);
    }

    /** Scales the axes whose weight is 1 by how much further from the pivot the pointer is. */
    Handle.Drag outward(Pointer press, Pivot pivot, Matrix3dc axes, Vector3dc weights) {
        Vector2d centre = new Screen(workspace.camera()).of(pivot.point());
        Vector2d from = new Vector2d(press.screenX(), press.screenY()).sub(centre);
        return pointer -> {
            double factor = new Vector2d(pointer.screenX(), pointer.screenY())
                            .sub(centre)
                            .dot(from)
                    / Math.max(1, from.lengthSquared());
            return new Motion.Stretch(pivot, axes, new Vector3d(1).fma(stepped(factor, pointer) - 1, weights));
        };
    }

    /** Doubles the size for every so many pixels to the right or up. */
    Handle.Drag evenly(Pointer press, Pivot pivot, double pixels) {
        return pointer -> {
            double travel = pointer.screenX() - press.screenX() + press.screenY() - pointer.screenY();
            return new Motion.Stretch(
                    pivot, new Matrix3d(), new Vector3d(stepped(Math.pow(2, travel / pixels), pointer)));
        };
    }

    private Motion shift(Vector3dc by, Vector3dc free, Pointer pointer) {
        Vector3d to = new Vector3d(anchor).add(by);
        Vector2d size = Mirror.sizeOf(workspace.map());
        to.set(
                Math.max(
                        Math.min(0, anchor.x()),
                        Math.min(Math.max(size.x, anchor.x()), snapping.length(to.x, pointer.control()))),
                snapping.length(to.y, pointer.control()),
                Math.max(
                        Math.min(0, anchor.z()),
                        Math.min(Math.max(size.y, anchor.z()), snapping.length(to.z, pointer.control()))));
        return new Motion.Shift(to.sub(anchor).mul(free));
    }

    private static Handle.Drag guided(Pivot pivot, Handle.Drag drag) {
        return new Handle.Drag() {
            @Override
            public @Nullable Motion follow(Pointer pointer) {
                return drag.follow(pointer);
            }

            @Override
            public void sketch(Sketch sketch, Motion motion) {
                if (motion instanceof Motion.Shift shift) {
                    sketch.path(
                            List.of(pivot.point(), new Vector3d(pivot.point()).add(shift.by())),
                            Sketch.Form.LINE,
                            Sketch.Ink.CURSOR);
                }
            }
        };
    }

    private Handle.Drag turning(
            Pivot pivot, int axis, Vector3dc start, double radius, ToDoubleFunction<Pointer> radians) {
        return new Handle.Drag() {
            @Override
            public @Nullable Motion follow(Pointer pointer) {
                double degrees = Math.toDegrees(radians.applyAsDouble(pointer));
                return Double.isNaN(degrees)
                        ? null
                        : new Motion.Turn(pivot, axis, snapping.degrees(degrees, pointer.control()));
            }

            @Override
            public void sketch(Sketch sketch, Motion motion) {
                if (motion instanceof Motion.Turn turn) {
                    List<Vector3dc> wedge =
                            Gizmo.arc(pivot.point(), start, unit(axis), radius, 0, turn.degrees() % 360);
                    wedge.add(pivot.point());
                    sketch.path(wedge, Sketch.Form.FILLED, Sketch.Ink.HOVER);
                }
            }
        };
    }

    private static double stepped(double factor, Pointer pointer) {
        double rounded = pointer.control() ? factor : Math.round(factor / SCALE_STEP) / (1 / SCALE_STEP);
        return Math.max(SCALE_STEP, Math.min(LARGEST_FACTOR, rounded));
    }

    /** Returns how far along a line it comes nearest to the pointer's ray, or not a number if that is out of view. */
    private double nearestAlong(Pointer pointer, Vector3dc origin, Vector3dc direction) {
        Vector3d toEye = new Vector3d(pointer.ray().origin()).sub(origin);
        double slant = direction.dot(pointer.ray().direction());
        double along = (toEye.dot(direction) - slant * toEye.dot(pointer.ray().direction())) / (1 - slant * slant);
        return isInView(along * slant - toEye.dot(pointer.ray().direction())) ? along : Double.NaN;
    }

    /** Returns the way from the pivot to where the pointer's ray meets a plane through it; not finite if out of view. */
    private Vector3d onPlane(Pointer pointer, Pivot pivot, int normal) {
        Ray ray = pointer.ray();
        double distance = (pivot.point().get(normal) - ray.origin().get(normal))
                / ray.direction().get(normal);
        return ray.at(isInView(distance) ? distance : Double.NaN).sub(pivot.point());
    }

    private boolean isInView(double distance) {
        return distance > 0 && distance < 2 * workspace.camera().far();
    }

    private static Vector3d unit(int axis) {
        return new Vector3d().setComponent(axis, 1);
    }
}
