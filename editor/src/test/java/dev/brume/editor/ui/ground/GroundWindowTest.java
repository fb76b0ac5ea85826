package dev.brume.editor.ui.ground;

import static dev.brume.editor.testing.Designer.LEFT;
import static dev.brume.editor.testing.Designer.ask;
import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.map.FogPaint;
import dev.brume.editor.testing.Designer;
import dev.brume.editor.testing.Desk;
import dev.brume.editor.ui.command.Commands;
import dev.brume.editor.ui.form.Note;
import dev.brume.editor.view.ViewOption;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.editor.workspace.Subject;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.Marker;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Layer;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import java.awt.AWTException;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JList;
import javax.swing.JSlider;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GroundWindowTest {
    private static final int EYE = -17;
    private static final int LOCK = -39;
    private static final int NAME = 110;

    @Test
    void theGroundTheLayersAndTheFogAreEditedThroughTheWindow(@TempDir Path folder) throws AWTException, IOException {
        BufferedImage darkToLight = new BufferedImage(2, 1, BufferedImage.TYPE_USHORT_GRAY);
        darkToLight.getRaster().setSample(1, 0, 0, 0xffff);
        Path image = folder.resolve("slope.png");
        ImageIO.write(darkToLight, "png", image.toFile());
        MapSnapshot map = Desk.emptyMap().withMarkers(List.of(Marker.point("m", "Camp", 45, 20, PropertySet.EMPTY)));
        try (Designer designer = new Designer(OpenMap.of(map, "test", null))) {
            designer.run(() -> {
                designer.workspace.show(ViewOption.FOG, false);
                designer.workspace.show(ViewOption.FINE_SHADING, false);
            });
            shapeGround(designer);
            arrangeLayers(designer);
            paintFog(designer, image);
            importHeightsAndResize(designer, image);
        }
    }

    private static void shapeGround(Designer designer) {
        designer.press(KeyEvent.VK_H);
        designer.press(KeyEvent.VK_CLOSE_BRACKET);
        designer.drag(LEFT, designer.screenOf(28, 14), designer.screenOf(28, 26));
        int top = map(designer).terrain().heights().get(28, 20);
        assertThat(top).isGreaterThan(1000);

        designer.press(KeyEvent.VK_SHIFT, KeyEvent.VK_H);
        designer.hold(LEFT, designer.screenOf(12, 20), designer.screenOf(28, 20));
        designer.screenshot("ground-ramp");
        designer.release(LEFT);
        assertThat(map(designer).terrain().heights().get(20, 20)).isBetween(top * 4 / 10, top * 6 / 10);
        assertThat(steps(designer)).containsExactly("Open", "Raise ground", "Lay ramp");
    }

    private static void arrangeLayers(Designer designer) {
        designer.clickButton("Add Tile Layer");
        designer.clickButton("Add Layer Group");
        designer.drag(LEFT, row(designer, "Layers", 1, NAME), row(designer, "Layers", 0, NAME));
        assertThat(map(designer).layers()).extracting(Layer::name).containsExactly("Ground", "Group");
        designer.clickButton("Rename Layer...");
        type(designer, "Name", " <html>Roads ");
        designer.clickButton("Rename");
        assertThat(map(designer).layers().get(1).children())
                .extracting(Layer::name)
                .containsExactly("<html>Roads");

        designer.click(row(designer, "Layers", 1, EYE));
        designer.click(row(designer, "Layers", 0, LOCK));
        Layer roads = Layer.tileLayers(map(designer).layers()).get(1);
        assertThat(roads.locked() && !roads.style().visible()).isTrue();

        designer.click(row(designer, "Layers", 2, NAME));
        assertThat(ask(designer.workspace::inspected)).isEqualTo(new Subject.OneLayer("ground"));
        JSlider slider = designer.named(JSlider.class, "Layer opacity");
        Rectangle track = ask(() -> new Rectangle(slider.getLocationOnScreen(), slider.getSize()));
        int y = (int) track.getCenterY();
        int before = steps(designer).size();
        designer.drag(
                LEFT,
                new Point(track.x + track.width - 8, y),
                new Point(track.x + 20, y),
                new Point((int) track.getCenterX(), y));
        assertThat(map(designer).layers().get(0).style().opacity()).isBetween(0.4, 0.6);
        assertThat(steps(designer)).hasSize(before + 1);
    }

    private static void paintFog(Designer designer, Path image) {
        designer.run(() -> designer.window.editor().docks().reveal("Fog"));
        designer.click(row(designer, "Fog layers", 2, NAME));
        designer.clickButton("Clear");
        designer.click(designer.screenOf(10.5, 10.5));
        assertThat(map(designer).paintedLayer(FogLayers.COVER).get(10, 10)).isEqualTo(Paint.CLEAR);
        designer.click(row(designer, "Fog layers", 1, EYE));
        assertThat(ask(designer.workspace::overlays)).containsExactly(FogLayers.SOLID, FogLayers.COVER);

        designer.clickButton("Add Area...");
        type(designer, "Name", "east");
        designer.clickButton("Add");
        designer.clickButton("Import Mask...");
        designer.chooseFile(image);
        designer.find(Note.class, note -> note.getText().contains("2 × 1 pixels are stretched over 48 × 40 cells"));
        designer.screenshot("ground-mask");
        designer.clickButton("Import");
        designer.await(
                "the mask",
                () -> designer.workspace.map().paintedLayer("area:east").get(24, 5) == Paint.SET);
        assertThat(map(designer).paintedLayer("area:east").get(23, 5)).isEqualTo(Paint.NONE);

        designer.clickButton("Delete Area");
        assertThat(FogPaint.areas(map(designer))).isEmpty();
        assertThat(ask(designer.workspace::overlays)).containsExactly(FogLayers.SOLID);
    }

    private static void importHeightsAndResize(Designer designer, Path image) {
        start(designer, "Import Heightmap...");
        designer.chooseFile(image);
        type(designer, "Height of white", "4,8");
        designer.screenshot("ground-heightmap");
        designer.clickButton("Import");
        designer.await(
                "the heights",
                () -> designer.workspace.map().terrain().heights().get(10, 3) == 1000);

        start(designer, "Resize Map...");
        type(designer, "Width", "9000");
        JButton resize = designer.find(JButton.class, button -> "Resize".equals(button.getText()));
        assertThat(ask(resize::isEnabled)).isFalse();
        type(designer, "Width", "30");
        designer.clickButton("Keep the map at the left");
        designer.find(Note.class, note -> note.getText().contains("0 props and 1 marker fall off"));
        designer.screenshot("ground-resize");
        designer.click(resize);
        designer.await("the new size", () -> designer.workspace.map().layout().width() == 30);
        assertThat(map(designer).markers()).isEmpty();
    }

    /** Starts a command without waiting for it, since it opens a modal dialog. */
    private static void start(Designer designer, String command) {
        SwingUtilities.invokeLater(() ->
                Commands.item(designer.window.editor().commands().get(command)).doClick(0));
    }

    private static void type(Designer designer, String name, String text) {
        JTextField field = designer.find(
                JTextField.class, any -> name.equals(any.getName()) && any.getTopLevelAncestor() instanceof JDialog);
        designer.run(() -> field.setText(text));
    }

    /** Returns a point of a list's row; a negative {@code x} counts from its right. */
    private static Point row(Designer designer, String name, int index, int x) {
        JList<?> list = designer.named(JList.class, name);
        return ask(() -> {
            Point point = new Point(Math.floorMod(x, list.getWidth()), (int)
                    list.getCellBounds(index, index).getCenterY());
            SwingUtilities.convertPointToScreen(point, list);
            return point;
        });
    }

    private static MapSnapshot map(Designer designer) {
        return ask(designer.workspace::map);
    }

    private static List<String> steps(Designer designer) {
        return ask(() -> designer.workspace.document().history().steps().stream()
                .map(step -> step.title())
                .toList());
    }
}
