package dev.brume.formats.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.brume.formats.prop.Footprint;
import dev.brume.formats.prop.Props;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.volume.Vec3;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LookUpTest {
    @Test
    void aPropGivesItsPlaceAndItsLabelOrNone() {
        Props props = SmallLevel.props();
        assertThat(props.position(1)).isEqualTo(new Vec3(7.5, 11.5, 15.5));
        assertThat(props.label(2).name()).isEqualTo("oak");
        assertThat(props.label(1)).isEqualTo(Props.Label.NONE);
        assertThatIllegalArgumentException().isThrownBy(() -> props.label(3)).withMessageContaining("3");
    }

    @Test
    void anIdLeadsToTheDoorAndNotToItsFrameWhicheverComesFirst() {
        Map<Integer, Footprint> doors = Map.of(1, Footprint.EMPTY, 2, Footprint.EMPTY);
        Props props = new Props(new long[] {7, 7, 8, 8, 9}, new int[5], new float[60], Map.of(), doors);
        assertThat(props.withId(7)).isEqualTo(1);
        assertThat(props.withId(8)).isEqualTo(2);
        assertThat(props.withId(9)).isEqualTo(4);
        assertThatIllegalArgumentException().isThrownBy(() -> props.withId(255)).withMessageContaining("ff");
    }

    @Test
    void typedGettersFallBackOnlyWhenThePropertyIsAbsent() {
        PropertySet properties = new PropertySet(Map.of(
                "gold", new Property.Whole(5),
                "speed", new Property.Decimal(1.5),
                "team", new Property.Choice("Team", "red"),
                "locked", new Property.Flag(true)));
        assertThat(properties.whole("gold", 0)).isEqualTo(5);
        assertThat(properties.number("gold", 0)).isEqualTo(5);
        assertThat(properties.number("speed", 0)).isEqualTo(1.5);
        assertThat(properties.number("reach", Double.POSITIVE_INFINITY)).isInfinite();
        assertThat(properties.text("team", "")).isEqualTo("red");
        assertThat(properties.flag("locked", false)).isTrue();
        assertThat(properties.flag("open", true)).isTrue();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> properties.whole("speed", 0))
                .withMessageContaining("\"speed\"");
    }

    @Test
    void aMissingMarkerIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SmallLevel.inMemory().manifest().marker("exit"))
                .withMessageContaining("\"exit\"");
    }
}
