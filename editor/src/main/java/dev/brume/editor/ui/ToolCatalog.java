package dev.brume.editor.ui;

import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.paint.BrushTool;
import dev.brume.editor.tool.paint.FogTarget;
import dev.brume.editor.tool.paint.TileTarget;
import dev.brume.editor.tool.prop.PlaceTool;
import dev.brume.editor.tool.scout.ScoutTool;
import dev.brume.editor.workspace.Workspace;
import java.util.List;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Every tool with its name, icon and key, in the groups of the tool bar. */
public final class ToolCatalog {
    private final List<List<Entry>> groups;

    /** A tool as the window shows it; {@code key} is as {@link javax.swing.KeyStroke#getKeyStroke(String)} reads it. */
    public record Entry(String title, Ikon icon, String key, Tool tool) {}

    ToolCatalog(Workspace workspace) {
        groups = List.of(
                List.of(new Entry("Scout", MaterialDesignB.BINOCULARS, "K", new ScoutTool(workspace))),
                List.of(
                        new Entry(
                                "Tile brush",
                                MaterialDesignB.BRUSH,
                                "B",
                                new BrushTool(workspace, new TileTarget(workspace))),
                        new Entry(
                                "Wall brush",
                                MaterialDesignW.WALL,
                                "U",
                                new BrushTool(workspace, FogTarget.walls(workspace)))),
                List.of(new Entry("Place prop", MaterialDesignP.PINE_TREE, "N", new PlaceTool(workspace))));
    }

    public List<List<Entry>> groups() {
        return groups;
    }

    /** Returns the entry of a tool. */
    public Entry entryOf(Tool tool) {
        return groups.stream()
                .flatMap(List::stream)
                .filter(entry -> entry.tool() == tool)
                .findFirst()
                .orElseThrow();
    }

    /** Returns the first tool of a class. */
    public Tool first(Class<? extends Tool> type) {
        return groups.stream()
                .flatMap(List::stream)
                .map(Entry::tool)
                .filter(type::isInstance)
                .findFirst()
                .orElseThrow();
    }
}
