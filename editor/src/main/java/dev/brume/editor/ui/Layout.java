package dev.brume.editor.ui;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.user.Preferences;
import dev.brume.editor.view.ViewOption;
import dev.brume.editor.workspace.Workspace;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.Arrays;
import java.util.Locale;
import javax.swing.JFrame;

/** The window's place, its dividers and tabs, and what the viewport shows, kept from one run to the next. */
final class Layout {
    /** What the keys that Reset Layout forgets start with. */
    static final String KEYS = "layout.";

    private static final int FARTHEST = 100_000;

    private final JFrame frame;
    private final Editor editor;
    private final Preferences preferences;

    Layout(JFrame frame, Editor editor) {
        this.frame = frame;
        this.editor = editor;
        this.preferences = editor.preferences();
        frame.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentMoved(ComponentEvent event) {
                rememberBounds();
            }

            @Override
            public void componentResized(ComponentEvent event) {
                rememberBounds();
            }
        });
    }

    void restore() {
        restoreWindow();
        Workspace workspace = editor.workspace();
        for (ViewOption option : ViewOption.values()) {
            workspace.show(
                    option, preferences.flag(key(option), workspace.shown().contains(option)));
        }
        workspace.setCamera(workspace.camera().withTopDown(preferences.flag("view.top-down", false)));
    }

    void remember() {
        preferences.put(KEYS + "maximized", isMaximized());
        editor.docks().remember(preferences);
        for (ViewOption option : ViewOption.values()) {
            preferences.put(key(option), editor.workspace().shown().contains(option));
        }
        preferences.put("view.top-down", editor.workspace().camera().topDown());
    }

    void reset() {
        preferences.forget(KEYS);
        restoreWindow();
    }

    private void restoreWindow() {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        Dimension least = onScreen(screen, 800, 500).getSize();
        Rectangle first = onScreen(screen, 1500, 920);
        Rectangle last = new Rectangle(
                preferences.number(KEYS + "x", -FARTHEST, FARTHEST, first.x),
                preferences.number(KEYS + "y", -FARTHEST, FARTHEST, first.y),
                preferences.number(KEYS + "width", least.width, FARTHEST, first.width),
                preferences.number(KEYS + "height", least.height, FARTHEST, first.height));
        frame.setMinimumSize(least);
        frame.setExtendedState(preferences.flag(KEYS + "maximized", false) ? JFrame.MAXIMIZED_BOTH : JFrame.NORMAL);
        frame.setBounds(isWithinReach(last) ? last : first);
        frame.validate();
        editor.docks().restore(preferences);
    }

    /** The bounds of a maximized window are not kept, so that it has a size to go back to. */
    private void rememberBounds() {
        if (frame.isShowing() && !isMaximized()) {
            preferences.put(KEYS + "x", frame.getX());
            preferences.put(KEYS + "y", frame.getY());
            preferences.put(KEYS + "width", frame.getWidth());
            preferences.put(KEYS + "height", frame.getHeight());
        }
    }

    private boolean isMaximized() {
        return frame.getExtendedState() == JFrame.MAXIMIZED_BOTH;
    }

    private static Rectangle onScreen(Rectangle screen, int wantedWidth, int wantedHeight) {
        int width = Math.min(screen.width, UIScale.scale(wantedWidth));
        int height = Math.min(screen.height, UIScale.scale(wantedHeight));
        return new Rectangle(
                screen.x + (screen.width - width) / 2, screen.y + (screen.height - height) / 2, width, height);
    }

    /** Returns whether the middle of the title bar is on a screen, which may have been unplugged since. */
    private static boolean isWithinReach(Rectangle bounds) {
        return Arrays.stream(GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices())
                .anyMatch(screen ->
                        screen.getDefaultConfiguration().getBounds().contains(bounds.getCenterX(), bounds.y + 10));
    }

    private static String key(ViewOption option) {
        return "view." + option.name().toLowerCase(Locale.ROOT);
    }
}
