package dev.brume.editor.ui.form;

import java.awt.event.KeyEvent;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.JTextComponent;

/** What every text box of the editor needs from Swing. */
public final class TextChanges {
    private TextChanges() {}

    /** Runs {@code listener} whenever the text changes. */
    public static void follow(JTextComponent box, Runnable listener) {
        box.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                listener.run();
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                listener.run();
            }

            @Override
            public void changedUpdate(DocumentEvent event) {
                // Only styles change this way, and plain text has none.
            }
        });
    }

    /** Consumes the press of a key that types a character, which would otherwise also pick the tool on that key. */
    public static void keepFromMenus(KeyEvent event) {
        if (event.getID() == KeyEvent.KEY_PRESSED
                && !(event.isControlDown() || event.isMetaDown() || event.isAltDown())
                && event.getKeyChar() != KeyEvent.CHAR_UNDEFINED
                && !Character.isISOControl(event.getKeyChar())) {
            event.consume();
        }
    }
}
