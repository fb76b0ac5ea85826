package dev.brume.editor.ui.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.preview.FogSize;
import dev.brume.editor.preview.Preview;
import dev.brume.editor.preview.Scout;
import dev.brume.editor.preview.Spot;
import dev.brume.editor.testing.Designer;
import dev.brume.editor.testing.Desk;
import dev.brume.editor.view.ViewOption;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.grid.FogLayers;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import dev.brume.pipeline.mapfile.MapFile;
import java.awt.Color;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JTabbedPane;
import javax.swing.JTextField;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SightPanelTest {
    private static final String AREA = FogLayers.AREA_PREFIX + "courtyard";

    @Test
    void aDesignerTriesTheIslandsFog() throws Exception {
        try (Designer designer = new Designer(OpenMap.of(islandWithAnArea(), "island", null))) {
            designer.run(() -> designer.window.editor().docks().reveal("Sight"));
            JTabbedPane tabs = designer.find(JTabbedPane.class, pane -> pane.indexOfTab("Sight") >= 0);
            assertThat(Designer.ask(
                            () -> tabs.getBoundsAt(tabs.getTabCount() - 1).getMaxX()))
                    .as("where the last tab ends")
                    .isLessThanOrEqualTo(tabs.getWidth());
            opensTheGate(designer);
            switchesViewsAndAreas(designer);
            playsPatrols(designer);
        }
    }

    private static void opensTheGate(Designer designer) {
        Workspace workspace = designer.workspace;
        Preview preview = workspace.preview();
        Scout scout = preview.scouts().first();
        lookAt(designer, 56, 74, 36);
        designer.click(designer.screenOf(56.25, 76.25));
        designer.press(KeyEvent.VK_UP);
        assertThat(scout.spot().x()).isEqualTo(112);
        assertThat(scout.spot().y()).isBetween(145, 151);

        designer.moveTo(designer.screenOf(56.25, 64.25));
        designer.screenshot("sight-why-dark");
        assertThat(preview.team().isVisible(112, 136)).isFalse();
        Point door = designer.screenOf(56.3, 1.2, 72);
        Color shut = designer.colorAt(door);
        designer.click(door);
        designer.moveTo(designer.screenOf(64, 80));
        assertThat(preview.team().isVisible(112, 136)).isTrue();
        assertThat(designer.colorAt(door)).isNotEqualTo(shut);
        designer.screenshot("sight-door");
    }

    private static void switchesViewsAndAreas(Designer designer) {
        Workspace workspace = designer.workspace;
        Point road = designer.screenOf(58, 79);
        int lit = designer.colorAt(road).getGreen();
        JComboBox<?> view = designer.named(JComboBox.class, "View as");
        designer.run(() -> view.setSelectedIndex(3));
        assertThat(workspace.preview().team().index()).isOne();
        assertThat(designer.colorAt(road).getGreen()).isLessThan(lit * 2 / 3);
        designer.click(designer.named(JList.class, "Areas in sight"));
        assertThat(workspace.preview().team().isVisible(104, 130)).isTrue();
        designer.run(() -> view.setSelectedIndex(0));
        assertThat(workspace.shown()).doesNotContain(ViewOption.FOG);
        designer.run(() -> view.setSelectedIndex(1));
        assertThat(designer.colorAt(road).getGreen()).isEqualTo(lit);

        designer.clickButton(Previewing.KEEP);
        assertThat(workspace.document().history().position()).isOne();
        String bytes = Designer.ask(() -> String.format(
                Locale.ROOT,
                "%,d B",
                FogSize.of(workspace.preview().level().bakedFog()).bytes()));
        JLabel exported = designer.named(JLabel.class, "Exported");
        designer.await("the new size", () -> exported.getText().equals(bytes));
    }

    private static void playsPatrols(Designer designer) {
        Preview preview = designer.workspace.preview();
        Scout scout = preview.scouts().first();
        lookAt(designer, 68, 84, 56);
        type(designer, "Cone", "80");
        designer.focusViewport();
        designer.press(KeyEvent.VK_SHIFT, KeyEvent.VK_K);
        designer.drag(Designer.LEFT, designer.screenOf(57, 86), designer.screenOf(72, 89), designer.screenOf(81, 88));
        designer.press(KeyEvent.VK_K);
        assertThat(scout.route()).hasSize(4);

        playUntil(designer, "a patrol", () -> scout.spot().y() > 158);
        Spot paused = scout.spot();
        designer.screenshot("sight-patrol");
        assertThat(Designer.ask(scout::spot)).isEqualTo(paused);

        type(designer, "Crowd radius", "3");
        type(designer, "Crowd", "300");
        designer.clickButton("Outline the uploads");
        designer.focusViewport();
        JLabel uploaded = designer.named(JLabel.class, "Uploaded");
        playUntil(designer, "an upload", () -> !uploaded.getText().startsWith("0 "));
        assertThat(preview.scouts().inCrowd()).hasSize(300);
        designer.screenshot("sight-crowd");
    }

    /** The window never settles while patrols play, so the first key is pressed without waiting. */
    private static void playUntil(Designer designer, String what, BooleanSupplier condition) {
        designer.robot.keyPress(KeyEvent.VK_F9);
        designer.robot.keyRelease(KeyEvent.VK_F9);
        designer.await(what, () -> designer.workspace.preview().scouts().isPlaying() && condition.getAsBoolean());
        designer.press(KeyEvent.VK_F9);
    }

    private static void type(Designer designer, String name, String text) {
        JTextField field = designer.named(JTextField.class, name);
        designer.click(field);
        designer.run(() -> field.setText(text));
        designer.press(KeyEvent.VK_ENTER);
    }

    private static void lookAt(Designer designer, double x, double z, double distance) {
        Workspace workspace = designer.workspace;
        designer.run(() -> workspace.setCamera(workspace
                .camera()
                .aimedAt(new Vector3d(x, workspace.preview().level().ground().heightAt(x, z), z), distance)));
    }

    private static MapSnapshot islandWithAnArea() {
        MapSnapshot island = MapFile.read(Desk.ISLAND);
        PaintedLayer.Builder area = island.paintedLayer(AREA).edit();
        area.paintBlock(13, 16, -1L, Paint.SET);
        return island.withPaintedLayer(AREA, area.build());
    }
}
