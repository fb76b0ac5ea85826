package dev.brume.editor.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PropertyPathTest {
    private static final PropertyPath CHEST = PropertyPath.ROOT.child("chest");
    private static final PropertyPath COINS = CHEST.child("coins");

    @Test
    void itemsOfANestedListAreChangedAddedMovedAndRemoved() {
        PropertySet set = chestWith(1, 2, 3);

        assertThat(COINS.child(1).put(set, new Property.Whole(9))).isEqualTo(chestWith(1, 9, 3));
        assertThat(COINS.append(set, new Property.Whole(4))).isEqualTo(chestWith(1, 2, 3, 4));
        assertThat(COINS.child(0).swap(set, 1)).isEqualTo(chestWith(2, 1, 3));
        assertThat(COINS.child(0).remove(set)).isEqualTo(chestWith(2, 3));
    }

    @Test
    void aSetWithNoSuchPlaceIsLeftAlone() {
        PropertySet flat = PropertySet.EMPTY.with("chest", new Property.Text("none"));

        assertThat(COINS.child(0).put(flat, new Property.Whole(1))).isEqualTo(flat);
        assertThat(COINS.child(5).put(chestWith(1), new Property.Whole(1))).isEqualTo(chestWith(1));
        assertThat(COINS.child(0).swap(chestWith(1), 1)).isEqualTo(chestWith(1));
    }

    @Test
    void renamingKeepsTheValueAndAddingOverwritesNothing() {
        PropertySet set = chestWith(1);

        assertThat(CHEST.swap(set, "box").byName()).containsOnlyKeys("box").containsValue(set.get("chest"));
        assertThat(CHEST.swap(set, "chest")).isEqualTo(set);
        assertThat(CHEST.add(set, new Property.Flag(true))).isEqualTo(set);
    }

    private static PropertySet chestWith(long... coins) {
        List<Property> items =
                LongStream.of(coins).<Property>mapToObj(Property.Whole::new).toList();
        return PropertySet.EMPTY.with(
                "chest", new Property.Group("Chest", PropertySet.EMPTY.with("coins", new Property.Sequence(items))));
    }
}
