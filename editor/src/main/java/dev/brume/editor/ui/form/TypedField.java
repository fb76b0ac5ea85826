package dev.brume.editor.ui.form;

import com.formdev.flatlaf.FlatClientProperties;
import dev.brume.editor.ui.kit.Widgets;
import java.awt.AWTEvent;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.border.EmptyBorder;
import org.jspecify.annotations.Nullable;

/**
 * A value that is typed. Enter, leaving the field, a click elsewhere and a shortcut each commit it, to whatever was shown
 * when the typing began. Esc takes the typing back.
 */
public final class TypedField<V> extends JTextField implements Field<V> {
    private final Syntax<V> syntax;
    private final AWTEventListener clicks = this::commitBeforeClick;
    private Receiver<V> receiver = value -> false;
    private @Nullable Receiver<V> typingFor;
    private @Nullable V value;
    private String hint = "";
    private boolean showing;

    public TypedField(Syntax<V> syntax) {
        this.syntax = syntax;
        setColumns(3);
        getDocument().putProperty("filterNewlines", false);
        TextChanges.follow(this, () -> {
            if (!showing && typingFor == null) {
                typingFor = receiver;
            }
        });
    }

    /** Puts a quiet letter or word before the text, as the X of a position. */
    public TypedField<V> prefix(String text) {
        JLabel label = Widgets.label(text);
        label.putClientProperty(FlatClientProperties.STYLE, "font: -2; foreground: $Brume.quietText");
        label.setBorder(new EmptyBorder(0, 4, 0, 1));
        putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_COMPONENT, label);
        putClientProperty(FlatClientProperties.STYLE, "margin: 2,3,2,1");
        return this;
    }

    /** Says what leaving the field blank means. */
    public TypedField<V> hint(String text) {
        hint = text;
        putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, value == null ? MIXED : hint);
        return this;
    }

    @Override
    public JComponent component() {
        return this;
    }

    @Override
    public void show(@Nullable V value, Receiver<V> receiver) {
        this.value = value;
        this.receiver = receiver;
        hint(hint);
        if (typingFor == null) {
            showValue();
        }
    }

    /** Hands over what was typed, if anything was. Returns false if it was refused, and then keeps it for mending. */
    public boolean commit() {
        Receiver<V> target = typingFor;
        String typed = getText();
        if (target == null) {
            return true;
        }
        // Blank text over values that differ is a change of mind, not a wish to blank them all.
        boolean accepted = (value == null && typed.isEmpty()) || target.offer(() -> syntax.read(typed));
        if (accepted) {
            showValue();
        } else {
            putClientProperty(FlatClientProperties.OUTLINE, FlatClientProperties.OUTLINE_ERROR);
        }
        return accepted;
    }

    @Override
    public void removeNotify() {
        Toolkit.getDefaultToolkit().removeAWTEventListener(clicks);
        super.removeNotify();
    }

    @Override
    protected void processFocusEvent(FocusEvent event) {
        super.processFocusEvent(event);
        if (event.getID() == FocusEvent.FOCUS_GAINED) {
            Toolkit.getDefaultToolkit().addAWTEventListener(clicks, AWTEvent.MOUSE_EVENT_MASK);
            selectAll();
        } else {
            Toolkit.getDefaultToolkit().removeAWTEventListener(clicks);
            commitOrDrop();
        }
    }

    @Override
    protected void processComponentKeyEvent(KeyEvent event) {
        if (event.getID() != KeyEvent.KEY_PRESSED) {
            return;
        }
        if (event.getKeyCode() == KeyEvent.VK_ENTER) {
            // A dialog's default button must not fire over a value that was refused.
            if (!commit()) {
                event.consume();
            }
            selectAll();
        } else if (event.getKeyCode() == KeyEvent.VK_ESCAPE && typingFor != null) {
            showValue();
            selectAll();
            firePropertyChange(WITHDRAWN, false, true);
            event.consume();
        } else if (isShortcutOfWindow(event)) {
            commitOrDrop();
        } else {
            TextChanges.keepFromMenus(event);
        }
    }

    private boolean isShortcutOfWindow(KeyEvent event) {
        return (event.isControlDown() || event.isMetaDown())
                && !event.isAltDown()
                && event.getKeyChar() != KeyEvent.CHAR_UNDEFINED
                && getInputMap().get(KeyStroke.getKeyStrokeForEvent(event)) == null;
    }

    /** The focus leaves only after a click has begun its drag, which a late edit would cancel. */
    private void commitBeforeClick(AWTEvent event) {
        if (event.getID() == MouseEvent.MOUSE_PRESSED && !equals(event.getSource())) {
            commitOrDrop();
        }
    }

    private void commitOrDrop() {
        if (!commit()) {
            showValue();
        }
    }

    private void showValue() {
        typingFor = null;
        putClientProperty(FlatClientProperties.OUTLINE, null);
        String text = value == null ? "" : syntax.writer().apply(value);
        if (!text.equals(getText())) {
            showing = true;
            setText(text);
            setCaretPosition(0);
            showing = false;
        }
    }
}
