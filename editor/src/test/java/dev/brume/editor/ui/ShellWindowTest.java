package dev.brume.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.testing.Designer;
import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.Symmetry;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.terrain.TerrainTool;
import dev.brume.editor.ui.bar.OptionsBar;
import dev.brume.editor.ui.bar.ToolBar;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.user.UserFolder;
import dev.brume.editor.view.ViewOption;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.formats.TestFiles;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.pipeline.mapfile.MapFile;
import java.awt.Container;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFormattedTextField;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JSpinner;
import javax.swing.JSplitPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShellWindowTest {
    @TempDir
    Path folder;

    @Test
    void aNewMapIsSavedWithItsArtAndNoWorkIsLostUnasked() throws Exception {
        Path file = folder.resolve("crypt.map.json");
        try (Designer designer = new Designer(OpenMap.of(Desk.emptyMap(), "empty", null))) {
            run(designer, "Start Screen");
            designer.clickButton("New dungeon");
            JTextField name = designer.named(JTextField.class, "Map name");
            designer.run(() -> name.setText("crypt"));
            designer.screenshot("new-map");
            answer(designer, "Create");
            assertThat(designer.workspace.map().settings().wallTiers()).isEqualTo(16);
            assertThat(designer.window.editor().driver().tool()).isInstanceOf(TerrainTool.class);
            assertThat(designer.workspace.shown()).doesNotContain(ViewOption.FOG);
            run(designer, "Scout");
            assertThat(designer.workspace.shown()).contains(ViewOption.FOG);
            run(designer, "Place prop");
            designer.click(designer.named(JTextField.class, "Search models"));
            designer.click(designer.named(JList.class, "Models"));
            assertThat(designer.window.viewport().component().isFocusOwner())
                    .as("keys go to the viewport after a click in a palette")
                    .isTrue();
            designer.clickButton("Save");
            designer.chooseFile(file);
            assertThat(Files.readString(file))
                    .contains("\"art/dungeon-tiles.png\"")
                    .doesNotContain("../");
            assertThat(designer.window.frame().getTitle()).isEqualTo("crypt - Brume");
            JLabel job = designer.named(JLabel.class, "Job");
            assertThat(job.getText()).isEqualTo("Saved crypt.map.json");
            assertThat(job.getWidth()).as("beside a long hint").isEqualTo(job.getPreferredSize().width);

            edit(designer, 1);
            String theirs = Files.readString(file) + "\n";
            Files.writeString(file, theirs);
            designer.clickButton("Save");
            answer(designer, "Cancel");
            assertThat(Files.readString(file)).isEqualTo(theirs);
            designer.clickButton("Save");
            answer(designer, "Overwrite");
            assertThat(BusyEditor.numberOf(MapFile.read(file))).isEqualTo(1);

            edit(designer, 2);
            run(designer, "Save As...");
            designer.chooseFile(file.resolve("inside a file.map.json"));
            assertThat(designer.find(JTextArea.class, JTextArea::getLineWrap).getText())
                    .isNotBlank();
            answer(designer, "OK");
            assertThat(designer.workspace.document().file()).isEqualTo(file);
            run(designer, "Quit");
            answer(designer, "Cancel");
            assertThat(designer.window.frame().getTitle()).isEqualTo("*crypt - Brume");

            run(designer, "Export Again");
            designer.chooseFile(folder);
            Files.delete(folder.resolve("crypt.level.json"));
            designer.focusViewport();
            designer.pressWithMenuKey(KeyEvent.VK_E);
            assertThat(folder.resolve("crypt.level.json")).exists();

            designer.window.recovery().reportUncaught(new IllegalStateException("a fault made by the test"));
            designer.find(JTextArea.class, area -> area.getText().contains("a fault made by the test"));
            assertThat(UserFolder.find().recovery()).isDirectoryRecursivelyContaining("glob:**.map.json");
            answer(designer, "OK");
            run(designer, "Start Screen");
            designer.screenshot("start");
            designer.clickButton("crypt");
            answer(designer, "Don't Save");
            assertThat(BusyEditor.numberOf(designer.workspace.map())).isEqualTo(1);
        }
    }

    @Test
    void keysThePaletteAndTheHistoryWorkAndTheLookIsRemembered() throws Exception {
        Path user = TestFiles.inProject("editor/target/users")
                .resolve(UUID.randomUUID().toString());
        Rectangle bounds = new Rectangle(20, 30, 1000, 700);
        int viewportWidth;
        try (Designer designer = new Designer(OpenMap.of(Desk.emptyMap(), "empty", null), user)) {
            Editor editor = designer.window.editor();
            designer.run(() -> designer.window.frame().setBounds(bounds));
            Tool scout = editor.driver().tool();
            designer.click(designer.find(
                    JFormattedTextField.class,
                    field -> SwingUtilities.getAncestorOfClass(OptionsBar.class, field) != null));
            designer.press(KeyEvent.VK_B);
            assertThat(editor.driver().tool()).isSameAs(scout);
            designer.press(KeyEvent.VK_ESCAPE);
            designer.press(KeyEvent.VK_B);
            assertThat(editor.driver().tool()).isNotSameAs(scout);

            designer.press(KeyEvent.VK_CONTROL, KeyEvent.VK_SHIFT, KeyEvent.VK_P);
            for (char letter : "LGTTH".toCharArray()) {
                designer.press(letter);
            }
            designer.screenshot("palette");
            designer.press(KeyEvent.VK_ENTER);
            assertThat(Theme.current()).isEqualTo(Theme.LIGHT);

            edit(designer, 1);
            edit(designer, 2);
            designer.run(() -> editor.docks().reveal("History"));
            Point history = Designer.ask(designer.named(JList.class, "History")::getLocationOnScreen);
            designer.click(new Point(history.x + 40, history.y + 10));
            assertThat(BusyEditor.numberOf(designer.workspace.map())).isZero();
            designer.pressWithMenuKey(KeyEvent.VK_Y);
            assertThat(BusyEditor.numberOf(designer.workspace.map())).isEqualTo(1);

            designer.clickButton("Symmetry");
            assertThat(editor.commands().get("Quarter Turns").isEnabled())
                    .as("on an oblong map")
                    .isFalse();
            designer.screenshot("light");
            designer.clickButton("Half Turn");
            assertThat(designer.workspace.symmetry()).isEqualTo(Symmetry.HALF_TURN);
            run(designer, "Scatter");
            Container options = designer.find(OptionsBar.class, any -> true);
            Container tools = designer.find(ToolBar.class, any -> true);
            designer.screenshot("low-window");
            assertThat(Stream.concat(Designer.within(options), Designer.within(tools))
                            .filter(part -> part instanceof AbstractButton || part instanceof JSpinner)
                            .map(JComponent.class::cast))
                    .hasSizeGreaterThan(30)
                    .allSatisfy(
                            part -> assertThat(part.getVisibleRect().getSize()).isEqualTo(part.getSize()));
            run(designer, "Scout");
            run(designer, "Grid");
            JComponent viewport = designer.window.viewport().component();
            designer.run(() -> ((JSplitPane) SwingUtilities.getAncestorOfClass(JSplitPane.class, viewport))
                    .setDividerLocation(350));
            viewportWidth = viewport.getWidth();
        }
        try (Designer designer = new Designer(OpenMap.of(Desk.emptyMap(), "empty", null), user)) {
            assertThat(Theme.current()).isEqualTo(Theme.LIGHT);
            assertThat(designer.window.frame().getBounds()).isEqualTo(bounds);
            assertThat(designer.window.viewport().component().getWidth()).isEqualTo(viewportWidth);
            assertThat(designer.workspace.shown()).contains(ViewOption.GRID);
            designer.named(JList.class, "History");

            run(designer, "Reset Layout");
            assertThat(designer.window.viewport().component().getWidth()).isGreaterThan(800);
            run(designer, "Shortcuts");
            designer.screenshot("shortcuts");
        }
    }

    private static void run(Designer designer, String command) {
        SwingUtilities.invokeLater(designer.window.editor().commands().get(command)::run);
        designer.settle();
    }

    /** What a dialog starts is queued only once the dialog has been disposed of. */
    private static void answer(Designer designer, String answer) {
        JButton button = designer.find(JButton.class, any -> answer.equals(any.getText()));
        designer.click(button);
        designer.await("the dialog to go", () -> !button.isDisplayable());
        designer.settle();
    }

    private static void edit(Designer designer, long number) {
        designer.run(() -> designer.workspace
                .document()
                .apply(
                        "Count to " + number,
                        map -> map.withProperties(PropertySet.EMPTY.with("edit", new Property.Whole(number)))));
    }
}
