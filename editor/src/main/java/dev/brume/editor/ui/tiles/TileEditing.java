package dev.brume.editor.ui.tiles;

import dev.brume.editor.tool.paint.BrushTool;
import dev.brume.editor.tool.paint.FogTarget;
import dev.brume.editor.tool.paint.TileTarget;
import dev.brume.editor.ui.Docks;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.ToolCatalog.Group;
import dev.brume.editor.workspace.Workspace;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Adds the brushes and their palette to a window. */
public final class TileEditing {
    private TileEditing() {}

    public static void install(Editor editor) {
        Workspace workspace = editor.workspace();
        editor.tools()
                .add(
                        Group.PAINT,
                        "Stamp brush",
                        MaterialDesignB.BRUSH,
                        "B",
                        new BrushTool(workspace, new TileTarget(workspace)));
        editor.tools()
                .add(
                        Group.PAINT,
                        "Wall brush",
                        MaterialDesignW.WALL,
                        "U",
                        new BrushTool(workspace, FogTarget.walls(workspace)));
        editor.docks().add(Docks.Slot.PALETTES, "Tiles", new TilePalette(editor));
    }
}
