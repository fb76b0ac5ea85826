package dev.brume.pipeline.bake;

import static dev.brume.pipeline.bake.Workshop.prop;
import static dev.brume.pipeline.bake.Workshop.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.Level;
import dev.brume.formats.level.ModelInfo;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.runtime.cull.Culler;
import dev.brume.runtime.fog.FogOfWar;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LiveLevelTest {
    private static final ModelLibrary LIBRARY = new ModelLibrary();
    private static Workshop workshop;

    @BeforeAll
    static void writeAssets(@TempDir Path folder) {
        workshop = Workshop.in(folder);
    }

    static IntStream seedsOfEveryLayoutAndCellSize() {
        return IntStream.range(100, 120);
    }

    @ParameterizedTest
    @MethodSource("seedsOfEveryLayoutAndCellSize")
    void afterAnyEditsTheLiveLevelEqualsAFreshBakeThatWasWrittenAndLoaded(int seed, @TempDir Path out) {
        RandomEdits edits = new RandomEdits(workshop, seed);
        LiveLevel live = new LiveLevel(edits.after(seed % 2 * 12), LIBRARY, 1);
        float[] chunkBoxes =
                bake(live.map()).level().bounds().terrainChunkBoxes().clone();

        for (int step = 1; step <= 40; step++) {
            for (LevelPatch.TerrainChunk chunk :
                    live.update(edits.after(step % 7 == 0 ? 4 : 1)).terrainChunks()) {
                int number = chunk.y() * live.terrainChunks().wide() + chunk.x();
                live.terrainChunks().box(chunk.x(), chunk.y(), chunkBoxes, number * 6);
            }
            if (step == 25) {
                live.culler().rebuild();
            }
            if (step % 4 == 0) {
                Bake bake = bake(live.map());
                Level fresh = step < 40
                        ? bake.level()
                        : Level.load(LevelWriter.write(bake, out, true).manifest());
                assertSame(live, fresh);
                assertThat(chunkBoxes).isEqualTo(fresh.bounds().terrainChunkBoxes());
            }
        }
    }

    @Test
    void removingOneOfTwoOverlappingPropsKeepsTheCellsOfTheOther() {
        MapSnapshot one = with(workshop.map(16, 16), prop(1, "crate", 5, 5));
        LiveLevel live = new LiveLevel(with(one, prop(2, "crate", 6, 5)), LIBRARY, 1);
        assertThat(live.fog().layer("opaque").count()).isEqualTo(6);

        live.update(one);

        assertThat(live.fog().layer("opaque").count()).isEqualTo(4);
        assertThat(live.fog().layer("opaque").get(5, 5)).isTrue();
        assertThat(live.handles(2)).isEmpty();
    }

    @Test
    void raisingOneCornerOfALargeMapRebakesOnlyWhatStandsOnIt() {
        MapSnapshot map = workshop.map(512, 512);
        PropSet.Builder props = map.props().edit();
        for (int i = 0; i < 32 * 32; i++) {
            props.add(prop(i, "crate", i % 32 * 16, (i >> 5) * 16));
        }
        map = map.withProps(props.build());
        LiveLevel live = new LiveLevel(map, LIBRARY, 1);
        IntGrid.Builder heights = map.terrain().heights().edit();
        heights.set(48, 48, 500);

        LevelPatch patch = live.update(map.withTerrain(map.terrain().withHeights(heights.build())));

        assertThat(patch.removed()).extracting(Prop::id).containsExactly(3L * 32 + 3);
        assertThat(patch.added()).extracting(prop -> prop.transform()[7]).containsExactly(0.5f);
        assertThat(patch.fogBlocks()).isEmpty();
        assertThat(patch.terrainChunks()).hasSizeBetween(1, 9);
        assertThat(live.update(live.map()))
                .isEqualTo(new LevelPatch(false, List.of(), List.of(), List.of(), List.of()));
    }

    @Test
    void missingModelsAndImagesArePlaceholdersUntilTheyAreRelinked() throws IOException {
        MapSnapshot whole = with(workshop.map(16, 16), prop(1, "crate", 5, 5));
        Path gone = workshop.folder().resolve("gone.obj");
        MapSnapshot broken = whole.withModels(List.of(new MapModel("crate", "crate", gone, ModelSettings.DEFAULTS)))
                .withTilesets(List.of(Workshop.tileset(workshop.folder().resolve("gone.png"), true)));

        LiveLevel live = new LiveLevel(broken, LIBRARY, 1);

        assertThat(live.warnings())
                .satisfiesExactly(
                        image -> assertThat(image).contains("gone.png"),
                        model -> assertThat(model).contains("gone.obj"));
        assertThat(live.mesh(live.culler().model(live.handles(1)[0])).triangleCount())
                .isPositive();
        byte[] png =
                live.readAsset(live.manifest().tilesets().get(0).sheet().image().path());
        assertThat(ImageIO.read(new ByteArrayInputStream(png)).getRGB(0, 0)).isEqualTo(0xffff00ff);

        live.update(whole);

        assertThat(live.warnings()).isEmpty();
        assertSame(live, bake(whole).level());
    }

    @Test
    void aPreviewGivesMeshesAndLeavesTheLevelAsItWas() {
        LiveLevel live = new LiveLevel(workshop.map(16, 16), LIBRARY, 1);

        List<BakedProp> ghost = live.preview(prop(1, "gate", 8, 8));

        assertThat(ghost)
                .extracting(piece -> live.mesh(piece.model()).triangleCount())
                .containsExactly(24, 12);
        assertSame(live, bake(live.map()).level());
    }

    @Test
    void aMapOfAnotherSizeStartsAgain() {
        LiveLevel live = new LiveLevel(with(workshop.map(16, 16), prop(1, "gate", 5, 5)), LIBRARY, 1);
        MapSnapshot larger = with(workshop.map(40, 16), prop(2, "crate", 35, 5));

        assertThat(live.update(larger).restart()).isTrue();

        assertSame(live, bake(larger).level());
    }

    private static void assertSame(LiveLevel live, Level fresh) {
        FogOfWar fog = new FogOfWar(fresh, 1);
        Stream.concat(ChunkCells.LAYERS.stream(), RandomEdits.PAINTED.stream())
                .forEach(name -> assertThat(live.fog().layer(name)).as(name).isEqualTo(fog.layer(name)));

        Culler culler = new Culler(fresh);
        List<String> expected = new ArrayList<>();
        for (int prop = 0; prop < fresh.props().count(); prop++) {
            expected.add(describe(
                    fresh.props().id(prop), culler, prop, fresh.manifest().models()));
        }
        List<String> actual = new ArrayList<>();
        live.map().props().forEach(prop -> {
            for (int handle : live.handles(prop.id())) {
                assertThat(live.prop(handle)).isEqualTo(prop);
                actual.add(describe(
                        prop.id(), live.culler(), handle, live.manifest().models()));
            }
        });
        assertThat(actual.stream().sorted().toList())
                .isEqualTo(expected.stream().sorted().toList());
        assertThat(live.culler().count()).isEqualTo(expected.size());
        assertThat(live.manifest().propCount()).isEqualTo(expected.size());
        assertThat(live.manifest().switchableCount()).isEqualTo(fresh.manifest().switchableCount());
        assertThat(live.manifest().tilesets()).isEqualTo(fresh.manifest().tilesets());
        assertThat(live.manifest().layers()).isEqualTo(fresh.manifest().layers());
    }

    private static String describe(long id, Culler culler, int handle, List<ModelInfo> models) {
        float[] numbers = new float[18];
        culler.transform(handle, numbers, 0);
        culler.box(handle, numbers, 12);
        int model = culler.model(handle);
        return id + " " + models.get(model) + culler.drawDistance(model) + Arrays.toString(numbers);
    }

    private static Bake bake(MapSnapshot map) {
        return Bake.of(map, "test", LIBRARY);
    }
}
