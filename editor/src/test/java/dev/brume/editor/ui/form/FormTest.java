package dev.brume.editor.ui.form;

import static dev.brume.editor.testing.Designer.ask;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.formdev.flatlaf.FlatClientProperties;
import dev.brume.editor.ui.kit.Theme;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormTest {
    private final List<String> edits = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(strings = {"-1.5", "-1,5", " -1.50 ", "\u22121.5", "-１．５", "-15e-1", "\u00a0-1,5"})
    void aNumberReadsTheSameHoweverItIsTyped(String text) {
        assertThat(Syntax.NUMBERS.read(text)).isEqualTo(-1.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "tall", "1,000.5", "NaN", "Infinity", "1e999", "2d", "0x10"})
    void whatIsNoNumberIsExplained(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Syntax.NUMBERS.read(text))
                .withMessageContaining("number");
    }

    @Test
    void aColourKeepsItsAlpha() {
        assertThat(Syntax.COLOR.read("#FF8000")).isEqualTo(0xffff8000);
        assertThat(Syntax.COLOR.read(Syntax.COLOR.writer().apply(0x0a0b0c0d))).isEqualTo(0x0a0b0c0d);
    }

    @Test
    void typingGoesToWhatWasShownWhenItBeganAndABadValueGoesNowhere() {
        var unused = ask(() -> {
            Theme.install();
            Form<Double> form = new Form<>();
            TypedField<Double> field = new TypedField<>(Syntax.POSITIVE);
            form.row("Size", "How large").field(field, size -> size, (before, size) -> size);

            form.show(List.of(1.0, 2.0), recordAs("first"));
            assertThat(field.getClientProperty(FlatClientProperties.PLACEHOLDER_TEXT))
                    .isEqualTo("Mixed");
            field.setText("2,5");
            form.show(List.of(7.0), recordAs("second"));
            assertThat(field.commit()).isTrue();
            assertThat(field.getText()).isEqualTo("7");

            field.setText("-3");
            assertThat(field.commit()).isFalse();
            assertThat(field.getText()).isEqualTo("-3");
            return true;
        });

        assertThat(edits).containsExactly("first: Change size to 2.5");
    }

    private Form.Target<Double> recordAs(String name) {
        return (title, change) -> edits.add(name + ": " + title + " to " + change.apply(0.0));
    }
}
