package dev.brume.formats.volume;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CullTreeTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 7, 8, 9, 63, 64, 65, 511, 512, 513, 4097, 20_000})
    void everyBoxIsPlacedOnceAndEveryNodeFitsItsProps(int count) {
        float[] boxes = randomBoxes(count);
        CullTree.Built built = CullTree.build(boxes);
        CullTree tree = built.tree();

        assertThat(IntStream.of(built.order()).sorted().toArray())
                .isEqualTo(IntStream.range(0, count).toArray());
        for (int place = 0; place < count; place++) {
            assertThat(tree.box(place)).isEqualTo(Boxes.toAabb(boxes, built.order()[place] * 6));
        }
        assertThat(tree.count(tree.rootLevel())).isEqualTo(Math.min(count, 1));
        for (int level = 1; level <= tree.rootLevel(); level++) {
            float[] expected = new float[tree.boxes(level).length];
            for (int value = 0; value < count * 6; value++) {
                int at = value / 6 / CullTree.span(level) * 6 + value % 6;
                float own = tree.boxes(0)[value];
                boolean first = value / 6 % CullTree.span(level) == 0;
                expected[at] = first ? own : value % 6 < 3 ? Math.min(expected[at], own) : Math.max(expected[at], own);
            }
            assertThat(tree.boxes(level)).isEqualTo(expected);
        }
    }

    @Test
    void leavesOfEvenlyScatteredPointsHardlyOverlap() {
        float[] boxes = randomBoxes(20_000);
        for (int at = 0; at < boxes.length; at += 6) {
            System.arraycopy(boxes, at, boxes, at + 3, 3);
        }
        CullTree tree = CullTree.build(boxes).tree();
        float[] leaves = tree.boxes(1);
        double area = 0;
        double perimeter = 0;
        for (int at = 0; at < tree.count(1) * 6; at += 6) {
            area += (leaves[at + 3] - leaves[at]) * (leaves[at + 5] - leaves[at + 2]);
            perimeter += 2 * (leaves[at + 3] - leaves[at] + leaves[at + 5] - leaves[at + 2]);
        }
        assertThat(area).isLessThan(1000 * 1000);
        assertThat(perimeter / tree.count(1)).as("squares would give 80").isLessThan(80);
    }

    @Test
    void boxesThatAreAllEqualOrHugeAreBuilt() {
        float[] boxes = new float[6 * 50_000];
        boxes[0] = -Float.MAX_VALUE;
        boxes[9] = Float.MAX_VALUE;
        CullTree tree = CullTree.build(boxes).tree();

        assertThat(Arrays.copyOf(tree.boxes(tree.rootLevel()), 6))
                .containsExactly(-Float.MAX_VALUE, 0, 0, Float.MAX_VALUE, 0, 0);
    }

    @Test
    void aBoxThatIsInsideOutOrNotFiniteIsRefusedByNumber() {
        for (float bad : new float[] {Float.NaN, Float.POSITIVE_INFINITY, -1}) {
            float[] boxes = new float[18];
            boxes[10] = bad;
            assertThatThrownBy(() -> CullTree.build(boxes))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContainingAll("prop 1 ", String.valueOf(bad));
        }
        assertThatThrownBy(() -> CullTree.build(new float[7])).hasMessageContaining("7 values");
    }

    static float[] randomBoxes(int count) {
        Random random = new Random(count);
        float[] boxes = new float[count * 6];
        for (int at = 0; at < boxes.length; at += 6) {
            for (int axis = 0; axis < 3; axis++) {
                boxes[at + axis] = (random.nextFloat() - 0.5f) * (axis == 1 ? 2 : 1000);
                boxes[at + axis + 3] = boxes[at + axis] + 5 * random.nextFloat();
            }
        }
        return boxes;
    }
}
