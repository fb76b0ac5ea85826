package dev.brume.editor.ui;

import dev.brume.editor.tool.Tool;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.kordamp.ikonli.Ikon;

/** Every tool with its name, icon and key. A tool that is added here gets its button, menu item and shortcut. */
public final class ToolCatalog {
    private final Map<Group, List<Entry>> groups = new EnumMap<>(Group.class);

    /** The groups of the tool bar, in order. */
    public enum Group {
        PREVIEW,
        PAINT,
        AREA,
        GROUND,
        PROPS
    }

    /** A tool as the window shows it; {@code key} is as {@link javax.swing.KeyStroke#getKeyStroke(String)} reads it. */
    public record Entry(String title, Ikon icon, String key, Tool tool) {}

    /** Adds a tool to the end of a group. */
    public void add(Group group, String title, Ikon icon, String key, Tool tool) {
        groups.computeIfAbsent(group, unused -> new ArrayList<>()).add(new Entry(title, icon, key, tool));
    }

    public List<List<Entry>> groups() {
        return List.copyOf(groups.values());
    }

    /** Returns the tools of one group. */
    public List<Entry> group(Group group) {
        return List.copyOf(groups.getOrDefault(group, List.of()));
    }

    /** Returns the entry of a tool. */
    public Entry entryOf(Tool tool) {
        return groups.values().stream()
                .flatMap(List::stream)
                .filter(entry -> entry.tool() == tool)
                .findFirst()
                .orElseThrow();
    }

    /** Returns the first tool of a class. */
    public <T extends Tool> T first(Class<T> type) {
        return groups.values().stream()
                .flatMap(List::stream)
                .map(Entry::tool)
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElseThrow();
    }
}
