package dev.brume.pipeline.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.brume.formats.tile.TileLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PropSetTest {
    private static final PropSet EMPTY = PropSet.empty(TileLayout.orthogonal(100, 70, 16), 2);

    @Test
    void editsAndTheirChangesMatchAPlainList() {
        Random random = new Random(1);
        PropSet set = EMPTY;
        List<Prop> plain = new ArrayList<>();
        for (int round = 0; round < 80; round++) {
            PropSet before = set;
            List<Prop> plainBefore = List.copyOf(plain);
            PropSet.Builder builder = set.edit();
            for (int edit = random.nextInt(6); edit > 0; edit--) {
                long id = random.nextLong();
                if (!plain.isEmpty() && random.nextBoolean()) {
                    Prop old = plain.remove(random.nextInt(plain.size()));
                    builder.remove(old);
                    id = old.id();
                }
                if (random.nextInt(4) > 0) {
                    plain.add(prop(id, random.nextDouble(-50, 300), random.nextDouble(-50, 200)));
                    builder.add(plain.get(plain.size() - 1));
                }
            }
            set = builder.build();

            List<Prop> removed = new ArrayList<>();
            List<Prop> added = new ArrayList<>();
            set.forEachChange(before, removed::add, added::add);
            assertThat(removed).containsExactlyInAnyOrderElementsOf(less(plainBefore, plain));
            assertThat(added).containsExactlyInAnyOrderElementsOf(less(plain, plainBefore));
            assertHolds(set, plain);
            assertHolds(before, plainBefore);
        }
    }

    @Test
    void theOrderOfPropsDoesNotDependOnTheOrderOfAdding() {
        Prop low = prop(1, 5, 5);
        Prop high = prop(-1, 6, 6);

        assertThat(EMPTY.edit().add(high).add(low).build().bucket(0, 0)).containsExactly(low, high);
    }

    @Test
    void aBuilderThatIsUsedAgainLeavesWhatItBuiltAlone() {
        PropSet.Builder builder = EMPTY.edit().add(prop(2, 5, 5));
        PropSet first = builder.build();

        assertThat(builder.add(prop(1, 5, 5)).build().bucket(0, 0)).containsExactly(prop(1, 5, 5), prop(2, 5, 5));
        assertHolds(first, List.of(prop(2, 5, 5)));
    }

    @Test
    void removingAPropThatIsNotThereThrows() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> EMPTY.edit().remove(prop(10, 1, 1)))
                .withMessageContaining("000000000000000a");
    }

    private static void assertHolds(PropSet set, List<Prop> expected) {
        List<Prop> all = new ArrayList<>();
        set.forEach(all::add);
        assertThat(all).hasSize(set.count()).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(all)
                .allMatch(prop -> prop.equals(set.find(
                        prop.id(), prop.placement().x(), prop.placement().z())));
    }

    private static List<Prop> less(List<Prop> props, List<Prop> others) {
        return props.stream().filter(prop -> !others.contains(prop)).toList();
    }

    private static Prop prop(long id, double x, double z) {
        return new Prop(id, "oak", Placement.onGround(x, z, 0, 1), Prop.Details.NONE);
    }
}
