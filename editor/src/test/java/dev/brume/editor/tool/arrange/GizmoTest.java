package dev.brume.editor.tool.arrange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.object.Screen;
import dev.brume.editor.tool.object.Stage;
import dev.brume.pipeline.bake.Transforms;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class GizmoTest {
    private final Stage stage = new Stage();
    private final Desk desk = stage.desk;
    private final SelectTool tool = new SelectTool(stage.workspace, stage.snapping, 1);

    @Test
    void anArrowMovesAlongItsAxisOnlyAndASquareInItsPlane() {
        select(stage.add("pillar", 20, 20));

        dragHandle(Sketch.Ink.AXIS_X, Sketch.Form.SOLID, grip -> grip.add(3.1, 0, 0.3));
        dragHandle(Sketch.Ink.AXIS_Y, Sketch.Form.SOLID, grip -> grip.add(0, 2.1, 0));
        assertThat(stage.placements()).containsExactly(new Placement(23, 2, 20, true, 0, 0, 0, 1, 1, 1));

        desk.control = true;
        dragHandle(Sketch.Ink.AXIS_Y, Sketch.Form.FILLED, grip -> grip.add(-1.2, 0, 4.3));
        assertThat(stage.placements()).containsExactly(new Placement(21.8, 2, 24.3, true, 0, 0, 0, 1, 1, 1));
    }

    @Test
    void theRingTurnsManyAboutTheirCentreBySnappedAngles() {
        select(stage.add("wall", 20, 24), stage.add("wall", 28, 24));
        tool.setMode(SelectTool.Mode.ROTATE);

        dragHandle(
                Sketch.Ink.AXIS_Y,
                Sketch.Form.BOLD,
                grip -> grip.sub(24, 0, 24).rotateY(Math.toRadians(86)).add(24, 0, 24));

        assertThat(stage.placements())
                .containsExactly(Placement.onGround(24, 20, 90, 1), Placement.onGround(24, 28, 90, 1));
    }

    @Test
    void aTiltAboutAnyAxisTurnsThePropsOwnAxesByAsMuch() {
        Random random = new Random(4);
        for (int i = 0; i < 300; i++) {
            Placement from = new Placement(
                    0, 0, 0, true, 45 * random.nextInt(8), 45 * random.nextInt(8), 45 * random.nextInt(8), 1, 1, 1);
            Motion.Turn turn = new Motion.Turn(new Pivot(new Vector3d(), 0), random.nextInt(3), 45 * random.nextInt(8));
            Placement to = turn.change()
                    .prop()
                    .apply(new Prop(1, "wall", from, Prop.Details.NONE))
                    .placement();

            float[] before =
                    Transforms.of(from, 1, stage.workspace.preview().level().ground());
            float[] after =
                    Transforms.of(to, 1, stage.workspace.preview().level().ground());
            Vector3d about = new Vector3d().setComponent(turn.axis(), 1);
            for (int axis = 0; axis < 3; axis++) {
                Vector3d expected = new Vector3d(before[axis], before[4 + axis], before[8 + axis])
                        .rotateAxis(Math.toRadians(turn.degrees()), about.x, about.y, about.z);
                assertThat(expected.distance(after[axis], after[4 + axis], after[8 + axis]))
                        .isLessThan(1e-4);
            }
        }
    }

    @Test
    void oneTurnedPropIsStretchedAlongItsOwnLengthAndManyAboutTheirCentre() {
        Prop wall = stage.add(new Prop(1, "wall", Placement.onGround(24, 24, 90, 1), Prop.Details.NONE));
        select(wall);
        stage.workspace.setCamera(stage.workspace.camera().withTopDown(true));
        tool.setMode(SelectTool.Mode.SCALE);
        dragHandle(Sketch.Ink.AXIS_X, Sketch.Form.SOLID, grip -> grip.add(0, 0, grip.z - 24));
        assertThat(stage.placements()).containsExactly(new Placement(24, 0, 24, true, 90, 0, 0, 2, 1, 1));

        stage.workspace.selection().add(List.of(stage.add("pillar", 30, 24)), List.of());
        double doubling = 88 * stage.workspace.camera().unitsPerPixel();
        dragHandle(Sketch.Ink.CURSOR, Sketch.Form.SOLID, grip -> grip.add(doubling, 0, 0));
        assertThat(stage.placements())
                .containsExactly(new Placement(21, 0, 24, true, 90, 0, 0, 4, 2, 2), Placement.onGround(33, 24, 0, 2));
    }

    @Test
    void handlesKeepTheirSizeOnTheScreenAndLightUpUnderThePointer() {
        select(stage.add("pillar", 24, 10));
        for (double distance : new double[] {30, 300}) {
            stage.workspace.setCamera(stage.workspace.camera().aimedAt(new Vector3d(24, 0, 24), distance));
            Vector3d grip = gripOf(Sketch.Ink.AXIS_X, Sketch.Form.SOLID);
            Screen screen = new Screen(stage.workspace.camera());

            assertThat(screen.of(grip).distance(screen.of(24, 0, 10))).isCloseTo(79.5, within(1.0));
            desk.driver.move(stage.over(grip));
            assertThat(desk.driver.sketch().paths())
                    .extracting(Sketch.Path::ink)
                    .contains(Sketch.Ink.HOVER, Sketch.Ink.AXIS_Z);
        }
    }

    private void select(Prop... props) {
        stage.tilt();
        desk.driver.select(tool);
        stage.workspace.selection().set(List.of(props), List.of());
    }

    private Vector3d gripOf(Sketch.Ink ink, Sketch.Form form) {
        desk.driver.move(null);
        List<Vector3dc> points = desk.driver.sketch().paths().stream()
                .filter(path -> path.ink() == ink && path.form() == form)
                .findFirst()
                .orElseThrow()
                .points();
        Vector3d middle = new Vector3d();
        points.forEach(point -> middle.fma(1.0 / points.size(), point));
        return form == Sketch.Form.BOLD ? new Vector3d(points.get(40)) : middle;
    }

    private void dragHandle(Sketch.Ink ink, Sketch.Form form, UnaryOperator<Vector3d> move) {
        Vector3d grip = gripOf(ink, form);
        stage.drag(tool, grip, move.apply(new Vector3d(grip)));
    }
}
