package dev.brume.formats.level;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.formats.FormatException;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.io.AtomicFiles;
import dev.brume.formats.io.Damage;
import dev.brume.formats.prop.Props;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelTest {
    private final Map<String, byte[]> files = SmallLevel.files(true);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLevelReadsBackFromAFolderAndEncodesToTheSameBytes(boolean compress) {
        Map<String, byte[]> written = SmallLevel.files(compress);
        written.forEach((path, bytes) -> AtomicFiles.write(folder.resolve(path), bytes));

        Level level = Level.load(folder.resolve(SmallLevel.MANIFEST));

        assertIsTheSmallLevel(level);
        Map<String, byte[]> again = LevelFiles.encode(level, compress);
        assertThat(again.keySet())
                .containsExactly("keep.fog", "keep.bounds", "keep.props", "keep.terrain", "keep.level.json");
        again.forEach((name, bytes) -> assertThat(bytes).isEqualTo(written.get("maps/" + name)));
    }

    @Test
    void aLevelLoadsFromAZipAndFromTheClassPath() throws IOException {
        Path jar = folder.resolve("game.jar");
        try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            files.forEach((path, bytes) -> AtomicFiles.write(zip.getPath(path), bytes));
        }

        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            assertIsTheSmallLevel(Level.load(zip.getPath(SmallLevel.MANIFEST)));
        }
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            assertIsTheSmallLevel(Level.load(LevelSource.classPath(loader), SmallLevel.MANIFEST));
            assertIsTheSmallLevel(Level.load(LevelSource.classPath(loader), "/" + SmallLevel.MANIFEST));
        }
    }

    @Test
    void theFilesOfTheFirstReleaseStillOpen() {
        assertIsTheSmallLevel(
                Level.load(LevelSource.classPath(getClass().getClassLoader()), "version-1/" + SmallLevel.MANIFEST));
    }

    @Test
    void aPartIsReadWhenFirstAskedForAndOnlyOnce() {
        List<String> opened = new CopyOnWriteArrayList<>();
        Level level = Level.load(
                path -> {
                    opened.add(path);
                    return SmallLevel.source(files).open(path);
                },
                SmallLevel.MANIFEST);
        assertThat(opened).containsExactly(SmallLevel.MANIFEST);

        List<Props> seen = IntStream.range(0, 64)
                .parallel()
                .mapToObj(i -> level.props())
                .distinct()
                .toList();

        assertThat(seen).hasSize(1);
        assertThat(level.switchables()).isEqualTo(seen.get(0).switchables());
        assertThat(opened).containsExactly(SmallLevel.MANIFEST, "maps/keep.props");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"maps/keep.fog", "maps/keep.bounds", "maps/keep.props", "maps/keep.terrain", "assets/oak.mesh"})
    void aPartThatIsNotTheOneBakedIsRefused(String path) {
        byte[] good = files.get(path);
        byte[] flipped = good.clone();
        flipped[good.length / 2] ^= 1;

        files.put(path, Damage.resealed(flipped));
        assertRefused(path + ": does not match maps/keep.level.json: its checksum differs");
        files.put(path, flipped);
        assertRefused(path + ": is damaged");
        files.put(path, Arrays.copyOf(good, good.length - 1));
        assertRefused("cut short");
        files.put(path, Arrays.copyOf(good, good.length + 1));
        assertRefused("it has more than " + good.length + " bytes");
        files.remove(path);
        assertRefused(path + ": cannot be read: no such file");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"version\": 1 | \"version\": 2 | is a version 2 level manifest",
                "brume-level | brume-map | is not a Brume level manifest",
                "\"fogCellsPerTile\": 2 | \"fogCellsPerTile\": 4 | keep.fog: the width in fog cells is 80, but the manifest says 160",
                "\"propCount\": 3 | \"propCount\": 4 | keep.bounds: the number of props is 3, but the manifest says 4",
                "\"propCount\": 3 | \"propCount\": 5000001 | propCount is 5000001",
                "\"switchableCount\": 2 | \"switchableCount\": 1 | keep.props: the number of switchable props is 2",
                "\"triangles\": 2 | \"triangles\": 9 | oak.mesh: the number of triangles is 2, but the manifest says 9",
                "\"keep.fog\" | \"/keep.fog\" | the path \"/keep.fog\" must be relative",
                "../assets/sky.png | C:/sky.png | the path \"C:/sky.png\" must be relative",
                "\"width\": 40 | \"width\": 8193 | the width in tiles is 8193"
            })
    void aManifestThatIsWrongIsRefusedByName(String before, String after, String message) {
        String text = new String(files.get(SmallLevel.MANIFEST), UTF_8);
        files.put(SmallLevel.MANIFEST, text.replace(before, after).getBytes(UTF_8));

        assertRefused(message);
    }

    @Test
    void aDamagedManifestGetsAClearError() {
        Damage.assertTextHandled(files.get(SmallLevel.MANIFEST), text -> {
            files.put(SmallLevel.MANIFEST, text);
            load().loadAll();
        });
    }

    @Test
    void partsInMemoryMustAgreeWithTheirManifest() {
        Level good = SmallLevel.inMemory();
        Props props = good.props();
        Props strange = new Props(new long[3], new int[] {0, 1, 0}, props.transforms(), Map.of(), props.switchables());
        LevelSource none = SmallLevel.source(Map.of());

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Level.of(good.manifest(), good.fog(), good.bounds(), strange, good.terrain(), none))
                .withMessage("a prop's model is 1, but must be from 0 to 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Level.of(
                        good.manifest(), FogLayers.of(80, 8, Map.of()), good.bounds(), props, good.terrain(), none))
                .withMessage("the height in fog cells is 8, but the manifest says 70");
    }

    private Level load() {
        return Level.load(SmallLevel.source(files), SmallLevel.MANIFEST);
    }

    private void assertRefused(String message) {
        assertThatThrownBy(() -> load().loadAll())
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(message);
    }

    private static void assertIsTheSmallLevel(Level level) {
        Level expected = SmallLevel.inMemory();
        assertThat(level.manifest()).isEqualTo(expected.manifest());
        assertThat(level.switchables()).isEqualTo(expected.props().switchables());
        assertThat(level.switchableIds()).isEqualTo(Map.of(0, -5L, 1, 7L));
        assertThat(level.fog().layer("opaque")).isEqualTo(expected.fog().layer("opaque"));
        assertThat(level.bounds().models()).isEqualTo(expected.bounds().models());
        assertThat(level.props()).usingRecursiveComparison().isEqualTo(expected.props());
        assertThat(level.terrain()).isEqualTo(expected.terrain());
        assertThat(level.mesh(0)).usingRecursiveComparison().isEqualTo(expected.mesh(0));
        assertThat(level.readAsset(
                        level.mesh(0).parts().get(0).material().texture().image()))
                .containsExactly(1, 2, 3);
    }
}
