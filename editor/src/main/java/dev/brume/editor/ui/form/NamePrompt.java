package dev.brume.editor.ui.form;

import java.awt.Component;
import java.util.Optional;
import java.util.Set;
import javax.swing.JOptionPane;

/** Asks for a name in a small dialog. */
public final class NamePrompt {
    private NamePrompt() {}

    /** Returns a name that is neither blank nor taken, or nothing if the designer cancels. */
    public static Optional<String> ask(Component owner, String title, String suggestion, Set<?> taken) {
        String question = "Name:";
        String name = suggestion;
        while (true) {
            Object typed =
                    JOptionPane.showInputDialog(owner, question, title, JOptionPane.PLAIN_MESSAGE, null, null, name);
            if (typed == null) {
                return Optional.empty();
            }
            name = typed.toString().strip();
            if (!name.isEmpty() && !taken.contains(name)) {
                return Optional.of(name);
            }
            question = name.isEmpty() ? "Type a name:" : "That name is taken. Type another:";
        }
    }
}
