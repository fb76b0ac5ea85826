package dev.brume.editor.ui.command;

import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.command.Commands.Menu;
import dev.brume.editor.ui.kit.Theme;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The look and the layout of the window. */
public final class WindowCommands {
    private WindowCommands() {}

    public static void register(Editor editor, Runnable resetLayout) {
        editor.commands()
                .add(
                        Menu.VIEW,
                        choose(editor, "Dark Theme", Theme.DARK).icon(MaterialDesignW.WEATHER_NIGHT),
                        choose(editor, "Light Theme", Theme.LIGHT).icon(MaterialDesignW.WEATHER_SUNNY),
                        new Command("Reset Layout", resetLayout));
    }

    private static Command choose(Editor editor, String title, Theme theme) {
        return new Command(title, () -> {
                    theme.apply();
                    editor.preferences().put("theme", theme.name());
                    editor.workspace().changed();
                })
                .checked(() -> Theme.current() == theme);
    }
}
