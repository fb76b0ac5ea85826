package dev.brume.editor.ui.inspect;

import static dev.brume.editor.testing.Designer.ask;
import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.assets.TestAssets;
import dev.brume.editor.inspect.Outline;
import dev.brume.editor.testing.Designer;
import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.Symmetry;
import dev.brume.editor.tool.prop.ScatterTool;
import dev.brume.editor.ui.form.Note;
import dev.brume.editor.ui.form.TypedField;
import dev.brume.editor.view.ViewOption;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.editor.workspace.Subject;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.TestFiles;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.Marker;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.mapfile.MapFile;
import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.TransferHandler.TransferSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectingTest {
    @TempDir
    Path folder;

    private Designer designer;
    private Workspace workspace;

    @Test
    void modelsAreDroppedRelinkedReloadedAndRemoved() throws Exception {
        Path pack = TestFiles.inCorpus("models/kaykit-dungeon/gltf");
        Path broken = Files.writeString(folder.resolve("broken.glb"), "not a model");
        try (Designer opened = open(TestAssets.mapWithModel(folder.resolve("old/pyramid.obj")))) {
            drop(pack, TestFiles.inCorpus("models/kenney-city"), broken);
            designer.find(JTextArea.class, text -> text.getText().contains("broken.glb"));
            designer.clickButton("OK");
            assertThat(workspace.map().models()).hasSizeGreaterThan(8);
            designer.find(Note.class, note -> note.getText().startsWith("1 file of this map"));

            JList<?> palette = designer.named(JList.class, "Models");
            clickRow(palette, 0);
            designer.robot.keyPress(KeyEvent.VK_SHIFT);
            clickRow(palette, 2);
            designer.robot.keyRelease(KeyEvent.VK_SHIFT);
            assertThat(workspace.choices().models()).hasSize(3);
            assertThat(opened.window.editor().driver().tool()).isInstanceOf(ScatterTool.class);
            designer.screenshot("models");

            designer.run(() -> textField("Search models").setText("doorway"));
            clickRow(palette, 0);
            designer.find(Note.class, note -> note.getText().endsWith("triangles"));
            press("Door nodes");
            designer.clickButton("wall_doorway_door");
            assertThat(workspace.choices().model().settings().doorNodes()).containsExactly("wall_doorway_door");

            Path moved = TestAssets.pyramid(folder.resolve("new/pyramid.obj"), 1, "");
            JButton relink = designer.find(JButton.class, button -> "Relink Missing Files...".equals(button.getText()));
            designer.click(relink);
            designer.chooseFile(moved);
            designer.await("the warning to go", () -> !relink.isShowing());
            designer.run(() -> textField("Search models").setText("PYR"));
            clickRow(palette, 0);
            designer.await(
                    "the model's height", () -> shownChoice("Blocks sight").equals("Automatic (no)"));
            TestAssets.pyramid(moved, 12, "");
            designer.await("the reload", () -> shownChoice("Blocks sight").equals("Automatic (yes)"));
            assertThat(workspace.preview().level().fog().layer(FogLayers.OPAQUE).count())
                    .isPositive();
            assertThat(lastStep()).isEqualTo("Relink");

            designer.clickButton("Remove Model...");
            designer.clickButton("Remove");
            assertThat(workspace.map().props().count()).isZero();
            assertThat(workspace.map().models()).noneMatch(model -> model.id().equals("m"));

            MapFile.write(Desk.emptyMap(), folder.resolve("other.map.json"));
            drop(folder.resolve("other.map.json"));
            designer.clickButton("Don't Save");
            assertThat(workspace.document().name()).isEqualTo("other");
        }
    }

    @Test
    void theOutlinerSelectsAndTheInspectorEdits() throws Exception {
        MapSnapshot empty = Desk.emptyMap();
        String model = empty.models().get(0).id();
        Prop west = new Prop(1, model, Placement.onGround(10, 10, 0, 1), Prop.Details.NONE);
        Prop east = new Prop(2, model, Placement.onGround(38, 10, 0, 1), Prop.Details.NONE);
        PropertySet everyKind = PropertySet.EMPTY;
        for (PropertyKind kind : PropertyKind.values()) {
            everyKind = everyKind.with(kind.title(), kind.initial());
        }
        Marker zone =
                new Marker("z", "zone", "", "", Marker.Shape.TEXT, 5, 5, 4, 3, 0, List.of(), 0, "", true, everyKind);
        MapSnapshot map = empty.withProps(
                        empty.props().edit().add(west).add(east).build())
                .withMarkers(List.of(zone));
        try (Designer opened = open(map)) {
            designer.run(() -> opened.window.editor().docks().reveal("Outliner"));
            JList<?> outline = designer.named(JList.class, "Outline");
            designer.run(() -> workspace.selection().set(List.of(west, east), List.of()));
            assertThat(ask(() -> outline.getModel().getElementAt(3))).isInstanceOf(Outline.PropRow.class);
            assertThat(designer.named(JLabel.class, "Inspected").getText()).isEqualTo("2 props");

            type("Position Z", "+=2,5");
            designer.press(KeyEvent.VK_ENTER);
            assertThat(workspace.selection().props())
                    .allMatch(prop -> prop.placement().z() == 12.5);
            type("Scale X", "tall");
            designer.press(KeyEvent.VK_ENTER);
            Note advice = designer.find(Note.class, note -> note.getText().startsWith("Type a number"));
            designer.screenshot("inspector-props");
            designer.press(KeyEvent.VK_ESCAPE);
            assertThat(advice.isVisible()).isFalse();
            assertThat(workspace.document().history().position()).isEqualTo(1);

            clickRow(outline, 3);
            designer.run(() -> workspace.setSymmetry(Symmetry.LEFT_RIGHT));
            type("Position X", "12");
            clickRow(outline, 1);
            assertThat(workspace.map().props().find(2, 36, 12.5).placement().x())
                    .as("the twin")
                    .isEqualTo(36);
            assertThat(workspace.selection().markers())
                    .as("chosen during the typing")
                    .containsExactly(zone);

            Point row = centreOf(outline, 1);
            designer.moveTo(new Point(row.x + 20, row.y));
            for (int click = 0; click < 2; click++) {
                designer.robot.mousePress(Designer.LEFT);
                designer.robot.mouseRelease(Designer.LEFT);
            }
            designer.await("the framing", () -> workspace.camera().target().distance(7, 0, 6.5) < 2);

            everyFieldMakesOneStep(new Subject.Selected());
            designer.run(() ->
                    workspace.selection().set(List.of(workspace.map().props().find(1, 12, 12.5)), List.of()));
            everyFieldMakesOneStep(new Subject.Selected());
            everyFieldMakesOneStep(new Subject.Models(List.of(model)));
            everyFieldMakesOneStep(new Subject.WholeMap());
            everyFieldMakesOneStep(new Subject.OneLayer("ground"));

            press("Add a property");
            designer.clickButton("List");
            JTextField name = designer.named(JTextField.class, "OptionPane.textField");
            designer.run(() -> name.setText("loot"));
            designer.clickButton("OK");
            assertThat(workspace.map().layers().get(0).properties().get("loot"))
                    .isEqualTo(new Property.Sequence(List.of()));

            MapFile.write(workspace.map(), folder.resolve("test.map.json"));
            MapSnapshot read = MapFile.read(folder.resolve("test.map.json"));
            assertThat(List.of(read.markers(), read.layers(), read.settings()))
                    .isEqualTo(List.of(
                            workspace.map().markers(),
                            workspace.map().layers(),
                            workspace.map().settings()));
        }
    }

    /** Gives each field a new value, which it must show once the map has it. */
    private void everyFieldMakesOneStep(Subject subject) {
        designer.run(() -> workspace.inspect(subject));
        Inspector inspector = designer.find(Inspector.class, any -> true);
        List<Component> fields = ask(() -> showingIn(inspector)
                .filter(field ->
                        field instanceof TypedField || field instanceof JComboBox || field instanceof JCheckBox)
                .toList());
        assertThat(fields).hasSizeGreaterThan(6);
        for (Component field : fields) {
            int steps = workspace.document().history().position();
            Object given = ask(() -> giveNewValue(field));
            designer.await(
                    "a step from " + field.getName(),
                    () -> workspace.document().history().position() > steps);
            assertThat(ask(() -> valueOf(field))).as(field.getName()).isEqualTo(given);
            assertThat(workspace.document().history().position()).isEqualTo(steps + 1);
        }
    }

    private static Object giveNewValue(Component field) {
        if (field instanceof JComboBox<?> box) {
            int next = (box.getSelectedIndex() + 1) % box.getItemCount();
            box.setSelectedIndex(next);
            return next;
        } else if (field instanceof JCheckBox box) {
            boolean next = !box.isSelected();
            box.doClick(0);
            return next;
        }
        TypedField<?> typed = (TypedField<?>) field;
        String before = typed.getText();
        for (String text : List.of("3", "4", "0.5", "#102030")) {
            typed.setText(text);
            if (!text.equals(before) && typed.commit()) {
                return text;
            }
        }
        throw new AssertionError(field.getName() + " takes no value");
    }

    private static Object valueOf(Component field) {
        if (field instanceof JComboBox<?> box) {
            return box.getSelectedIndex();
        }
        return field instanceof JCheckBox box ? box.isSelected() : ((JTextField) field).getText();
    }

    private Designer open(MapSnapshot map) throws Exception {
        designer = new Designer(OpenMap.of(map, "test", null));
        workspace = designer.workspace;
        // Drawing the scene in software after each of a hundred edits would take most of the test's time.
        designer.run(() -> {
            workspace.show(ViewOption.FOG, false);
            designer.window.viewport().component().setVisible(false);
        });
        return designer;
    }

    private void drop(Path... paths) {
        Transferable files = new Transferable() {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.javaFileListFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return flavor.isFlavorJavaFileListType();
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return Arrays.stream(paths).map(Path::toFile).toList();
            }
        };
        JFrame frame = designer.window.frame();
        designer.run(() -> frame.getTransferHandler().importData(new TransferSupport(frame, files)));
    }

    private void type(String name, String text) {
        JTextField field = designer.named(JTextField.class, name);
        designer.run(() -> field.scrollRectToVisible(new Rectangle(field.getSize())));
        designer.click(field);
        designer.run(() -> field.setText(text));
    }

    private void press(String name) {
        JButton button = designer.named(JButton.class, name);
        designer.run(() -> button.scrollRectToVisible(new Rectangle(button.getSize())));
        designer.click(button);
    }

    private JTextField textField(String name) {
        return (JTextField) showing(name);
    }

    private String shownChoice(String name) {
        return textOf((JComboBox<?>) showing(name));
    }

    private static <T> String textOf(JComboBox<T> box) {
        T item = box.getItemAt(box.getSelectedIndex());
        return ((JLabel) box.getRenderer().getListCellRendererComponent(new JList<>(), item, 0, false, false))
                .getText();
    }

    private Component showing(String name) {
        return showingIn(designer.window.frame())
                .filter(component -> Objects.equals(component.getName(), name))
                .findFirst()
                .orElseThrow();
    }

    private static Stream<Component> showingIn(Component component) {
        return Designer.within(component).filter(Component::isShowing);
    }

    private void clickRow(JList<?> list, int row) {
        designer.click(centreOf(list, row));
    }

    private static Point centreOf(JList<?> list, int row) {
        return ask(() -> {
            Rectangle cell = list.getCellBounds(row, row);
            Point origin = list.getLocationOnScreen();
            return new Point(origin.x + (int) cell.getCenterX(), origin.y + (int) cell.getCenterY());
        });
    }

    private String lastStep() {
        var history = workspace.document().history();
        return history.steps().get(history.position()).title();
    }
}
