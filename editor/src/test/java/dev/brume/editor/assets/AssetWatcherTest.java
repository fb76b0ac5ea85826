package dev.brume.editor.assets;

import static dev.brume.editor.assets.TestAssets.image;
import static dev.brume.editor.assets.TestAssets.mapWithModel;
import static dev.brume.editor.assets.TestAssets.pyramid;
import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.testing.Desk;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.mesh.Material;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.model.ModelLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetWatcherTest {
    private final Set<Path> reloaded = new HashSet<>();

    @TempDir
    Path folder;

    private Workspace workspace;
    private AssetWatcher watcher;
    private Map<Path, String> problems = Map.of();

    @Test
    void aChangedModelIsBakedAsIfTheMapWereOpenedAgainAndLeavesNoStep() throws IOException {
        Path file = pyramid(folder.resolve("p.obj"), 1, "");
        open(mapWithModel(file));
        look(3);
        assertThat(reloaded).isEmpty();
        assertThat(opaque().count()).isZero();

        pyramid(file, 12, "");
        look(2);

        assertThat(reloaded).containsExactly(file);
        assertThat(opaque().count()).isPositive();
        assertThat(opaque())
                .isEqualTo(new LiveLevel(workspace.map(), new ModelLibrary(), 1)
                        .fog()
                        .layer(FogLayers.OPAQUE));
        assertThat(workspace.document().history().canUndo()).isFalse();
        assertThat(workspace.document().isModified()).isFalse();
    }

    @Test
    void aChangeBetweenOpeningAndTheFirstLookIsNotMissed() throws IOException {
        Path file = pyramid(folder.resolve("p.obj"), 1, "");
        open(mapWithModel(file));
        pyramid(file, 12, "");
        look(2);

        assertThat(opaque().count()).isPositive();
    }

    @Test
    void aModelItsMaterialsAndTheirTextureAreEachTakenUpWhenTheyAppear() throws IOException {
        Path file = folder.resolve("later/p.obj");
        open(mapWithModel(file));
        look(1);
        assertThat(problems).containsOnlyKeys(file);

        pyramid(file, 12, "mtllib p.mtl\nusemtl stone");
        look(3);
        assertThat(problems).isEmpty();
        assertThat(opaque().count()).isPositive();

        Files.writeString(folder.resolve("later/p.mtl"), "newmtl stone\nKd 1 0 0\nmap_Kd stone.png\n");
        look(3);
        assertThat(material().texture()).isNull();

        image(folder.resolve("later/stone.png"), 4, 0x00ff00);
        look(3);
        assertThat(workspace
                        .preview()
                        .pictures()
                        .get(material().texture().image())
                        .getRGB(0, 0))
                .isEqualTo(0xff00ff00);
    }

    @Test
    void aHalfWrittenImageIsNotShownAndDoesNotStickEvenIfItsSizeAndDateStayTheSame() throws IOException {
        Path file = image(folder.resolve("tiles.png"), 16, 0xff0000);
        byte[] blue = Files.readAllBytes(image(folder.resolve("blue.png"), 16, 0x0000ff));
        open(TestAssets.withSheet(Desk.emptyMap(), file));
        look(2);

        Files.write(file, Arrays.copyOf(Arrays.copyOf(blue, 45), blue.length));
        FileTime written = Files.getLastModifiedTime(file);
        look(AssetWatcher.PATIENCE - 1);
        assertThat(sheetColor()).isEqualTo(0xffff0000);

        Files.setLastModifiedTime(Files.write(file, blue), written);
        look(1);
        assertThat(sheetColor()).isEqualTo(0xff0000ff);
        assertThat(workspace.document().history().canUndo()).isFalse();
    }

    @Test
    void aDeletedImageIsReportedAndOneOfAnotherSizeIsRecorded() throws IOException {
        Path file = image(folder.resolve("tiles.png"), 16, 0xff0000);
        open(TestAssets.withSheet(Desk.emptyMap(), file));
        look(2);

        Files.delete(file);
        look(AssetWatcher.PATIENCE + 1);
        assertThat(problems).containsOnlyKeys(file);
        assertThat(sheetColor()).isEqualTo(0xffff00ff);

        image(file, 32, 0x00ff00);
        look(2);
        assertThat(problems).isEmpty();
        assertThat(sheetColor()).isEqualTo(0xff00ff00);
        assertThat(workspace.map().tilesets().get(0).sheet().image().width()).isEqualTo(32);
    }

    private void open(MapSnapshot map) {
        workspace = new Desk(map).workspace;
        watcher = new AssetWatcher(workspace.preview().models());
    }

    private void look(int times) {
        for (int i = 0; i < times; i++) {
            Reload reload = watcher.look(workspace.map());
            reload.applyTo(workspace);
            reloaded.addAll(reload.changed());
            problems = reload.problems();
        }
    }

    private BitGrid opaque() {
        return workspace.preview().level().fog().layer(FogLayers.OPAQUE);
    }

    private Material material() {
        LiveLevel level = workspace.preview().level();
        return level.mesh(level.culler().model(level.handles(1)[0]))
                .parts()
                .get(0)
                .material();
    }

    private int sheetColor() {
        String path = workspace
                .preview()
                .level()
                .manifest()
                .tilesets()
                .get(0)
                .sheet()
                .image()
                .path();
        return workspace.preview().pictures().get(path).getRGB(0, 0);
    }
}
