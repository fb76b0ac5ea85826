package dev.brume.editor.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import javax.swing.JComponent;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;

/** The tabbed panels on both sides of the viewport. They are split panes, because docking would re-parent it. */
public final class Docks {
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

    /** Brings the panel with a title to the front of its slot. */
    public void reveal(String title) {
        slots.values().stream()
                .filter(tabs -> tabs.indexOfTab(title) >= 0)
                .forEach(tabs -> tabs.setSelectedIndex(tabs.indexOfTab(title)));
    }

    JComponent around(JComponent middle) {
        JSplitPane lower =
                split(JSplitPane.VERTICAL_SPLIT, sized(Slot.STRUCTURE, 290, 290), sized(Slot.DETAILS, 290, 330), 0.45);
        JSplitPane right = split(JSplitPane.VERTICAL_SPLIT, sized(Slot.OVERVIEW, 290, 200), lower, 0);
        return split(
                JSplitPane.HORIZONTAL_SPLIT,
                sized(Slot.PALETTES, 290, 0),
                split(JSplitPane.HORIZONTAL_SPLIT, middle, right, 1),
                0);
    }

    private JTabbedPane tabs(Slot slot) {
        return Objects.requireNonNull(slots.get(slot));
    }

    private JTabbedPane sized(Slot slot, int width, int height) {
        tabs(slot).setPreferredSize(UIScale.scale(new Dimension(width, height)));
        return tabs(slot);
    }

    private static JSplitPane split(int orientation, JComponent first, JComponent second, double firstShareOfGrowth) {
        JSplitPane split = new JSplitPane(orientation, first, second);
        split.setResizeWeight(firstShareOfGrowth);
        return split;
    }
}
