package dev.brume.editor.tool.prop;

import dev.brume.editor.tool.object.Angles;
import dev.brume.formats.mesh.Mesh;
import dev.brume.pipeline.bake.BakedProp;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;

/** Lays copies of one prop end to end along its model's long side. */
final class WallRow {
    private static final int MOST_PIECES = 2_000;
    /** A cut at eye height that is shorter than this share of the model is a trunk or a post, and no wall. */
    private static final double LEAST_WALL_SHARE = 0.6;
    /** Positions are saved to four decimals; a slanted row overlaps by more than that can open up. */
    private static final double SLANT_OVERLAP = 0.002;

    private final Prop pattern;
    private final boolean alongX;
    private final double length;
    /** From the prop's origin to the middle of its length, before it is turned. */
    private final Vector3d middle;

    /** Where a row goes: so many pieces from a point, with the model's long side turned by {@code yaw} from east. */
    record Course(Vector2dc start, double yaw, int pieces) {}

    /** Measures a prop, whose position and turn do not matter. */
    WallRow(LiveLevel level, Prop pattern) {
        this.pattern = pattern;
        Placement from = pattern.placement();
        List<BakedProp> parts = level.preview(pattern.withPlacement(
                new Placement(0, 0, 0, false, 0, 0, 0, from.scaleX(), from.scaleY(), from.scaleZ())));
        Extent x = new Extent();
        Extent z = new Extent();
        for (BakedProp part : parts) {
            x.include(part.box()[0]).include(part.box()[3]);
            z.include(part.box()[2]).include(part.box()[5]);
        }
        alongX = x.size() >= z.size() - SLANT_OVERLAP;
        Extent whole = alongX ? x : z;
        Extent cut = new Extent();
        double eye = level.map().settings().eyeHeight();
        parts.forEach(part -> includeCut(level.mesh(part.model()), part.transform(), alongX ? 0 : 2, eye, cut));
        Extent span = cut.size() >= LEAST_WALL_SHARE * whole.size() ? cut : whole;
        length = Math.max(0.01, Math.floor(span.size() * 1000 + 0.01) / 1000);
        middle = alongX ? new Vector3d(span.middle(), 0, z.middle()) : new Vector3d(x.middle(), 0, span.middle());
    }

    /** Returns the row that comes nearest to covering a distance. It has no pieces if that is under half of one. */
    Course course(Vector2dc start, double yaw, double distance) {
        return new Course(start, yaw, (int) Math.min(MOST_PIECES, Math.round(distance / length)));
    }

    List<Prop> props(Course course) {
        Placement from = pattern.placement();
        double yaw = Angles.wrapped(course.yaw + (alongX ? 0 : 90));
        Vector3d offset = new Vector3d(middle).rotateY(Math.toRadians(yaw));
        List<Prop> props = new ArrayList<>();
        for (int i = 0; i < course.pieces; i++) {
            Vector2d at = along(course, i + 0.5).sub(offset.x, offset.z);
            Placement placement = new Placement(
                    at.x, from.y(), at.y, from.grounded(), yaw, 0, 0, from.scaleX(), from.scaleY(), from.scaleZ());
            props.add(new Prop(Ids.nextLong(), pattern.model(), placement, pattern.details()));
        }
        return props;
    }

    Vector2d end(Course course) {
        return along(course, course.pieces);
    }

    private Vector2d along(Course course, double pieces) {
        double distance = pieces * (course.yaw % 90 == 0 ? length : length - SLANT_OVERLAP);
        double yaw = Math.toRadians(course.yaw);
        return new Vector2d(StrictMath.cos(yaw), -StrictMath.sin(yaw))
                .mul(distance)
                .add(course.start);
    }

    /** A plinth or a cornice may reach further than the wall does at eye height, where sight would pass. */
    private static void includeCut(Mesh mesh, float[] scaling, int axis, double height, Extent cut) {
        float[] vertices = mesh.vertices();
        int[] indices = mesh.indices();
        for (int i = 0; i < indices.length; i++) {
            int from = indices[i] * Mesh.STRIDE;
            int to = indices[i % 3 == 2 ? i - 2 : i + 1] * Mesh.STRIDE;
            double fromAbove = vertices[from + 1] * scaling[5] - height;
            double toAbove = vertices[to + 1] * scaling[5] - height;
            if ((fromAbove > 0) != (toAbove > 0)) {
                double share = fromAbove / (fromAbove - toAbove);
                cut.include((vertices[from + axis] * (1 - share) + vertices[to + axis] * share) * scaling[5 * axis]);
            }
        }
    }

    private static final class Extent {
        private double min = Double.POSITIVE_INFINITY;
        private double max = Double.NEGATIVE_INFINITY;

        Extent include(double value) {
            min = Math.min(min, value);
            max = Math.max(max, value);
            return this;
        }

        double size() {
            return Math.max(0, max - min);
        }

        double middle() {
            return min <= max ? (min + max) / 2 : 0;
        }
    }
}
