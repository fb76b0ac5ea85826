package dev.brume.editor.ui.preview;

import dev.brume.editor.preview.Exploration;
import dev.brume.editor.preview.Scouts;
import dev.brume.editor.tool.scout.RouteTool;
import dev.brume.editor.tool.scout.ScoutTool;
import dev.brume.editor.ui.Docks;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.SlowEdits;
import dev.brume.editor.ui.ToolCatalog.Group;
import dev.brume.editor.ui.command.Command;
import dev.brume.editor.ui.command.Commands.Menu;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.view.ViewOption;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.grid.BitGrid;
import java.util.List;
import org.joml.Vector3dc;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** Adds the fog preview's tools, commands and panels to a window. */
public final class Previewing {
    static final String PLAY = "Play Patrols";
    static final String ADD = "Add Scout";
    static final String REMOVE = "Remove Scout";
    static final String RESPAWN = "Return Scouts to Spawns";
    static final String CLEAR_ROUTE = "Clear Patrol Route";
    static final String SHUT = "Shut All Doors";
    static final String KEEP = "Keep Exploration as Revealed";

    private final Editor editor;
    private final Workspace workspace;

    private Previewing(Editor editor) {
        this.editor = editor;
        workspace = editor.workspace();
    }

    public static void install(Editor editor) {
        Workspace workspace = editor.workspace();
        editor.tools()
                .add(
                        Group.PREVIEW,
                        "Scout",
                        MaterialDesignB.BINOCULARS,
                        "K",
                        editor.driver().tool());
        editor.tools()
                .add(
                        Group.PREVIEW,
                        "Patrol route",
                        MaterialDesignM.MAP_MARKER_PATH,
                        "shift K",
                        new RouteTool(workspace));
        new Previewing(editor).addCommands();
        editor.docks().add(Docks.Slot.OVERVIEW, "Minimap", new Minimap(workspace));
        editor.docks().add(Docks.Slot.PALETTES, "Sight", Widgets.scrolling(SightPanel.create(editor)));
    }

    private void addCommands() {
        editor.commands()
                .add(
                        Menu.PREVIEW,
                        command(PLAY, () -> scouts().setPlaying(!scouts().isPlaying()))
                                .key("F9")
                                .icon(MaterialDesignP.PLAY_PAUSE)
                                .when(() -> scouts().isPlaying() || scouts().hasPatrols())
                                .checked(() -> scouts().isPlaying()),
                        command(CLEAR_ROUTE, () -> scouts().selected().setRoute(List.of()))
                                .icon(MaterialDesignC.CLOSE)
                                .when(() -> !scouts().selected().route().isEmpty()),
                        command(ADD, this::addScout).icon(MaterialDesignP.PLUS),
                        command(REMOVE, () -> scouts().remove(scouts().selected()))
                                .icon(MaterialDesignM.MINUS)
                                .when(() -> scouts().all().size() > 1),
                        command(RESPAWN, () -> scouts().returnToSpawns()).icon(MaterialDesignM.MAP_MARKER_OUTLINE));
        editor.commands()
                .add(
                        Menu.PREVIEW,
                        command(SHUT, () -> workspace.preview().doors().shutAll())
                                .icon(MaterialDesignD.DOOR_CLOSED)
                                .when(() ->
                                        !workspace.preview().doors().opened().isEmpty()),
                        command(KEEP, this::keepExploration).icon(MaterialDesignC.CONTENT_SAVE_CHECK_OUTLINE),
                        command("Outline Fog Uploads", () -> workspace.show(ViewOption.UPLOADS, !outlinesUploads()))
                                .icon(MaterialDesignV.VECTOR_RECTANGLE)
                                .checked(this::outlinesUploads));
    }

    private Command command(String title, Runnable action) {
        return new Command(title, () -> {
            // A drag holds on to its scout, which the command may remove.
            if (!title.equals(PLAY)) {
                editor.driver().cancel();
            }
            action.run();
            workspace.changed();
        });
    }

    private boolean outlinesUploads() {
        return workspace.shown().contains(ViewOption.UPLOADS);
    }

    private void addScout() {
        Vector3dc middle = workspace.camera().target();
        scouts().add(middle.x(), middle.z());
        editor.driver().select(editor.tools().first(ScoutTool.class));
    }

    private void keepExploration() {
        BitGrid explored = workspace.preview().team().explored().copy();
        SlowEdits.apply(editor, "Keep exploration", map -> Exploration.keep(explored, map), () -> {});
    }

    private Scouts scouts() {
        return workspace.preview().scouts();
    }
}
