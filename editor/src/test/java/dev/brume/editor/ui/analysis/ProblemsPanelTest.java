package dev.brume.editor.ui.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.testing.Designer;
import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.Symmetry;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.formats.grid.FogLayers;
import dev.brume.pipeline.analysis.Analysis;
import dev.brume.pipeline.analysis.Finding;
import dev.brume.pipeline.analysis.Workers;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import dev.brume.pipeline.model.ModelLibrary;
import java.awt.AWTException;
import java.awt.Color;
import java.awt.Point;
import java.util.List;
import javax.swing.JLabel;
import org.junit.jupiter.api.Test;

class ProblemsPanelTest {
    @Test
    void aDesignerFindsFixesAndUndoesProblemsAndReadsAnOverlay() throws AWTException {
        try (Designer designer = new Designer(OpenMap.of(faultyMap(10, 10), "test", null))) {
            designer.run(() -> designer.window.editor().docks().reveal("Problems"));
            ProblemList list = designer.named(ProblemList.class, "Problems");
            designer.await("two rules with a place each", () -> list.getModel().getSize() == 4);

            designer.settle();
            designer.click(rowOf(list, 3, 0.3));
            assertThat(Designer.ask(() -> designer.workspace.camera().target().x()))
                    .isEqualTo(10);
            designer.click(rowOf(list, 3, 0.93));
            assertThat(Designer.ask(() -> designer.workspace.map().props().count()))
                    .isEqualTo(1);
            designer.click(rowOf(list, 1, 0.93));
            assertThat(findingsOf(Designer.ask(designer.workspace::map))).isEmpty();
            designer.run(() -> {
                designer.workspace.document().undo();
                designer.workspace.document().undo();
            });
            designer.await("both problems again", () -> list.getModel().getSize() == 4);

            Point ground = designer.screenOf(13, 12);
            Color before = designer.colorAt(ground);
            designer.run(() ->
                    designer.window.editor().commands().get("Exposure Overlay").run());
            JLabel value = designer.named(JLabel.class, "Overlay value");
            designer.settle();
            assertThat(designer.colorAt(ground).getRed()).isGreaterThan(before.getRed() + 40);
            designer.moveTo(ground);
            designer.await("the value under the pointer", () -> value.getText().startsWith("Seen from "));
            designer.screenshot("problems");
        }
    }

    @Test
    void withSymmetryAFixDeletesTheTwinsCopiesButNeverALoneTwin() {
        for (MapSnapshot map : List.of(faultyMap(10, 10, 38, 38), faultyMap(10, 10, 38))) {
            List<Finding> piles = findingsOf(map).stream()
                    .filter(found -> !found.props().isEmpty())
                    .toList();
            List<Finding> both = Fixes.withTwins(map, piles.subList(0, 1), piles, Symmetry.LEFT_RIGHT);
            assertThat(Fixes.deleteCopies(map, both).props().count()).isEqualTo(2);
        }
    }

    private static List<Finding> findingsOf(MapSnapshot map) {
        return new Analysis(map, new ModelLibrary(), 8, new Workers())
                .check(new Workers())
                .findings();
    }

    private static Point rowOf(ProblemList list, int row, double across) {
        return Designer.ask(() -> {
            Point corner = list.getLocationOnScreen();
            return new Point(
                    corner.x + (int) (across * list.getWidth()),
                    corner.y + (int) list.getCellBounds(row, row).getCenterY());
        });
    }

    /** Returns a map with a broken wall across it, and a prop at each X. */
    private static MapSnapshot faultyMap(double... propsAt) {
        MapSnapshot map = Desk.emptyMap();
        PaintedLayer.Builder wall = map.paintedLayer(FogLayers.OPAQUE).edit();
        for (int x = 0; x < 48; x++) {
            wall.paint(x, x < 24 ? 25 : 26, Paint.SET);
        }
        PropSet.Builder props = map.props().edit();
        for (int i = 0; i < propsAt.length; i++) {
            props.add(new Prop(
                    i + 1, map.models().get(0).id(), Placement.onGround(propsAt[i], 10, 0, 1), Prop.Details.NONE));
        }
        return map.withPaintedLayer(FogLayers.OPAQUE, wall.build()).withProps(props.build());
    }
}
