package dev.brume.editor.ui.props;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.testing.Designer;
import dev.brume.editor.tool.object.Stage;
import dev.brume.editor.view.ViewOption;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import java.awt.Color;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class PropEditingTest {
    @Test
    void aRoomIsWalledFurnishedAndRearrangedWithMouseAndKeys() throws Exception {
        try (Designer designer = new Designer(OpenMap.of(Stage.map(Stage.SIZE), "room", null))) {
            Workspace workspace = designer.workspace;
            designer.run(() -> {
                workspace.show(ViewOption.FOG, false);
                workspace.setCamera(
                        workspace.camera().aimedAt(new Vector3d(24, 0, 24), 44).orbited(25, 0));
            });

            designer.press(KeyEvent.VK_N);
            designer.drag(Designer.LEFT, designer.screenOf(18, 18), designer.screenOf(30, 18.4));
            assertThat(workspace.map().props().count()).isEqualTo(3);
            designer.press(KeyEvent.VK_Z);
            designer.moveTo(designer.screenOf(24, 26));
            designer.screenshot("props-ghost");

            designer.press(KeyEvent.VK_M);
            designer.drag(Designer.LEFT, designer.screenOf(27, 22), designer.screenOf(32, 26));
            designer.clickButton("Spawn");
            designer.click(designer.screenOf(22, 28));
            designer.run(() -> workspace.choices().chooseModels(List.of("pillar")));
            designer.press(KeyEvent.VK_C);
            designer.click(designer.screenOf(14, 26));
            assertThat(workspace.map().props().count()).isGreaterThan(6);
            Color pin = designer.colorAt(designer.screenOf(22, 28));
            assertThat(pin.getBlue()).as("the first team's pin").isGreaterThan(pin.getRed() + 120);
            designer.screenshot("props-scatter");

            designer.press(KeyEvent.VK_S);
            designer.drag(Designer.LEFT, designer.screenOf(24, 3, 18.25), designer.screenOf(24, 3, 22.25));
            assertThat(workspace.selection().props())
                    .extracting(Prop::placement)
                    .containsExactly(Placement.onGround(24, 22, 0, 1));
            designer.screenshot("props-move");

            designer.press(KeyEvent.VK_3);
            Point hub = designer.screenOf(24, 22);
            designer.drag(Designer.LEFT, hub, new Point(hub.x - 88, hub.y));
            assertThat(workspace.selection().props().get(0).placement().scaleY())
                    .isEqualTo(0.5);
            designer.screenshot("props-scale");

            designer.press(KeyEvent.VK_2);
            designer.pressWithMenuKey(KeyEvent.VK_A);
            designer.screenshot("props-rotate");
            designer.press(KeyEvent.VK_DELETE);
            assertThat(workspace.map().props().count()).isZero();
            assertThat(workspace.map().markers()).isEmpty();
        }
    }
}
