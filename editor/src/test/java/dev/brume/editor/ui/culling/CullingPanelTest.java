package dev.brume.editor.ui.culling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.culling.CullOptions;
import dev.brume.editor.culling.CullPreview;
import dev.brume.editor.culling.FrameStats;
import dev.brume.editor.testing.Designer;
import dev.brume.editor.testing.Desk;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.editor.workspace.Workspace;
import dev.brume.runtime.cull.CullMethod;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JSlider;
import javax.swing.JTable;
import org.junit.jupiter.api.Test;

class CullingPanelTest {
    @Test
    void everyMethodGivesTheSamePictureThroughTheGameCamera() throws Exception {
        try (Designer designer = new Designer(OpenMap.readCopy(Desk.ISLAND))) {
            CullPreview culling = designer.workspace.culling();
            designer.press(KeyEvent.VK_F5);
            assertThat(culling.mode()).isEqualTo(CullPreview.Mode.THROUGH);
            int[] expected = viewportPixels(designer);
            Map<CullMethod, Integer> drawn = new EnumMap<>(CullMethod.class);
            for (CullMethod method : CullMethod.values()) {
                designer.run(() -> culling.setOptions(CullOptions.DEFAULTS.withMethod(method)));
                drawn.put(method, lastFrame(culling).props());
                assertThat(Arrays.equals(viewportPixels(designer), expected))
                        .as("%s draws the same", method)
                        .isTrue();
            }
            assertThat(drawn.get(CullMethod.NONE)).isGreaterThan(3 * drawn.get(CullMethod.SPHERE));
            assertThat(drawn.get(CullMethod.TREE))
                    .isEqualTo(drawn.get(CullMethod.AABB))
                    .isGreaterThan(50);

            designer.run(() -> culling.setOptions(
                    CullOptions.DEFAULTS.withFogAware(true).withVolumes(true).withMethod(CullMethod.OBB)));
            designer.screenshot("game-camera");
            assertThat(lastFrame(culling).props()).isBetween(5, drawn.get(CullMethod.OBB) - 20);

            designer.run(() -> culling.setOptions(CullOptions.DEFAULTS));
            designer.press(KeyEvent.VK_F3);
            designer.press(KeyEvent.VK_F7);
            designer.screenshot("frozen-camera");
            assertThat(lastFrame(culling).props())
                    .as("the frozen camera still decides")
                    .isEqualTo(drawn.get(CullMethod.TREE));
            int[] ghosted = viewportPixels(designer);
            designer.clickButton("Show as ghosts");
            assertThat(Arrays.equals(viewportPixels(designer), ghosted)).isFalse();
            designer.run(() -> culling.setOptions(culling.options().withTreeLevels(3)));
            designer.screenshot("tree-nodes");
        }
    }

    @Test
    void stressCopiesAreComparedButNeverPartOfTheMap() throws Exception {
        try (Designer designer = new Designer(OpenMap.of(Desk.emptyMap(), "empty", null))) {
            Workspace workspace = designer.workspace;
            designer.run(() -> designer.window.editor().docks().reveal("Culling"));
            JSlider stress = designer.named(JSlider.class, "Stress");
            designer.run(() -> {
                workspace
                        .choices()
                        .chooseModels(List.of(workspace.map().models().stream()
                                .filter(model -> model.name().equals("reeds"))
                                .findFirst()
                                .orElseThrow()
                                .id()));
                stress.setValue(1);
            });
            assertThat(lastFrame(workspace.culling()).props()).isBetween(500, 1_000);
            assertThat(workspace.document().isModified()).isFalse();
            assertThat(workspace.preview().level().culler().count()).isZero();

            var cameraBefore = workspace.camera();
            designer.clickButton("Compare methods");
            JTable table = designer.named(JTable.class, "Comparison");
            designer.await("the last flight", () -> table.getRowCount() == 12);
            designer.clickButton("Copy");
            designer.screenshot("compare-methods");
            String copied =
                    (String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
            assertThat(copied.lines())
                    .hasSize(13)
                    .anyMatch(line -> line.startsWith("Near\tNone\t1,000\t"))
                    .noneMatch(line -> line.startsWith("Near\tTree\t1,000\t"));
            designer.clickButton("Close");
            assertThat(workspace.camera()).isEqualTo(cameraBefore);
        }
    }

    private static FrameStats lastFrame(CullPreview culling) {
        return Designer.ask(() -> culling.frames().get(culling.frames().size() - 1));
    }

    private static int[] viewportPixels(Designer designer) {
        JComponent viewport = designer.window.viewport().component();
        BufferedImage image =
                designer.robot.createScreenCapture(new Rectangle(viewport.getLocationOnScreen(), viewport.getSize()));
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
