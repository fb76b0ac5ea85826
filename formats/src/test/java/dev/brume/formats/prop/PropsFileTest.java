package dev.brume.formats.prop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.formats.io.Damage;
import dev.brume.formats.level.SmallLevel;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PropsFileTest {
    private final byte[] file = PropsFile.write(SmallLevel.props());

    @Test
    void propsReadBackWholeOrOnlyTheSwitchableOnes() {
        for (Props props :
                List.of(SmallLevel.props(), new Props(new long[0], new int[0], new float[0], Map.of(), Map.of()))) {
            byte[] bytes = PropsFile.write(props);

            assertThat(PropsFile.read("a.props", bytes))
                    .usingRecursiveComparison()
                    .isEqualTo(props);
            assertThat(PropsFile.readSwitchables("a.props", bytes)).isEqualTo(Switchables.of(props));
        }
    }

    @Test
    void tooManyPropsAndTransformsThatAreNotNumbersAreRefused() {
        assertThatThrownBy(() -> PropsFile.read("a.props", Damage.patched(file, 12, 0x41, 0x4b, 0x4c)))
                .hasMessage("a.props: the number of props is 5000001, but must be from 0 to 5000000");
        assertThatThrownBy(() -> PropsFile.read("a.props", Damage.patched(file, 16 + 3 * 12, 0, 0, 0xc0, 0x7f)))
                .hasMessageStartingWith("a.props: a value of a transform is NaN");
    }

    @Test
    void damageGetsAClearError() {
        Damage.assertHandled(file, (name, bytes) -> {
            PropsFile.readSwitchables(name, bytes);
            PropsFile.read(name, bytes);
        });
    }
}
