package dev.brume.editor.ui.command;

import com.formdev.flatlaf.util.SystemInfo;
import dev.brume.editor.ui.kit.ThemedIcon;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.swing.AbstractAction;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** One action, with all that menus, buttons and tooltips show of it. */
public final class Command extends AbstractAction {
    private final String title;
    private final Runnable action;
    private final List<KeyStroke> keys = new ArrayList<>();
    private BooleanSupplier available = () -> true;
    private Supplier<String> label;
    private @Nullable BooleanSupplier checked;

    public Command(String title, Runnable action) {
        this.title = title;
        this.action = action;
        this.label = () -> title;
    }

    /** Gives it a shortcut, as {@link KeyStroke#getKeyStroke(String)} reads it; {@code menu} is Ctrl or Command. Menus show the first of several. */
    public Command key(String key) {
        KeyStroke stroke = KeyStroke.getKeyStroke(key.replace("menu", SystemInfo.isMacOS ? "meta" : "ctrl"));
        if (stroke == null && !key.isEmpty()) {
            throw new IllegalArgumentException("no key is called " + key);
        }
        if (stroke != null) {
            keys.add(stroke);
            putValue(ACCELERATOR_KEY, keys.get(0));
        }
        return this;
    }

    public Command icon(Ikon icon) {
        putValue(SMALL_ICON, new ThemedIcon(icon, 16));
        putValue(LARGE_ICON_KEY, new ThemedIcon(icon, 20));
        return this;
    }

    /** Greys it out unless {@code available}. */
    public Command when(BooleanSupplier available) {
        this.available = available;
        return this;
    }

    /** Makes it a switch that shows {@code checked}. */
    public Command checked(BooleanSupplier checked) {
        this.checked = checked;
        return this;
    }

    /** Makes its text follow the state, as in "Undo Paint walls". */
    public Command labelled(Supplier<String> label) {
        this.label = label;
        return this;
    }

    /** Returns the name that never changes. */
    public String title() {
        return title;
    }

    public boolean isSwitch() {
        return checked != null;
    }

    /** Returns its shortcut as people write it, or nothing if it has none. */
    public String shortcut() {
        return keys.isEmpty() ? "" : describe(keys.get(0));
    }

    /** Returns every shortcut that it has. */
    public List<KeyStroke> keys() {
        return List.copyOf(keys);
    }

    /** Returns a key as people write it. */
    public static String describe(KeyStroke key) {
        String name = switch (key.getKeyCode()) {
            case KeyEvent.VK_OPEN_BRACKET,
                    KeyEvent.VK_CLOSE_BRACKET,
                    KeyEvent.VK_COMMA,
                    KeyEvent.VK_PERIOD,
                    KeyEvent.VK_SLASH,
                    KeyEvent.VK_MINUS,
                    KeyEvent.VK_EQUALS -> Character.toString(key.getKeyCode());
            default -> KeyEvent.getKeyText(key.getKeyCode());
        };
        String modifiers = InputEvent.getModifiersExText(key.getModifiers());
        return (modifiers.isEmpty() ? "" : modifiers + "+") + name;
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        run();
    }

    /** Does what its menu item does. */
    public void run() {
        action.run();
        refresh();
    }

    void refresh() {
        setEnabled(available.getAsBoolean());
        if (checked != null) {
            putValue(SELECTED_KEY, checked.getAsBoolean());
        }
        String text = label.get();
        if (!text.equals(getValue(NAME))) {
            putValue(NAME, text);
            putValue(SHORT_DESCRIPTION, shortcut().isEmpty() ? text : text + " (" + shortcut() + ")");
        }
    }
}
