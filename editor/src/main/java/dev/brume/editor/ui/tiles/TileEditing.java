package dev.brume.editor.ui.tiles;

import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.paint.BrushTool;
import dev.brume.editor.tool.paint.Figure;
import dev.brume.editor.tool.paint.FigureTool;
import dev.brume.editor.tool.paint.FillTool;
import dev.brume.editor.tool.paint.FogTarget;
import dev.brume.editor.tool.paint.PickerTool;
import dev.brume.editor.tool.paint.RegionTool;
import dev.brume.editor.tool.terrain.TerrainTool;
import dev.brume.editor.ui.Docks;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.ToolCatalog;
import dev.brume.editor.ui.command.Command;
import dev.brume.editor.ui.command.Commands;
import dev.brume.editor.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Adds the brushes, the selections of cells and their palettes to a window. */
public final class TileEditing {
    static final String TILES = "Tiles";
    private static final String TERRAIN = "Terrain";

    private final Editor editor;
    private final List<Tool> stampTools = new ArrayList<>();
    private final Tool terrainBrush;
    private Tool lastStampTool;
    private @Nullable Tool current;

    private TileEditing(Editor editor) {
        this.editor = editor;
        Workspace workspace = editor.workspace();
        ToolCatalog tools = editor.tools();
        lastStampTool = BrushTool.stamp(workspace);
        terrainBrush = new TerrainTool(workspace);
        addStampTool("Stamp brush", MaterialDesignB.BRUSH, "B", lastStampTool);
        tools.add(ToolCatalog.Group.PAINT, "Terrain brush", MaterialDesignI.ISLAND, "T", terrainBrush);
        addStampTool("Line", MaterialDesignV.VECTOR_LINE, "L", BrushTool.line(workspace));
        addStampTool("Rectangle", MaterialDesignR.RECTANGLE_OUTLINE, "P", new FigureTool(workspace, Figure.RECTANGLE));
        addStampTool("Ellipse", MaterialDesignE.ELLIPSE_OUTLINE, "shift P", new FigureTool(workspace, Figure.ELLIPSE));
        addStampTool("Fill", MaterialDesignF.FORMAT_COLOR_FILL, "G", new FillTool(workspace));
        tools.add(ToolCatalog.Group.PAINT, "Eraser", MaterialDesignE.ERASER, "E", BrushTool.eraser(workspace));
        tools.add(
                ToolCatalog.Group.PAINT,
                "Picker",
                MaterialDesignE.EYEDROPPER,
                "I",
                new PickerTool(workspace, this::toStampTool));
        tools.add(
                ToolCatalog.Group.PAINT,
                "Wall brush",
                MaterialDesignW.WALL,
                "U",
                new BrushTool(workspace, FogTarget.walls(workspace)));
        tools.add(
                ToolCatalog.Group.AREA,
                "Rectangle select",
                MaterialDesignS.SELECTION_DRAG,
                "R",
                RegionTool.rectangle(workspace));
        tools.add(ToolCatalog.Group.AREA, "Wand", MaterialDesignA.AUTO_FIX, "W", RegionTool.wand(workspace));
    }

    /** Adds them, before the window's menus are built. */
    public static void install(Editor editor) {
        TileEditing editing = new TileEditing(editor);
        Option.Switch random = editor.workspace().choices().random();
        editor.commands()
                .add(
                        Commands.Menu.EDIT,
                        new Command("Random Tiles", () -> {
                                    random.set(!random.isOn());
                                    editor.workspace().changed();
                                })
                                .key("D")
                                .icon(MaterialDesignD.DICE_5_OUTLINE)
                                .checked(random::isOn));
        editor.docks().add(Docks.Slot.PALETTES, TILES, new TilePalette(editor, editing::toStampTool));
        editor.docks().add(Docks.Slot.PALETTES, TERRAIN, new TerrainPalette(editor, editing.terrainBrush));
        editor.workspace().onChange(editing::followTool);
    }

    private void addStampTool(String title, Ikon icon, String key, Tool tool) {
        stampTools.add(tool);
        editor.tools().add(ToolCatalog.Group.PAINT, title, icon, key, tool);
    }

    private void toStampTool() {
        editor.driver().select(lastStampTool);
    }

    /** Brings the palette of a newly chosen tool to the front. */
    private void followTool() {
        Tool tool = editor.driver().tool();
        if (tool == current) {
            return;
        }
        current = tool;
        if (tool == terrainBrush) {
            editor.docks().reveal(TERRAIN);
        } else if (stampTools.contains(tool)) {
            lastStampTool = tool;
            if (editor.workspace().choices().fogLayer() == null) {
                editor.docks().reveal(TILES);
            }
        }
    }
}
