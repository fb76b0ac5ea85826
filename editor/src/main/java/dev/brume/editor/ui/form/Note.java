package dev.brume.editor.ui.form;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.JTextPane;
import javax.swing.text.DefaultCaret;

/** A sentence or two in small, wrapped text. It takes no room while it is empty. */
public final class Note extends JTextPane {
    private Note(String colorKey) {
        setEditable(false);
        setFocusable(false);
        setOpaque(false);
        setVisible(false);
        putClientProperty(FlatClientProperties.STYLE, "font: -1; margin: 0,0,0,0; foreground: $" + colorKey);
    }

    /** Returns a note that explains. */
    public static Note quiet(String text) {
        Note note = new Note("Brume.quietText");
        note.say(text);
        return note;
    }

    /** Returns an empty note for what is wrong. */
    public static Note problem() {
        return new Note("Brume.errorText");
    }

    /** Shows some text, or hides the note if that is empty. */
    public void say(String text) {
        if (!text.equals(getText())) {
            // A caret that follows new text would scroll the panel to it.
            ((DefaultCaret) getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
            setText(text);
        }
        setVisible(!text.isEmpty());
    }
}
