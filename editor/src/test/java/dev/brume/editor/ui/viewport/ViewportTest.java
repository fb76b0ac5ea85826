package dev.brume.editor.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.brume.editor.testing.Designer;
import dev.brume.editor.testing.Desk;
import dev.brume.editor.view.Camera;
import dev.brume.editor.view.ViewOption;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.TestFiles;
import dev.brume.formats.grid.FogLayers;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import java.awt.Color;
import java.awt.Point;
import java.awt.event.KeyEvent;
import javax.swing.JPanel;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ViewportTest {
    @Test
    void overlaysTellPaintedCellsFromDerivedOnesAndShadowsFall() throws Exception {
        try (Designer designer = new Designer(OpenMap.readCopy(Desk.ISLAND))) {
            Workspace workspace = designer.workspace;
            designer.run(() -> {
                workspace.show(ViewOption.FOG, false);
                workspace.setCamera(workspace.camera().aimedAt(new Vector3d(80, 0, 86), 34));
            });
            Point river = designer.screenOf(82.25, 83.25);
            Point road = designer.screenOf(74.25, 88.25);
            Point eastOfTower = designer.screenOf(76.2, 82.2);
            Color water = designer.colorAt(river);
            Color sunny = designer.colorAt(eastOfTower);
            designer.clickButton("Shadows and Smooth Edges");
            designer.screenshot("shadows");
            assertThat(designer.colorAt(eastOfTower).getGreen()).isLessThan(sunny.getGreen() - 20);

            designer.run(() -> {
                workspace.show(ViewOption.FINE_SHADING, false);
                PaintedLayer.Builder solid =
                        workspace.map().paintedLayer(FogLayers.SOLID).edit();
                solid.paintBlock(18, 22, -1, Paint.SET);
                solid.paintBlock(20, 23, -1, Paint.CLEAR);
                workspace.document().apply("Paint", map -> map.withPaintedLayer(FogLayers.SOLID, solid.build()));
                workspace.showOverlay(FogLayers.SOLID, true);
                workspace.showOverlay(FogLayers.OPAQUE, true);
            });
            designer.screenshot("overlays");
            assertThat(designer.colorAt(river).getBlue() - water.getBlue())
                    .as("derived: a light tint")
                    .isBetween(10, 35);
            assertThat(designer.colorAt(road).getBlue())
                    .as("painted: nearly the layer's blue")
                    .isGreaterThan(215);
        }
    }

    @Test
    void theCameraFliesFramesAndFollowsTheMinimapOverALargeGrid() throws Exception {
        OpenMap city = OpenMap.read(TestFiles.inCorpus("grids/movingai/cities/London_0_1024.map"));
        try (Designer designer = new Designer(city)) {
            Workspace workspace = designer.workspace;
            designer.screenshot("grid-near");
            Camera start = workspace.camera();
            var tool = designer.window.editor().driver().tool();
            designer.hold(
                    Designer.RIGHT,
                    designer.screenOf(start.target().x(), start.target().z()));
            designer.robot.keyPress(KeyEvent.VK_W);
            designer.await(
                    "the flight",
                    () -> workspace.camera().target().z() < start.target().z() - 5);
            designer.robot.keyRelease(KeyEvent.VK_W);
            designer.release(Designer.RIGHT);
            assertThat(workspace.camera().target().x()).isCloseTo(start.target().x(), within(0.01));
            assertThat(designer.window.editor().driver().tool()).isSameAs(tool);

            JPanel minimap = designer.named(JPanel.class, "Minimap");
            Point corner = minimap.getLocationOnScreen();
            designer.click(new Point(corner.x + minimap.getWidth() / 2 - 30, corner.y + minimap.getHeight() / 2 + 30));
            assertThat(workspace.camera().target().x()).isLessThan(420);
            assertThat(workspace.camera().target().z()).isGreaterThan(600);

            designer.press(KeyEvent.VK_F2);
            designer.press(KeyEvent.VK_F3);
            designer.press(KeyEvent.VK_F);
            designer.screenshot("grid-far");
            assertThat(workspace.camera().topDown()).isTrue();
            assertThat(workspace.camera().toScreen(new Vector3d(1024, 0, 1024)).x)
                    .isBetween(0.0, (double) workspace.camera().width());
            assertThat(designer.colorAt(designer.screenOf(
                                    workspace.preview().scouts().first().x(),
                                    workspace.preview().scouts().first().z()))
                            .getGreen())
                    .as("open ground, from far away")
                    .isGreaterThan(70);
        }
    }
}
