package dev.brume.editor.ui.command;

import java.awt.Component;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JMenuBar;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.text.JTextComponent;

/** A menu bar that runs a command for any of its keys, and leaves to a text field the keys that type or edit text. */
final class ShortcutBar extends JMenuBar {
    private static final int COMMAND_KEYS = InputEvent.CTRL_DOWN_MASK | InputEvent.META_DOWN_MASK;

    private final List<Command> commands;

    ShortcutBar(List<Command> commands) {
        this.commands = commands;
    }

    @Override
    protected boolean processKeyBinding(KeyStroke key, KeyEvent event, int condition, boolean pressed) {
        for (Command command : commands) {
            if (command.keys().contains(key)) {
                boolean runs = command.isEnabled() && !(isTyping(event.getComponent()) && isForText(key));
                if (runs) {
                    MenuSelectionManager.defaultManager().clearSelectedPath();
                    command.run();
                }
                return runs;
            }
        }
        return super.processKeyBinding(key, event, condition, pressed);
    }

    private static boolean isTyping(Component focused) {
        return focused instanceof JTextComponent || (focused instanceof JTable table && table.isEditing());
    }

    private static boolean isForText(KeyStroke key) {
        boolean function = key.getKeyCode() >= KeyEvent.VK_F1 && key.getKeyCode() <= KeyEvent.VK_F12;
        return !function && (key.getModifiers() & COMMAND_KEYS) == 0;
    }
}
