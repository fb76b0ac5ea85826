package dev.brume.editor.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.document.Document;
import dev.brume.editor.testing.Desk;
import dev.brume.editor.view.Camera;
import dev.brume.formats.grid.FogFile;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.Level;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.bake.Bake;
import dev.brume.pipeline.bake.LevelWriter;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.MapFile;
import dev.brume.runtime.cull.Culler;
import dev.brume.runtime.cull.Depth;
import dev.brume.runtime.cull.Frustum;
import dev.brume.runtime.cull.VisibleProps;
import dev.brume.runtime.fog.FogOfWar;
import dev.brume.runtime.fog.Region;
import dev.brume.runtime.fog.Team;
import dev.brume.runtime.fog.Viewer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Run it for longer with {@code -Dbrume.seeds=200}. */
class PreviewMatchesExportTest {
    private static final int SIDE = 40;

    @TempDir
    Path folder;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("brume.seeds", 5));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void afterAnyEditsTheGameSeesWhatThePreviewShowsAndUndoGivesBackTheSameBytes(int seed) throws IOException {
        Random random = new Random(seed);
        Desk desk = new Desk(squareMap());
        RandomWork work = new RandomWork(desk, random);
        Document document = desk.workspace.document();
        String before = desk.savedText(folder);
        for (int round = 0; round < 3; round++) {
            for (int step = 0; step < 25; step++) {
                work.step();
            }
            assertSameAsExport(desk, random);
        }
        String after = desk.savedText(folder);
        int position = document.history().position();

        while (document.history().canUndo()) {
            document.undo();
        }
        assertThat(desk.savedText(folder)).isEqualTo(before).isNotEqualTo(after);
        assertSameAsExport(desk, random);

        document.goTo(position);
        assertThat(desk.savedText(folder)).isEqualTo(after);
        assertSameAsExport(desk, random);
    }

    private void assertSameAsExport(Desk desk, Random random) throws IOException {
        Preview preview = desk.workspace.preview();
        MapFile.write(desk.map(), folder.resolve("saved.map.json"));
        Bake bake = Bake.of(MapFile.read(folder.resolve("saved.map.json")), "level", preview.models());
        Level level = Level.load(LevelWriter.write(bake, folder, true).manifest());
        FogOfWar game = new FogOfWar(level, preview.level().fog().teamCount());
        Culler culler = new Culler(level);
        Set<Long> open =
                preview.doors().opened().stream().map(door -> door.id()).collect(Collectors.toSet());
        level.switchableIds().forEach((prop, id) -> {
            game.setPropOn(prop, !open.contains(id));
            culler.setHidden(prop, open.contains(id));
        });

        assertSameGrids(preview, level, game);
        assertThat(FogSize.of(preview.level().bakedFog()).bytes())
                .isEqualTo(Files.size(folder.resolve("level" + FogFile.SUFFIX)));
        for (int view = 0; view < 4; view++) {
            Camera camera = Camera.lookingAt(
                            new Vector3d(random.nextDouble(SIDE), 0, random.nextDouble(SIDE)), 12 << view)
                    .resized(800, 600);
            assertThat(visible(
                            preview.level().culler(),
                            camera,
                            handle -> preview.level().prop(handle).id()))
                    .containsExactlyInAnyOrderElementsOf(visible(culler, camera, level.props()::id));
        }
    }

    private static void assertSameGrids(Preview preview, Level level, FogOfWar game) {
        FogOfWar shown = preview.level().fog();
        Set<String> layers = new TreeSet<>(level.fog().names());
        layers.addAll(FogLayers.TIER_BITS);
        layers.addAll(List.of(FogLayers.OPAQUE, FogLayers.SOLID, FogLayers.COVER));
        layers.addAll(List.of(FogLayers.REVEALED, FogLayers.SHROUDED, RandomWork.AREA));
        layers.forEach(name -> assertThat(shown.layer(name)).as(name).isEqualTo(game.layer(name)));

        for (Scout scout : preview.scouts().all()) {
            Traits traits = scout.traits();
            Viewer viewer = game.team(traits.team())
                    .addViewer(scout.spot().x(), scout.spot().y(), traits.radius());
            viewer.setLift(traits.lift());
            viewer.setFlying(traits.flying());
            viewer.setCone(traits.facing(), traits.spread());
        }
        List<Team> teams =
                IntStream.range(0, game.teamCount()).mapToObj(game::team).toList();
        if (preview.exploration().isShown(RandomWork.AREA)) {
            teams.forEach(team -> team.reveal(Region.of(game.layer(RandomWork.AREA))));
        }
        game.update();
        for (Team team : teams) {
            Team previewed = shown.team(team.index());
            assertThat(previewed.visible()).as("visible to %s", team).isEqualTo(team.visible());
            // The preview remembers more, but nothing shrouded, and no less.
            team.explore(Region.of(previewed.explored()));
            assertThat(previewed.explored()).as("explored by %s", team).isEqualTo(team.explored());
            team.resetExplored();
        }
        game.update();
        preview.exploration().reset();
        teams.forEach(team -> assertThat(shown.team(team.index()).explored()).isEqualTo(team.explored()));
    }

    private static List<String> visible(Culler culler, Camera camera, IntToLongFunction idOf) {
        VisibleProps visible = new VisibleProps();
        culler.cull(new Frustum().set(camera.viewProjection().get(new double[16]), Depth.MINUS_ONE_TO_ONE), visible);
        return Arrays.stream(visible.toArray())
                .mapToObj(handle -> {
                    float[] transform = new float[12];
                    float[] box = new float[6];
                    culler.box(handle, box, 0);
                    culler.transform(handle, transform, 0);
                    return idOf.applyAsLong(handle) + Arrays.toString(transform) + Arrays.toString(box);
                })
                .toList();
    }

    /** Quarter turns need a square. */
    private static MapSnapshot squareMap() {
        MapSnapshot sample = Desk.emptyMap();
        TileLayout layout = TileLayout.orthogonal(SIDE, SIDE, 64);
        return MapSnapshot.empty("test", layout, LevelSettings.defaultsFor(layout))
                .withTilesets(sample.tilesets())
                .withModels(sample.models())
                .withLayers(sample.layers());
    }
}
