package dev.brume.benchmarks.cull;

import dev.brume.formats.volume.Boxes;
import dev.brume.formats.volume.CullTree;
import java.util.stream.IntStream;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector4f;

/**
 * JOML's {@code intersectAab} with plane masks, on Brume's tree, copying whole ranges for nodes that lie inside. JOML
 * takes a mask but does not say which planes a node crosses, so that is found here from JOML's own planes.
 */
final class JomlTree implements Flight.Side {
    private static final int ALL_PLANES = 0b111111;

    private final CullTree tree;
    private final int[] numbers;
    private final int[] ids;
    private final Matrix4f matrix = new Matrix4f();
    private final FrustumIntersection frustum = new FrustumIntersection();
    private final Vector4f[] planes =
            IntStream.range(0, 6).mapToObj(i -> new Vector4f()).toArray(Vector4f[]::new);
    private int count;

    JomlTree(CullTree tree) {
        this.tree = tree;
        numbers = IntStream.range(0, tree.count()).toArray();
        ids = new int[tree.count()];
    }

    @Override
    public int cull(float[] viewProjection) {
        frustum.set(matrix.set(viewProjection), false);
        for (int plane = 0; plane < 6; plane++) {
            matrix.frustumPlane(plane, planes[plane]);
        }
        count = 0;
        visitChildren(tree.rootLevel(), 0, ALL_PLANES);
        return count;
    }

    @Override
    public int id(int index) {
        return ids[index];
    }

    private void visitChildren(int level, int node, int mask) {
        float[] b = tree.boxes(level - 1);
        int span = CullTree.span(level - 1);
        int end = Math.min((node + 1) * CullTree.WIDTH, tree.count(level - 1));
        for (int child = node * CullTree.WIDTH; child < end; child++) {
            int at = child * Boxes.FLOATS;
            int result = frustum.intersectAab(b[at], b[at + 1], b[at + 2], b[at + 3], b[at + 4], b[at + 5], mask);
            if (result == FrustumIntersection.INSIDE) {
                int length = Math.min(span, tree.count() - child * span);
                System.arraycopy(numbers, child * span, ids, count, length);
                count += length;
            } else if (result == FrustumIntersection.INTERSECT && level == 2) {
                visitProps(child, crossed(b, at, mask));
            } else if (result == FrustumIntersection.INTERSECT) {
                visitChildren(level - 1, child, crossed(b, at, mask));
            }
        }
    }

    private void visitProps(int leaf, int mask) {
        float[] b = tree.boxes(0);
        int end = Math.min((leaf + 1) * CullTree.WIDTH, tree.count());
        for (int id = leaf * CullTree.WIDTH; id < end; id++) {
            int at = id * Boxes.FLOATS;
            if (frustum.intersectAab(b[at], b[at + 1], b[at + 2], b[at + 3], b[at + 4], b[at + 5], mask) < 0) {
                ids[count++] = id;
            }
        }
    }

    private int crossed(float[] b, int at, int mask) {
        int crossed = 0;
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            Vector4f plane = planes[Integer.numberOfTrailingZeros(rest)];
            float outermost = plane.x * b[plane.x < 0 ? at + 3 : at]
                    + plane.y * b[plane.y < 0 ? at + 4 : at + 1]
                    + plane.z * b[plane.z < 0 ? at + 5 : at + 2];
            crossed |= outermost < -plane.w ? Integer.lowestOneBit(rest) : 0;
        }
        return crossed;
    }
}
