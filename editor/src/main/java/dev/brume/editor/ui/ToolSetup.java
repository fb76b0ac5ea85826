package dev.brume.editor.ui;

import dev.brume.editor.document.Document;
import dev.brume.editor.starter.StarterPack;
import dev.brume.editor.tool.Symmetry;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.prop.PlaceTool;
import dev.brume.editor.tool.prop.ScatterTool;
import dev.brume.editor.tool.scout.ScoutTool;
import dev.brume.editor.tool.terrain.TerrainChoice;
import dev.brume.editor.tool.terrain.TerrainTool;
import dev.brume.editor.ui.models.ModelPalette;
import dev.brume.editor.view.ViewOption;
import dev.brume.editor.workspace.Workspace;
import java.util.Set;

/** Readies the window for the work at hand: a new map for painting, and a newly chosen tool with what it needs. */
final class ToolSetup {
    /** The starter terrains whose first stroke shows on a meadow and on bedrock. */
    private static final Set<String> FIRST_TERRAINS = Set.of("Water", "Flagstone");

    private final Editor editor;
    private final Workspace workspace;
    private final StarterPack starter;
    private Document document;
    private Tool tool;

    private ToolSetup(Editor editor, StarterPack starter) {
        this.editor = editor;
        this.starter = starter;
        workspace = editor.workspace();
        document = workspace.document();
        tool = editor.driver().tool();
    }

    static void install(Editor editor, StarterPack starter) {
        editor.workspace().onChange(new ToolSetup(editor, starter)::refresh);
    }

    @SuppressWarnings("ReferenceEquality") // Each opening makes a document of its own.
    private void refresh() {
        if (workspace.document() != document) {
            document = workspace.document();
            if (starter.isNewMap(workspace.map())) {
                startPainting();
            }
        }
        if (editor.driver().tool() != tool) {
            tool = editor.driver().tool();
            followTool();
        }
    }

    /** Fog would only dim a map that has nothing on it to hide. */
    private void startPainting() {
        workspace.show(ViewOption.FOG, false);
        workspace.setSymmetry(Symmetry.NONE);
        workspace.choices().chooseLayer("");
        TerrainChoice.allIn(workspace.map().tilesets()).stream()
                .filter(choice -> FIRST_TERRAINS.contains(choice.ground().name()))
                .findFirst()
                .ifPresent(workspace.choices()::chooseTerrain);
        editor.driver().select(editor.tools().first(TerrainTool.class));
    }

    private void followTool() {
        if (tool instanceof PlaceTool || tool instanceof ScatterTool) {
            editor.docks().reveal(ModelPalette.TITLE);
        } else if (tool instanceof ScoutTool) {
            editor.docks().reveal("Sight");
            workspace.show(ViewOption.FOG, true);
        }
    }
}
