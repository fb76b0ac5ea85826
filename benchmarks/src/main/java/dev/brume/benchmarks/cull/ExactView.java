package dev.brume.benchmarks.cull;

import dev.brume.formats.prop.Props;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/**
 * Tells which solids truly reach into a frustum, with no bounding volume. A point is in both if it lies behind the
 * planes of both, so a beam is tested by clipping its faces, and a ball by its distance from the frustum's faces.
 */
final class ExactView {
    /** Larger than any scene. */
    private static final double FAR = 1e5;

    private final List<Vector4d> planes = new ArrayList<>();
    private final List<List<Vector3d>> faces = new ArrayList<>();

    ExactView(float[] viewProjection) {
        Matrix4d matrix = new Matrix4d().set(viewProjection);
        for (int i = 0; i < 6; i++) {
            planes.add(matrix.frustumPlane(i, new Vector4d()));
        }
        planes.forEach(plane -> faces.add(face(plane, planes)));
    }

    BitSet onScreen(PropShape shape, Props props) {
        BitSet seen = new BitSet();
        float[] m = props.transforms();
        for (int prop = 0; prop < props.count(); prop++) {
            int at = prop * Scene.FLOATS;
            Vector3d centre = new Vector3d(m[at + 3], m[at + 7], m[at + 11]);
            double radius = shape.volumes.sphere().radius() * Vector3d.length(m[at], m[at + 4], m[at + 8]);
            double inside = Double.POSITIVE_INFINITY;
            for (Vector4d plane : planes) {
                inside = Math.min(inside, distance(plane, centre));
            }
            if (inside >= 0 || inside < -radius) {
                seen.set(prop, inside >= 0);
            } else {
                seen.set(prop, shape.isBall ? reachesAFace(centre, radius) : beamIsCut(shape, m, at, centre));
            }
        }
        return seen;
    }

    /** A solid whose centre is outside is on screen just if some of a face of the frustum is inside it. */
    private boolean beamIsCut(PropShape shape, float[] m, int at, Vector3d centre) {
        double[] half = {shape.half.x(), shape.half.y(), shape.half.z()};
        List<Vector4d> sides = new ArrayList<>();
        for (int axis = 0; axis < 3; axis++) {
            Vector3d normal = new Vector3d(m[at + axis], m[at + 4 + axis], m[at + 8 + axis]);
            double reach = half[axis] * normal.length();
            normal.normalize();
            sides.add(new Vector4d(normal, reach - normal.dot(centre)));
            sides.add(new Vector4d(normal.negate(), reach - normal.dot(centre)));
        }
        return faces.stream().anyMatch(face -> !clipped(face, sides).isEmpty());
    }

    private boolean reachesAFace(Vector3d centre, double radius) {
        for (int i = 0; i < 6; i++) {
            Vector4d plane = planes.get(i);
            double gap = distance(plane, centre);
            Vector3d foot = new Vector3d(plane.x, plane.y, plane.z).mul(-gap).add(centre);
            if (Math.abs(gap) <= radius && planes.stream().allMatch(other -> distance(other, foot) > -1e-9)) {
                return true;
            }
            List<Vector3d> face = faces.get(i);
            for (int corner = 0; corner < face.size(); corner++) {
                Vector3d from = face.get(corner);
                Vector3d edge = new Vector3d(face.get((corner + 1) % face.size())).sub(from);
                double along = new Vector3d(centre).sub(from).dot(edge) / edge.lengthSquared();
                if (edge.mul(Math.max(0, Math.min(1, along))).add(from).distance(centre) <= radius) {
                    return true;
                }
            }
        }
        return false;
    }

    private static List<Vector3d> face(Vector4d plane, List<Vector4d> planes) {
        Vector3d normal = new Vector3d(plane.x, plane.y, plane.z);
        Vector3d across = new Vector3d(normal).cross(0.3, 0.5, 0.7).normalize(FAR);
        List<Vector3d> square = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            square.add(new Vector3d(normal).mul(-plane.w).add(across));
            across.cross(normal);
        }
        return clipped(
                square, planes.stream().filter(other -> !other.equals(plane)).toList());
    }

    private static List<Vector3d> clipped(List<Vector3d> polygon, List<Vector4d> planes) {
        for (Vector4d plane : planes) {
            List<Vector3d> kept = new ArrayList<>();
            for (int i = 0; i < polygon.size(); i++) {
                Vector3d next = polygon.get((i + 1) % polygon.size());
                double here = distance(plane, polygon.get(i));
                double there = distance(plane, next);
                if (here >= 0) {
                    kept.add(polygon.get(i));
                }
                if (here * there < 0) {
                    kept.add(new Vector3d(polygon.get(i)).lerp(next, here / (here - there)));
                }
            }
            polygon = kept;
        }
        return polygon;
    }

    private static double distance(Vector4d plane, Vector3d point) {
        return plane.x * point.x + plane.y * point.y + plane.z * point.z + plane.w;
    }
}
