package dev.brume.editor.ui.help;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.testing.Designer;
import dev.brume.editor.testing.Desk;
import dev.brume.editor.ui.command.Commands;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.formats.TestFiles;
import java.awt.AWTException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.KeyStroke;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ShortcutsTest {
    private static Commands commands;

    @BeforeAll
    static void collectTheCommands() throws AWTException {
        try (Designer designer = new Designer(OpenMap.of(Desk.emptyMap(), "empty", null))) {
            commands = designer.window.editor().commands();
        }
    }

    @Test
    void noTwoCommandsShareAKey() {
        Map<KeyStroke, List<String>> titles = new HashMap<>();
        for (Commands.Entry entry : Designer.ask(commands::entries)) {
            entry.command()
                    .keys()
                    .forEach(key -> titles.computeIfAbsent(key, unused -> new ArrayList<>())
                            .add(entry.command().title()));
        }
        assertThat(titles)
                .hasSizeGreaterThan(25)
                .allSatisfy(
                        (key, sharers) -> assertThat(sharers).as("on %s", key).hasSize(1));
    }

    @Test
    void thePaletteFindsEveryCommandByItsNameAndByAFewLetters() {
        List<Commands.Entry> entries = Designer.ask(commands::entries);
        assertThat(entries)
                .allSatisfy(entry -> assertThat(
                                CommandPalette.find(entries, entry.command().title()))
                        .contains(entry));
        Map.of(
                        "sv as",
                        "Save As...",
                        " AGAIN  export",
                        "Export Again",
                        "rstlay",
                        "Reset Layout",
                        "symm half",
                        "Half Turn",
                        "save",
                        "Save")
                .forEach((typed, title) -> assertThat(CommandPalette.find(entries, typed)
                                .get(0)
                                .command()
                                .title())
                        .isEqualTo(title));
        assertThat(CommandPalette.find(entries, "save zzz")).isEmpty();
    }

    @Test
    @DisabledOnOs(value = OS.MAC, disabledReason = "keys have other names there")
    void theManualListsTheShortcutsAsTheyAre() throws IOException {
        StringBuilder page = new StringBuilder("""
                # Shortcuts

                <!-- ShortcutsTest writes this page from the editor's commands. -->

                On macOS, Command takes the place of Ctrl. Keys without Ctrl, apart from F1 to F12, do nothing while you type
                in a field. The status bar tells what the mouse does with each tool, and the command palette finds the commands
                that have no key.
                """);
        Designer.ask(() -> HelpCommands.shortcuts(commands)).forEach((menu, listed) -> {
            page.append("\n## " + menu + "\n\n| Command | Key |\n|---|---|\n");
            listed.forEach(
                    command -> page.append("| " + command.title() + " | " + HelpCommands.keysOf(command) + " |\n"));
        });
        Path file = TestFiles.inProject("docs/editor/shortcuts.md");
        if (Boolean.getBoolean("brume.regenerate")) {
            Files.writeString(file, page);
        }
        assertThat(Files.readString(file))
                .as(
                        "docs/editor/shortcuts.md is stale. Regenerate it with: mvn verify -pl editor -am -Dtest=ShortcutsTest"
                                + " -Dsurefire.failIfNoSpecifiedTests=false -Dbrume.regenerate=true")
                .isEqualTo(page.toString());
    }
}
