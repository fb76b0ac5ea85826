package dev.brume.editor.tool.prop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.Symmetry;
import dev.brume.editor.tool.object.Stage;
import dev.brume.formats.grid.FogLayers;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScatterToolTest {
    private final Stage stage = new Stage();
    private final Desk desk = stage.desk;
    private final ScatterTool tool = new ScatterTool(stage.workspace, new Random(5));

    @Test
    void aStrokeSowsTheChosenModelsUnderTheBrushAtTheDensityHoweverOftenItPasses() {
        stage.choose("pillar", "corner");
        Stage.set(tool, "Radius", 10);
        Stage.set(tool, "Spacing", 0);
        Stage.set(tool, "Avoid solid", 0);

        desk.drag(tool, 14, 24, 34, 24, 14, 24, 34, 24);

        assertThat((double) stage.props().size()).isCloseTo(0.25 * (400 + 100 * Math.PI), within(12.0));
        assertThat(stage.props().stream().map(Prop::model).distinct()).containsOnly("pillar", "corner");
        assertThat(stage.placements()).allMatch(at -> Math.abs(at.z() - 24) <= 10 && Math.abs(at.scaleX() - 1) <= 0.2);
        assertThat(stage.placements().stream().map(Placement::yaw).distinct()).hasSizeGreaterThan(50);
        assertThat(stage.steps()).isEqualTo(1);
    }

    @Test
    void strokesKeepTheirSpacingAndTheirSymmetryAcrossTheAxes() {
        stage.choose("pillar");
        stage.workspace.setSymmetry(Symmetry.QUARTER_TURNS);
        Stage.set(tool, "Spacing", 2.5);

        desk.drag(tool, -3, 20, 30, 26);
        desk.drag(tool, 24, 24, 10, 20);

        List<Placement> all = stage.placements();
        assertThat(all).hasSizeGreaterThan(40);
        for (Placement at : all) {
            assertThat(all.stream().filter(other -> Math.hypot(other.x() - at.x(), other.z() - at.z()) < 2.499))
                    .hasSize(1);
            assertThat(all).anyMatch(other -> Math.hypot(other.x() - (48 - at.z()), other.z() - at.x()) < 0.001);
            assertThat(at.x()).isBetween(0.0, 48.0);
        }
    }

    @Test
    void itKeepsOffSolidGroundUnlessToldOtherwise() {
        PaintedLayer.Builder water = desk.map().paintedLayer(FogLayers.SOLID).edit();
        IntStream.range(0, 24 * 48).forEach(i -> water.paint(i / 48, i % 48, Paint.SET));
        stage.workspace.document().apply("Flood", map -> map.withPaintedLayer(FogLayers.SOLID, water.build()));

        desk.drag(tool, 10, 10, 38, 10);
        assertThat(stage.placements()).isNotEmpty().allMatch(at -> at.x() >= 24);

        Stage.set(tool, "Avoid solid", 0);
        desk.drag(tool, 10, 30);
        assertThat(stage.placements()).anyMatch(at -> at.x() < 24);
    }

    @Test
    void ctrlErasesTheChosenModelsAndTheEraserErasesAllOnBothSides() {
        stage.workspace.setSymmetry(Symmetry.LEFT_RIGHT);
        stage.add("pillar", 10, 20);
        stage.add("pillar", 38, 20);
        Prop far = stage.add("pillar", 20, 20);
        Prop wall = stage.add("wall", 37, 21);
        stage.choose("pillar");

        desk.control = true;
        desk.drag(tool, 10, 2, 10, 46);
        assertThat(stage.props()).containsExactly(far, wall);

        desk.drag(tool.eraser(), 10, 20);
        assertThat(stage.props()).containsExactly(far);
    }
}
