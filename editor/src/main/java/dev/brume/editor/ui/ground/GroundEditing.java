package dev.brume.editor.ui.ground;

import dev.brume.editor.tool.ground.GroundBrush;
import dev.brume.editor.tool.ground.RampTool;
import dev.brume.editor.ui.Docks;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.ToolCatalog.Group;
import dev.brume.editor.ui.command.Command;
import dev.brume.editor.ui.command.Commands.Menu;
import dev.brume.editor.ui.layers.FogPanel;
import dev.brume.editor.ui.layers.LayersPanel;
import java.util.Arrays;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Adds the ground tools, the layers and fog panels and the commands for a whole map to a window. */
public final class GroundEditing {
    private GroundEditing() {}

    /** Call it after the other palettes are installed, so that the fog tab follows theirs. */
    public static void install(Editor editor) {
        GroundBrush brush = new GroundBrush(editor.workspace());
        editor.tools().add(Group.GROUND, "Ground brush", MaterialDesignI.IMAGE_FILTER_HDR, "H", brush);
        editor.tools()
                .add(Group.GROUND, "Ramp", MaterialDesignS.SLOPE_UPHILL, "shift H", new RampTool(editor.workspace()));
        editor.commands()
                .add(
                        Menu.MAP,
                        new Command("Resize Map...", () -> ResizeDialog.open(editor)).icon(MaterialDesignR.RESIZE),
                        new Command("Import Heightmap...", () -> HeightmapDialog.open(editor))
                                .when(() -> editor.workspace().map().layout().isSquareGrid()));
        editor.commands()
                .addSubmenu(
                        Menu.MAP,
                        "Ground",
                        Arrays.stream(GroundBrush.Mode.values())
                                .map(mode -> new Command(
                                        mode == GroundBrush.Mode.PLATEAU ? "Make Plateau" : mode + " Ground", () -> {
                                            brush.setMode(mode);
                                            editor.driver().select(brush);
                                        }))
                                .toList());
        editor.docks().addFirst(Docks.Slot.STRUCTURE, "Layers", new LayersPanel(editor));
        editor.docks().add(Docks.Slot.PALETTES, FogPanel.TITLE, new FogPanel(editor));
    }
}
