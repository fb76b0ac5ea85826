package dev.brume.editor.ui;

import dev.brume.editor.tool.ToolDriver;
import dev.brume.editor.ui.command.Commands;
import dev.brume.editor.ui.files.MapFiles;
import dev.brume.editor.ui.kit.Dialogs;
import dev.brume.editor.ui.kit.Jobs;
import dev.brume.editor.user.Preferences;
import dev.brume.editor.workspace.Workspace;

/** What every panel and command of one window works with. */
public record Editor(
        Workspace workspace,
        ToolDriver driver,
        ToolCatalog tools,
        Commands commands,
        Docks docks,
        Dialogs dialogs,
        Jobs jobs,
        Preferences preferences,
        MapFiles files) {}
