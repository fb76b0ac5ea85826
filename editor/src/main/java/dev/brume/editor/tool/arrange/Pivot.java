package dev.brume.editor.tool.arrange;

import dev.brume.editor.tool.object.Items;
import dev.brume.editor.tool.object.Markers;
import dev.brume.formats.level.Marker;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.runtime.terrain.Ground;
import org.joml.Matrix3dc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The common centre of some items: their mean position, which a turn about it keeps, at the height of the lowest.
 *
 * @param lift the least offset above the ground among the grounded props
 */
record Pivot(Vector3dc point, double lift) {
    static Pivot of(Items items, Ground ground) {
        Vector2d sum = new Vector2d();
        double lowest = Double.POSITIVE_INFINITY;
        double lift = Double.POSITIVE_INFINITY;
        for (Prop prop : items.props()) {
            Placement at = prop.placement();
            sum.add(at.x(), at.z());
            if (at.grounded()) {
                lift = Math.min(lift, at.y());
            } else {
                lowest = Math.min(lowest, at.y());
            }
        }
        for (Marker marker : items.markers()) {
            sum.add(Markers.centre(marker));
            lift = Math.min(lift, 0);
        }
        sum.div(items.size());
        double y = Math.min(lowest, lift + ground.heightAt(sum.x, sum.y));
        return new Pivot(new Vector3d(sum.x, y, sum.y), Double.isFinite(lift) ? lift : 0);
    }

    /** Returns this pivot over another point of the ground. */
    Pivot movedTo(double x, double z) {
        return new Pivot(new Vector3d(x, point.y(), z), lift);
    }

    /** Returns the way from here to a prop. A grounded prop's height counts from the ground, as if that were level. */
    Vector3d offsetOf(Placement at) {
        return new Vector3d(at.x() - point.x(), at.y() - base(at), at.z() - point.z());
    }

    /** The inverse of {@link #offsetOf}, for a prop that is grounded as {@code at} is. */
    Vector3d positionOf(Vector3dc offset, Placement at) {
        return new Vector3d(offset).add(point.x(), base(at), point.z());
    }

    /** Returns a marker whose centre is moved as its offset from here is by a matrix. */
    Marker carried(Marker reshaped, Marker before, Matrix3dc matrix) {
        Vector2d centre = Markers.centre(before);
        Vector3d offset = matrix.transform(new Vector3d(centre.x - point.x(), 0, centre.y - point.z()));
        return Markers.centredOn(reshaped, new Vector2d(offset.x + point.x(), offset.z + point.z()));
    }

    private double base(Placement at) {
        return at.grounded() ? lift : point.y();
    }
}
