package dev.brume.editor.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.testing.Designer;
import dev.brume.editor.testing.Desk;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.view.Camera;
import dev.brume.editor.workspace.OpenMap;
import java.awt.Point;
import java.awt.Robot;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.JRootPane;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

class WaitingTest {
    @Test
    void nothingElseRunsDuringWorkOnThePreviewAndADragOutlivesAWait() throws Exception {
        try (Designer designer = new Designer(OpenMap.of(Desk.emptyMap(), "test", null))) {
            designer.settle();
            JRootPane root = designer.window.frame().getRootPane();
            Point corner = root.getLocationOnScreen();
            Point middle = new Point(corner.x + root.getWidth() / 2, corner.y + root.getHeight() / 2);
            Robot eyes = new Robot();
            List<String> order = new CopyOnWriteArrayList<>();
            Runnable untilTheCardShows = () -> {
                SwingUtilities.invokeLater(() -> order.add("event"));
                for (int look = 0; !eyes.getPixelColor(middle.x, middle.y + 5).equals(Theme.color("card")); look++) {
                    assertThat(look).as("looks for the progress card").isLessThan(200);
                    eyes.delay(50);
                }
                order.add("work");
            };

            designer.run(() -> designer.workspace.slowWork().awaitAlone("Baking the edit", untilTheCardShows));
            designer.settle();
            assertThat(order).containsExactly("work", "event");
            assertThat(designer.colorAt(new Point(middle.x, middle.y + 5))).isNotEqualTo(Theme.color("card"));

            designer.focusViewport();
            designer.hold(Designer.MIDDLE, middle, new Point(middle.x + 20, middle.y));
            designer.run(() -> {
                var unused = designer.workspace.slowWork().await("Painting", () -> {
                    untilTheCardShows.run();
                    return true;
                });
            });
            Camera waited = Designer.ask(designer.workspace::camera);
            designer.moveTo(new Point(middle.x + 80, middle.y));
            assertThat(Designer.ask(designer.workspace::camera))
                    .as("the pan goes on")
                    .isNotEqualTo(waited);
            designer.release(Designer.MIDDLE);
        }
    }
}
