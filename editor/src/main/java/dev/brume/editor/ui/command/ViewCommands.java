package dev.brume.editor.ui.command;

import dev.brume.editor.tool.navigate.Navigation;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.ToolCatalog;
import dev.brume.editor.ui.command.Commands.Menu;
import dev.brume.editor.view.ViewOption;
import dev.brume.editor.workspace.Workspace;
import java.util.List;
import java.util.stream.Stream;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The camera, and what the viewport shows. */
public final class ViewCommands {
    private ViewCommands() {}

    public static void register(Editor editor) {
        Workspace workspace = editor.workspace();
        editor.commands()
                .add(
                        Menu.VIEW,
                        new Command(
                                        "Top-Down",
                                        () -> workspace.setCamera(workspace
                                                .camera()
                                                .withTopDown(!workspace.camera().topDown())))
                                .key("F2")
                                .icon(MaterialDesignM.MAP_OUTLINE)
                                .checked(() -> workspace.camera().topDown()),
                        new Command("Frame Selection", () -> frameSelection(editor)).key("F"),
                        new Command("Frame Map", new Navigation(workspace)::frameMap)
                                .key("HOME")
                                .icon(MaterialDesignF.FIT_TO_SCREEN_OUTLINE));
        editor.commands()
                .add(
                        Menu.VIEW,
                        toggle(workspace, "Grid", ViewOption.GRID).key("menu G").icon(MaterialDesignG.GRID),
                        toggle(workspace, "Props", ViewOption.PROPS),
                        toggle(workspace, "Painted Walls", ViewOption.WALLS),
                        toggle(workspace, "Shadows and Smooth Edges", ViewOption.FINE_SHADING)
                                .icon(MaterialDesignW.WHITE_BALANCE_SUNNY));
        editor.commands()
                .add(
                        Menu.PREVIEW,
                        toggle(workspace, "Fog of War", ViewOption.FOG)
                                .key("F3")
                                .icon(MaterialDesignW.WEATHER_FOG),
                        new Command("Reset Exploration", () -> {
                                    workspace.preview().exploration().reset();
                                    workspace.changed();
                                })
                                .key("F4")
                                .icon(MaterialDesignR.RESTORE));
    }

    /** Frames what the current tool has selected, else what any other has, else the map. */
    private static void frameSelection(Editor editor) {
        Navigation navigation = new Navigation(editor.workspace());
        Stream.concat(
                        Stream.of(editor.driver().tool()),
                        editor.tools().groups().stream().flatMap(List::stream).map(ToolCatalog.Entry::tool))
                .flatMap(tool -> Stream.ofNullable(tool.focus()))
                .findFirst()
                .ifPresentOrElse(navigation::frame, navigation::frameMap);
    }

    private static Command toggle(Workspace workspace, String title, ViewOption option) {
        return new Command(
                        title, () -> workspace.show(option, !workspace.shown().contains(option)))
                .checked(() -> workspace.shown().contains(option));
    }
}
