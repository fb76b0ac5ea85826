package dev.brume.pipeline.bake;

import static dev.brume.pipeline.bake.Workshop.prop;
import static dev.brume.pipeline.bake.Workshop.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.formats.FormatException;
import dev.brume.formats.TestFiles;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.Level;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.model.Model;
import dev.brume.pipeline.model.ModelFiles;
import dev.brume.pipeline.model.ModelLibrary;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AssetsTest {
    private Workshop workshop;
    private Path root;
    private Path out;

    @BeforeEach
    void writeAssets(@TempDir Path folder) {
        root = folder;
        workshop = Workshop.in(folder.resolve("art"));
        out = folder.resolve("out");
    }

    @ParameterizedTest
    @CsvSource({"Oak Tree.gltf.glb, oak-tree", "Château.png, chateau", "../..\\x.png, asset", "森.png, asset"})
    void anAssetHasAPlainReadableStemAndAHashOfItsBytes(String original, String stem) {
        assertThat(Asset.nameFor(original, List.of("abc".getBytes(StandardCharsets.US_ASCII))))
                .isEqualTo(stem + "-ba7816bf8f01cfea");
    }

    @Test
    void levelsShareEqualAssetsAndKeepApartThoseThatOnlyShareAName() throws IOException {
        Workshop other = Workshop.in(root.resolve("other"));
        Workshop.writeImage(other.folder().resolve("tiles.png"), 0xff0000);

        Level top = write(with(workshop.map(8, 8), prop(1, "crate", 4, 4)), "top");
        Level deep = write(with(other.map(8, 8), prop(1, "crate", 4, 4)), "a/b/deep");

        assertThat(filesIn(out.resolve("assets")))
                .extracting(file -> file.getFileName().toString().replaceAll("-[0-9a-f]{16}", ""))
                .containsExactlyInAnyOrder("crate.mesh", "crate.obj", "tiles.png", "tiles.png");
        assertThat(workshop.folder().resolve("tiles.png")).hasBinaryContent(sheetOf(top));
        assertThat(other.folder().resolve("tiles.png")).hasBinaryContent(sheetOf(deep));
        assertThat(deep.mesh(0).vertices()).isEqualTo(top.mesh(0).vertices());
    }

    @ParameterizedTest
    @ValueSource(strings = {"../tiles.png", "../../art/tiles.png"})
    void aCopiedModelStillFindsATextureThatLayAboveIt(String path) throws IOException {
        Path nested = Files.createDirectories(workshop.folder().resolve("models"));
        Files.writeString(nested.resolve("hut.mtl"), "newmtl wood\nmap_Kd " + path + "\n");
        Files.writeString(
                nested.resolve("hut.obj"),
                "mtllib hut.mtl\nusemtl wood\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");

        Level level = write(using(nested.resolve("hut.obj")), "deep/hut");

        assertCopyIsWhole(level, out.resolve("deep"), nested.resolve("hut.obj"));
        String texture = level.mesh(0).parts().get(0).material().texture().image();
        assertThat(workshop.folder().resolve("tiles.png")).hasBinaryContent(level.readAsset(texture));
    }

    @Test
    void copiedCorpusModelsStillFindTheirBuffersAndTextures() {
        List<Path> models = TestFiles.allInCorpus("models/khronos", ".gltf").stream()
                .filter(file -> file.toString().matches(".*(Spaces|Unicode|BoxTextured).*"))
                .toList();
        assertThat(models).isNotEmpty();
        for (Path model : models) {
            assertCopyIsWhole(write(using(model), "level"), out, model);
        }
    }

    @Test
    void aFileThatIsNoImageIsNeverCopiedAndDoesNotStopTheFog() throws IOException {
        Path notes = Files.writeString(root.resolve("notes.png"), "private notes");
        Files.writeString(root.resolve("notes.txt"), "private notes");
        Files.writeString(workshop.folder().resolve("hut.mtl"), "newmtl wood\nmap_Kd ../notes.png\n");
        Path hut = Files.writeString(
                workshop.folder().resolve("hut.obj"),
                "mtllib hut.mtl\nmtllib ../notes.txt\nusemtl wood\n" + Workshop.box("hut", 0, 0, 1, 1, 0.1));
        MapSnapshot map = using(hut).withTilesets(List.of(Workshop.tileset(notes, true)));
        IntGrid.Builder tiles = map.terrain().layer("ground").edit();
        tiles.set(1, 2, Workshop.WALL);

        Bake bake = Bake.of(map.withTerrain(map.terrain().withLayer("ground", tiles.build())), "x", new ModelLibrary());
        Level level = Level.load(LevelWriter.write(bake, out, false).manifest());

        assertThat(bake.warnings()).first().asString().contains("notes.png", "is not a PNG");
        assertThat(level.fog().layer("opaque").get(1, 2)).isTrue();
        for (Path file : filesIn(out)) {
            assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).doesNotContain("private notes");
        }
    }

    @Test
    void aWriteThatFailsLeavesTheOldLevelAndNoLitter() throws IOException {
        write(with(workshop.map(8, 8), prop(1, "crate", 4, 4)), "keep");
        Files.delete(out.resolve("keep.terrain"));
        Files.createDirectory(out.resolve("keep.terrain"));
        List<Path> before = filesIn(out);

        assertThatThrownBy(() -> write(with(workshop.map(8, 8), prop(2, "gate", 4, 4)), "keep"))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("keep.terrain");

        assertThat(filesIn(out)).isEqualTo(before);
        assertThat(Level.load(out.resolve("keep.level.json")).props().id(0)).isEqualTo(1);
    }

    @Test
    void aWriteKilledAfterAnyRenameLeavesALevelThatRefusesToLoad() throws IOException {
        write(with(workshop.map(8, 8), prop(1, "crate", 4, 4)), "keep");
        Path next = root.resolve("next");
        Bake bake = Bake.of(with(workshop.map(8, 8), prop(1, "crate", 6, 6)), "keep", new ModelLibrary());
        List<Path> renames = LevelWriter.write(bake, next, true).files().stream()
                .filter(file -> next.equals(file.getParent()))
                .toList();

        for (Path file : renames) {
            Files.write(out.resolve(file.getFileName()), Files.readAllBytes(file));
            if (!file.equals(renames.get(renames.size() - 1))) {
                assertThatThrownBy(
                                () -> Level.load(out.resolve("keep.level.json")).loadAll())
                        .isInstanceOf(FormatException.class);
            }
        }
        assertThat(Level.load(out.resolve("keep.level.json")).loadAll().props().transforms()[3])
                .isEqualTo(6);
    }

    private static void assertCopyIsWhole(Level level, Path folder, Path original) {
        Model copy =
                ModelFiles.read(folder.resolve(level.manifest().models().get(0).source()));
        Model source = ModelFiles.read(original);
        assertThat(copy.warnings()).isEmpty();
        assertThat(copy.files()).hasSameSizeAs(source.files());
        assertThat(copy.images().keySet()).isEqualTo(source.images().keySet());
    }

    private MapSnapshot using(Path model) {
        return with(
                workshop.map(8, 8).withModels(List.of(new MapModel("m", "m", model, ModelSettings.DEFAULTS))),
                prop(1, "m", 4, 4));
    }

    private Level write(MapSnapshot map, String name) {
        return Level.load(LevelWriter.write(Bake.of(map, name, new ModelLibrary()), out, true)
                .manifest());
    }

    private static byte[] sheetOf(Level level) {
        return level.readAsset(
                level.manifest().tilesets().get(0).sheet().image().path());
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
