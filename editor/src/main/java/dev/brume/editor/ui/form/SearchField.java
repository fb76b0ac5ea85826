package dev.brume.editor.ui.form;

import com.formdev.flatlaf.FlatClientProperties;
import dev.brume.editor.ui.kit.ThemedIcon;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import javax.swing.JTextField;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The box above a list that narrows it as one types. Esc clears it. */
public final class SearchField extends JTextField {
    /** Makes a box that is named and hinted {@code hint}. */
    public SearchField(String hint, Runnable onChange) {
        super(6);
        setName(hint);
        putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, hint);
        putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, new ThemedIcon(MaterialDesignM.MAGNIFY, 16));
        putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        TextChanges.follow(this, onChange);
    }

    /** Returns a test, for any thread, of whether some text holds every word in the box, in any letter case. */
    public Predicate<String> filter() {
        List<String> words =
                Arrays.asList(getText().strip().toLowerCase(Locale.ROOT).split("\\s+"));
        return text -> words.stream().allMatch(text.toLowerCase(Locale.ROOT)::contains);
    }

    @Override
    protected void processComponentKeyEvent(KeyEvent event) {
        if (event.getKeyCode() == KeyEvent.VK_ESCAPE && !getText().isEmpty()) {
            setText("");
            event.consume();
        }
        TextChanges.keepFromMenus(event);
    }
}
