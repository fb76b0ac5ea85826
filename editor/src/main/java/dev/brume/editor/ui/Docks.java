package dev.brume.editor.ui;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.user.Preferences;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.swing.JComponent;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;

/** The tabbed panels on both sides of the viewport. They are split panes, because docking would re-parent it. */
public final class Docks {
    private static final int FIRST_WIDTH = 290;
    private static final int LARGEST = 4000;

    private final List<JSplitPane> splits = new ArrayList<>();
    private final Map<Slot, JTabbedPane> slots = new EnumMap<>(Slot.class);

    /** Where a panel goes. */
    public enum Slot {
        /** Left, at full height: what brushes paint with. */
        PALETTES,
        /** Top right. */
        OVERVIEW,
        /** Middle right: what the map is made of. */
        STRUCTURE,
        /** Bottom right. */
        DETAILS
    }

    Docks() {
        for (Slot slot : Slot.values()) {
            JTabbedPane tabs = new JTabbedPane(JTabbedPane.TOP, JTabbedPane.SCROLL_TAB_LAYOUT);
            tabs.setFocusable(false);
            tabs.setMinimumSize(new Dimension());
            slots.put(slot, tabs);
        }
    }

    /** Adds a panel as the last tab of a slot. */
    public void add(Slot slot, String title, JComponent panel) {
        tabs(slot).addTab(title, panel);
    }

    /** Adds a panel as the first tab of a slot. */
    public void addFirst(Slot slot, String title, JComponent panel) {
        tabs(slot).insertTab(title, null, panel, null, 0);
    }

    /** Brings the panel with a title to the front of its slot. */
    public void reveal(String title) {
        slots.values().stream()
                .filter(tabs -> tabs.indexOfTab(title) >= 0)
                .forEach(tabs -> tabs.setSelectedIndex(tabs.indexOfTab(title)));
    }

    JComponent around(JComponent middle) {
        JSplitPane lower = split(JSplitPane.VERTICAL_SPLIT, tabs(Slot.STRUCTURE), tabs(Slot.DETAILS), 0.35);
        JSplitPane right = split(JSplitPane.VERTICAL_SPLIT, tabs(Slot.OVERVIEW), lower, 0);
        // These ask for nothing, and so get what the others leave. A split that is asked for too much hides a side.
        lower.setPreferredSize(new Dimension());
        middle.setPreferredSize(new Dimension());
        return split(
                JSplitPane.HORIZONTAL_SPLIT,
                tabs(Slot.PALETTES),
                split(JSplitPane.HORIZONTAL_SPLIT, middle, right, 1),
                0);
    }

    /** Takes the sizes and front tabs that were remembered, or else the first ones. */
    void restore(Preferences preferences) {
        slots.forEach((slot, tabs) -> {
            tabs.setPreferredSize(UIScale.scale(new Dimension(
                    preferences.number(key(slot, "width"), 0, LARGEST, FIRST_WIDTH),
                    preferences.number(key(slot, "height"), 0, LARGEST, firstHeight(slot)))));
            if (tabs.getTabCount() > 0) {
                tabs.setSelectedIndex(Math.max(0, tabs.indexOfTab(preferences.text(key(slot, "tab"), ""))));
            }
        });
        for (int outermost = splits.size() - 1; outermost >= 0; outermost--) {
            splits.get(outermost).resetToPreferredSizes();
            splits.get(outermost).validate();
        }
    }

    void remember(Preferences preferences) {
        slots.forEach((slot, tabs) -> {
            preferences.put(key(slot, "width"), UIScale.unscale(tabs.getWidth()));
            preferences.put(key(slot, "height"), UIScale.unscale(tabs.getHeight()));
            if (tabs.getTabCount() > 0) {
                preferences.put(key(slot, "tab"), tabs.getTitleAt(tabs.getSelectedIndex()));
            }
        });
    }

    private static String key(Slot slot, String what) {
        return Layout.KEYS + slot.name().toLowerCase(Locale.ROOT) + "." + what;
    }

    private static int firstHeight(Slot slot) {
        return switch (slot) {
            case PALETTES -> 0;
            case OVERVIEW -> 200;
            case STRUCTURE -> 240;
            case DETAILS -> 380;
        };
    }

    private JTabbedPane tabs(Slot slot) {
        return Objects.requireNonNull(slots.get(slot));
    }

    private JSplitPane split(int orientation, JComponent first, JComponent second, double firstShareOfGrowth) {
        JSplitPane split = new JSplitPane(orientation, first, second);
        split.setResizeWeight(firstShareOfGrowth);
        splits.add(split);
        return split;
    }
}
