package dev.brume.pipeline.footprint;

import static dev.brume.pipeline.footprint.Marks.SIDE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.TestFiles;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.prop.Footprint;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.pipeline.model.ModelPart;
import dev.brume.runtime.sight.SightCaster;
import dev.brume.runtime.sight.VisibleCells;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real models at 4 cells a unit, at every whole degree, both on the grid and off it. */
class KayKitFootprintTest {
    private static final ModelLibrary LIBRARY = new ModelLibrary();
    private static final ModelSettings DEFAULTS = ModelSettings.DEFAULTS;
    private static final List<String> DOOR = List.of("wall_doorway_door");
    private static final String DOORWAY = "kaykit-dungeon/gltf/wall_doorway.glb";

    @ParameterizedTest
    @ValueSource(strings = {"kaykit-dungeon/gltf/wall.gltf.glb", DOORWAY})
    void wallNeverLetsSightThrough(String file) {
        for (Matrix4x3d place : places()) {
            Marks marks = Marks.of(footprints(file, DEFAULTS, place));
            assertThat(Marks.isOnePiece(marks.opaque())).isTrue();
            assertThat(Marks.isOnePiece(marks.solid())).isTrue();
            assertThat(seesThrough(marks, place)).as(place::toString).isFalse();
        }
    }

    @Test
    void wallsEndToEndLeaveNoGap() {
        for (Matrix4x3d place : places()) {
            String wall = "kaykit-dungeon/gltf/wall.gltf.glb";
            Marks marks = Marks.of(
                    footprints(wall, DEFAULTS, new Matrix4x3d(place).translate(-2, 0, 0))[0],
                    footprints(wall, DEFAULTS, new Matrix4x3d(place).translate(2, 0, 0))[0]);
            assertThat(seesThrough(marks, place)).as(place::toString).isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"kaykit-dungeon/gltf/wall_window_open.gltf.glb", "kaykit-dungeon/obj/wall_window_open.obj"})
    void openWindowLetsSightThroughButNotWalkers(String file) {
        for (Matrix4x3d place : places()) {
            Marks marks = Marks.of(footprints(file, DEFAULTS, place));
            assertThat(seesStraightAcross(marks, place)).as(place::toString).isTrue();
            assertThat(Marks.isOnePiece(marks.solid())).isTrue();
        }
    }

    @Test
    void doorwayOpensWhenItsDoorIsLeftOutOrSwitchedOff() {
        ModelSettings omitted = new ModelSettings(null, DOOR, null, null, null, null, null, null, null, null);
        ModelSettings switched = new ModelSettings(null, null, DOOR, null, null, null, null, null, null, null);
        for (Matrix4x3d place : places()) {
            Footprint[] frameAndDoor = footprints(DOORWAY, switched, place);
            Marks open = Marks.of(frameAndDoor[0]);
            assertThat(footprints(DOORWAY, omitted, place)).containsExactly(frameAndDoor[0]);
            assertThat(seesStraightAcross(open, place)).as(place::toString).isTrue();
            assertThat(isSet(open.solid(), place, 0, 0)).isFalse();
            Marks shut = Marks.of(frameAndDoor);
            assertThat(seesThrough(shut, place)).as(place::toString).isFalse();
            assertThat(Marks.isOnePiece(shut.solid())).isTrue();
        }
    }

    @Test
    void pillarIsFilled() {
        for (Matrix4x3d place : places()) {
            Marks marks = Marks.of(footprints("kaykit-dungeon/gltf/pillar.gltf.glb", DEFAULTS, place));
            for (int i = 0; i < 81; i++) {
                assertThat(isSet(marks.opaque(), place, (i % 9 - 4) * 0.1, (i / 9 - 4) * 0.1))
                        .isTrue();
            }
            assertThat(marks.opaque().count()).isLessThan(64);
        }
    }

    @Test
    void lowTreeBlocksSightOnceItIsToldTo() {
        String tree = "kaykit-medieval/gltf/decoration/nature/tree_single_A.gltf";
        for (Matrix4x3d place : places()) {
            assertThat(Marks.of(footprints(tree, DEFAULTS, place)).opaque().count())
                    .isZero();
            assertThat(isSet(Marks.of(footprints(tree, Marks.BLOCKING, place)).opaque(), place, 0, 0))
                    .isTrue();
        }
    }

    @Test
    void walkableBridgeJoinsItsTwoEnds() {
        for (Matrix4x3d place : places()) {
            Marks marks = Marks.of(
                    footprints("kaykit-medieval/gltf/buildings/neutral/building_bridge_A.gltf", Marks.WALKABLE, place));
            int[] bank = cell(place, -0.47, -0.82);
            assertThat(isSet(Marks.connectedTo(marks.walkable(), bank[0], bank[1]), place, 0.47, 0.82))
                    .isTrue();
            assertThat(isSet(marks.walkable(), place, 0.7, -0.4)).isFalse();
            assertThat(marks.solid().count()).isZero();
        }
    }

    private static List<Matrix4x3d> places() {
        Random random = new Random(5);
        List<Matrix4x3d> places = new ArrayList<>();
        for (int degrees = 0; degrees < 360; degrees++) {
            double yaw = Math.toRadians(degrees);
            places.add(new Matrix4x3d().translate(7, 0, 7).rotateY(yaw));
            places.add(new Matrix4x3d()
                    .translate(7 + random.nextDouble(), 0, 7 + random.nextDouble())
                    .rotateY(yaw));
        }
        return places;
    }

    private static Footprint[] footprints(String file, ModelSettings settings, Matrix4x3d place) {
        List<ModelPart> parts =
                LIBRARY.variant(TestFiles.inCorpus("models/" + file), settings).parts();
        return parts.stream()
                .map(part ->
                        part.footprinter(settings, Marks.level(4), SIDE, SIDE).footprint(Marks.rows(place), 0, 0))
                .toArray(Footprint[]::new);
    }

    /** Returns whether any of a row of viewers before the wall sees any of a patch of cells behind it. */
    private static boolean seesThrough(Marks marks, Matrix4x3d place) {
        SightCaster caster = caster(marks);
        for (double from = -1.5; from <= 1.5; from += 0.5) {
            int[] viewer = cell(place, from, -1.5);
            VisibleCells seen = caster.cast(viewer[0], viewer[1], 30);
            for (int i = 0; i < 13 * 8; i++) {
                int[] behind = cell(place, (i % 13 - 6) * 0.25, 1 + i % 8 * 0.25);
                if (seen.contains(behind[0], behind[1])) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean seesStraightAcross(Marks marks, Matrix4x3d place) {
        int[] viewer = cell(place, 0, -2);
        int[] behind = cell(place, 0, 2);
        return caster(marks).cast(viewer[0], viewer[1], 30).contains(behind[0], behind[1]);
    }

    private static SightCaster caster(Marks marks) {
        return new SightCaster(FogLayers.of(SIDE, SIDE, Map.of(FogLayers.OPAQUE, marks.opaque())), Marks.level(4));
    }

    private static boolean isSet(MutableBitGrid grid, Matrix4x3d place, double x, double z) {
        int[] cell = cell(place, x, z);
        return grid.get(cell[0], cell[1]);
    }

    private static int[] cell(Matrix4x3d place, double x, double z) {
        Vector3d world = place.transformPosition(new Vector3d(x, 0, z));
        return new int[] {(int) (world.x * 4), (int) (world.z * 4)};
    }
}
