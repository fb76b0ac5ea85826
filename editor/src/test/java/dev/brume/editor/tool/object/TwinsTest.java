package dev.brume.editor.tool.object;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.brume.editor.tool.Reflection;
import dev.brume.editor.tool.Symmetry;
import dev.brume.formats.level.Marker;
import dev.brume.formats.property.PropertySet;
import dev.brume.pipeline.bake.Transforms;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.runtime.terrain.Ground;
import java.util.List;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

class TwinsTest {
    private final Stage stage = new Stage();

    @Test
    void everyMirrorMovesEachPointOfAPropOrMarkerToItsImage() {
        Ground ground = stage.workspace.preview().level().ground();
        Prop prop = new Prop(1, "wall", new Placement(7, 1, 11, true, 25, 40, -70, 1, 2, 3), Prop.Details.NONE);
        float[] before = Transforms.of(prop.placement(), 1, ground);
        for (int bits = 0; bits < 8; bits++) {
            Mirror mirror = new Mirror(new Reflection(bits >= 4, (bits & 2) != 0, (bits & 1) != 0), 48, 48);
            float[] after = Transforms.of(mirror.prop(prop).placement(), 1, ground);
            for (int axis = 0; axis < 3; axis++) {
                Vector2d image = mirror.point(before[3] + before[axis], before[11] + before[8 + axis]);
                assertThat(image.distance(after[3] + after[axis], after[11] + after[8 + axis]))
                        .isLessThan(1e-4);
                assertThat(after[4 + axis]).isCloseTo(before[4 + axis], within(1e-4f));
            }
            assertThat(mirror.inverse().prop(mirror.prop(prop))).isEqualTo(prop);

            for (Marker.Shape shape : Marker.Shape.values()) {
                Marker marker = Markers.reshaped(
                        Markers.withShape(point(0, 0), shape),
                        new Vector2d(7, 11),
                        20,
                        5,
                        2,
                        List.of(new Marker.Point(0, 0), new Marker.Point(4, 1), new Marker.Point(1, 3)));
                Contour mirrored = Contour.of(mirror.marker(marker));
                assertThat(Markers.outline(marker))
                        .as("%s in %s", shape, mirror)
                        .allMatch(corner -> mirrored.distance(mirror.point(corner.x, corner.y)) < 1e-3);
            }
        }
    }

    @Test
    void aTwinIsChangedInItsMirrorAndKeepsItsName() {
        stage.workspace.setSymmetry(Symmetry.LEFT_RIGHT);
        Prop west = stage.add("wall", 10, 20);
        Prop east = stage.add("wall", 38, 20);
        Prop otherModel = stage.add("pillar", 38, 20);
        Prop.Details named = new Prop.Details("gate", "", ModelSettings.DEFAULTS, PropertySet.EMPTY);

        Twins.apply(
                stage.workspace,
                "Edit",
                Items.of(west),
                new Change(
                        prop -> new Prop(
                                prop.id(), prop.model(), prop.placement().movedTo(5, 6), named),
                        marker -> marker));

        assertThat(stage.props())
                .containsExactly(
                        new Prop(west.id(), "wall", Placement.onGround(5, 6, 0, 1), named),
                        otherModel,
                        east.withPlacement(Placement.onGround(43, 6, 0, 1)));
    }

    @Test
    void spawnsStayTeamsApartAndAChangeOfNothingLeavesNoStep() {
        stage.workspace.setSymmetry(Symmetry.QUARTER_TURNS);
        Items all = new Copies(stage.workspace).withCopies(Items.of(point(5, 7)));
        stage.workspace.document().apply("Set up", all::addedTo);

        for (int team : new int[] {0, 4, 4}) {
            Twins.apply(
                    stage.workspace,
                    "Team",
                    Items.of(stage.workspace.map().markers().get(0)),
                    new Change(prop -> prop, marker -> Markers.withTeam(marker, team)));

            assertThat(stage.workspace.map().markers())
                    .extracting(Markers::team)
                    .containsExactly(team, team + 1, team + 2, team + 3);
        }
        assertThat(stage.steps()).isEqualTo(3);
    }

    private static Marker point(double x, double z) {
        return Marker.point("first", "", x, z, PropertySet.EMPTY);
    }
}
