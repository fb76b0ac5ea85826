package dev.brume.formats.volume;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.formats.FormatException;
import dev.brume.formats.io.Damage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoundsFileTest {
    private static final Volumes MODEL = new Volumes(
            new Aabb(new Vec3(1, 2, 3), new Vec3(4, 5, 6)),
            new Sphere(new Vec3(7, 8, 9), 10),
            new Obb(
                    new Vec3(11, 12, 13),
                    new Vec3(14, 15, 16),
                    new Vec3(0, 1, 0),
                    new Vec3(0, 0, 1),
                    new Vec3(1, 0, 0)));

    private static final int MODEL_AT = 16;
    private static final int PROP_COUNT_AT = MODEL_AT + 200 + 4 + 2 * 24;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 8, 9, 700})
    void boundsReadBackAsWritten(int props) {
        Bounds written = bounds(props);
        Bounds read = BoundsFile.read("a.bounds", BoundsFile.write(written));

        assertThat(read.models()).containsExactly(MODEL);
        assertThat(read.terrainChunkBoxes()).isEqualTo(written.terrainChunkBoxes());
        assertThat(read.tree().count()).isEqualTo(props);
        for (int level = 0; level <= written.tree().rootLevel(); level++) {
            assertThat(read.tree().boxes(level)).isEqualTo(written.tree().boxes(level));
        }
    }

    @Test
    void theBytesAreWhereTheDocumentSays() {
        Bounds bounds = bounds(9);
        ByteBuffer file = ByteBuffer.wrap(BoundsFile.write(bounds)).order(ByteOrder.LITTLE_ENDIAN);

        assertThat(file.getInt(12)).isEqualTo(1);
        for (int i = 0; i < 16; i++) {
            assertThat(file.getDouble(MODEL_AT + 8 * i)).isEqualTo(i + 1);
        }
        assertThat(file.getInt(MODEL_AT + 200)).isEqualTo(2);
        assertThat(file.getInt(PROP_COUNT_AT)).isEqualTo(9);
        assertThat(file.getFloat(PROP_COUNT_AT + 4 + (9 + 2) * 24))
                .isEqualTo(bounds.tree().boxes(2)[0]);
        assertThat(file.capacity()).isEqualTo(PROP_COUNT_AT + 4 + (9 + 2 + 1) * 24 + 4);
    }

    @Test
    void damageIsRefused() {
        Damage.assertHandled(BoundsFile.write(bounds(20)), BoundsFile::read);
    }

    @Test
    void aNodeThatDoesNotFitItsChildrenIsRefused() {
        assertRefused(PROP_COUNT_AT + 4 + 10 * 24, "node 1 of tree level 1 is not the box around", 0, 0, 0, 0);
    }

    @Test
    void impossibleNumbersAreRefusedByName() {
        assertRefused(PROP_COUNT_AT, "the number of props is 4294967295", 255, 255, 255, 255);
        assertRefused(PROP_COUNT_AT + 4, "the box of prop 0 is [NaN", 255, 255, 255, 255);
        assertRefused(MODEL_AT + 9 * 8 + 7, "model 0: the sphere's radius is -10.0", 0xc0);
    }

    private static void assertRefused(int offset, String problem, int... bytes) {
        byte[] file = Damage.patched(BoundsFile.write(bounds(9)), offset, bytes);
        assertThatThrownBy(() -> BoundsFile.read("a.bounds", file))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith("a.bounds: " + problem);
    }

    private static Bounds bounds(int props) {
        return new Bounds(
                List.of(MODEL), CullTree.build(CullTreeTest.randomBoxes(props)).tree(), CullTreeTest.randomBoxes(2));
    }
}
