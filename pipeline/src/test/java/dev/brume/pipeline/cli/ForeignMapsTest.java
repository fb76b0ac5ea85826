package dev.brume.pipeline.cli;

import static dev.brume.pipeline.cli.BakeCommandTest.await;
import static dev.brume.pipeline.cli.Run.brume;
import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.TestFiles;
import dev.brume.formats.grid.FogFile;
import dev.brume.formats.level.Level;
import dev.brume.pipeline.bake.Bake;
import dev.brume.pipeline.ldtk.TestProject;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.MapFile;
import dev.brume.pipeline.mapfile.MapFormats;
import dev.brume.pipeline.mapfile.MapSource;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.pipeline.rules.Choice;
import dev.brume.pipeline.rules.Flag;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class ForeignMapsTest {
    private static final String TMX = """
            <map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
            <tileset firstgid="1" source="set.tsx"/>
            <layer name="Rocks" width="2" height="1"><data encoding="csv">1,0</data></layer></map>""";
    private static final String TSX = """
            <tileset name="set" tilewidth="8" tileheight="8" tilecount="1" columns="1">
            <image source="set.png" width="8" height="8"/></tileset>""";

    @TempDir
    Path folder;

    private Path maps;
    private Path out;

    @BeforeEach
    void writeMaps() throws IOException {
        maps = folder.resolve("game/maps");
        out = folder.resolve("out");
        TestProject.write(maps, TestProject.TEXT);
        TestProject.write(maps.resolve("world/backups/monday"), TestProject.TEXT);
        Files.writeString(maps.resolve("keep.tmx"), TMX);
        Files.writeString(maps.resolve("set.tsx"), TSX);
        Files.writeString(maps.resolve("package.json"), "{\"name\": \"game\"}");
    }

    @Test
    void everyCorpusMapGivesTheSameFogFromItsImportAsFromItself() {
        List<Path> files = new ArrayList<>(TestFiles.allInCorpus("tiled", ""));
        files.addAll(TestFiles.allInCorpus("ldtk", ""));
        int compared = 0;
        for (Path file : files.stream().filter(MapFormats::isMap).toList()) {
            for (MapSource source : MapFormats.list(file)) {
                // Every second layer and value blocks, so that flags, paint and shapes all take part.
                List<Choice> choices = source.load(List.of()).choices();
                List<Flag> flags = IntStream.range(0, choices.size())
                        .mapToObj(i -> new Flag(
                                i % 2 == 0 ? "opaque" : "cover", choices.get(i).name()))
                        .toList();
                MapSnapshot map = source.load(flags).map();
                Path imported = folder.resolve("import.map.json");
                MapFile.write(map, imported);
                assertThat(fogOf(MapFile.read(imported))).as("%s", source).isEqualTo(fogOf(map));
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(100);
    }

    @Test
    void aRerunBakesOnlyWhatATilesetALevelTheRulesOrAFlagChanged() throws IOException {
        assertThat(baked()).containsExactly("keep", "Day-Start", "Cave", "Night-Start", "End");
        assertThat(out.resolve("world/Cave.level.json")).exists();
        assertThat(baked()).isEmpty();
        edit("set.tsx", "name=\"set\"", "name=\"stones\"");
        edit("cave.ldtkl", "[0, 1]", "[1, 1]");
        assertThat(baked()).containsExactly("keep", "Cave");
        edit("world.ldtk", "[1, 0, 3]", "[0, 1, 3]");
        assertThat(baked()).containsExactly("Day-Start");
        Files.writeString(maps.resolveSibling("brume.json"), "{}");
        assertThat(baked()).hasSize(5);
        assertThat(baked("--solid", "lava")).hasSize(5);
        assertThat(baked("--solid", "lava")).isEmpty();
    }

    @Test
    void theBakeSaysWhatItUsedOrWhatToChooseFrom() {
        Run run = brume("bake", maps, "-o", out, "--solid", "LAVA");

        assertThat(run.out())
                .contains("  solid: value \"Wall\", value \"lava\"")
                .doesNotContain("\r[", "[--");
        assertThat(run.err()).contains("keep.tmx: nothing blocks sight; choose from \"Rocks\" with --opaque NAME");
    }

    @Test
    void aFlagThatMatchesNothingFailsEveryCommandAndWritesNothing() {
        Path keep = maps.resolve("keep.tmx");
        for (List<Object> command : List.<List<Object>>of(
                List.of("bake", maps, "-o", out),
                List.of("import", maps, "-o", out),
                List.of("export", keep, "-o", out),
                List.of("render", keep, "-o", out.resolve("keep.png")),
                List.of("inspect", keep),
                List.of("check", keep),
                List.of("sight", keep, "--from", "1,0", "-r", 1))) {
            Run run = brume(Stream.concat(command.stream(), Stream.of("--opaque", "Roks"))
                    .toArray());
            assertThat(run.status()).as("%s", command).isEqualTo(1);
            assertThat(run.err())
                    .contains(
                            "--opaque \"Roks\": matches no layer or IntGrid value in any input; choose from \"Rocks\"");
        }
        assertThat(out).doesNotExist();
    }

    @Test
    void noLevelNameLeadsOutOfTheOutputFolderOrOverAnother() throws IOException {
        edit("world.ldtk", "\"End\"", "\"../../End\"");
        assertThat(brume("import", maps, "-o", out).status()).isZero();
        assertThat(out.resolve("world/_._.._End.map.json")).exists();

        edit("world.ldtk", "\"Cave\"", "\"_._.._end\"");
        Run run = brume("bake", maps, "-o", out);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("level _._.._end: would be baked to the same place as", "level ../../End");
    }

    @Test
    void importReplacesADifferentMapOnlyWhenForced() throws IOException {
        assertThat(brume("import", maps, "-o", maps).out()).contains("5 imported");
        assertThat(brume("import", maps, "-o", maps).out()).contains("0 imported, 5 up to date");
        edit("keep.map.json", "Rocks", "Boulders");

        assertThat(brume("import", maps, "-o", maps).err()).contains("keep.map.json exists and differs");
        assertThat(maps.resolve("keep.map.json")).content().contains("Boulders");
        assertThat(brume("import", maps, "-o", maps, "--force").out()).contains("1 imported");
        assertThat(maps.resolve("keep.tmx")).hasContent(TMX);
    }

    @Test
    void commandsListAProjectsLevelsOrTakeOne() {
        Path project = maps.resolve("world.ldtk");
        assertThat(brume("inspect", project, "--json").objects()).hasSize(4);
        assertThat(brume("sight", project, "--level", "cave", "--from", "0,0", "-r", 3)
                        .out())
                .contains("@ #");
        assertThat(brume("sight", project, "--from", "2,0", "-r", 3).err()).contains("the first of its 4 levels");
        assertThat(brume("inspect", project, "--level", "Attic").err()).contains("has no level \"Attic\"; choose from");
    }

    @Test
    @Timeout(30)
    void watchingNoticesAMendedTilesetAndANewRulesFile() throws Exception {
        Files.writeString(maps.resolve("set.tsx"), "<tileset");
        StringWriter printed = new StringWriter();
        Thread watcher = new Thread(
                () -> brume(printed, new StringWriter(), "bake", maps.resolve("keep.tmx"), "-o", out, "--watch"));
        watcher.start();
        try {
            await(printed, "Watching");
            Files.writeString(maps.resolve("set.tsx"), TSX);
            await(printed, "1 baked");
            Files.writeString(
                    folder.resolve("brume.json"), "{\"rules\": [{\"layer\": \"Rocks\", \"set\": \"opaque\"}]}");
            await(printed, "opaque: layer \"Rocks\"");
        } finally {
            watcher.interrupt();
            watcher.join();
        }

        assertThat(Level.load(out.resolve("keep.level.json"))
                        .fog()
                        .layer("opaque")
                        .count())
                .isEqualTo(1);
    }

    private static byte[] fogOf(MapSnapshot map) {
        return FogFile.write(Bake.of(map, "a", new ModelLibrary()).level().fog(), false);
    }

    private void edit(String file, String from, String to) throws IOException {
        Files.writeString(
                maps.resolve(file), Files.readString(maps.resolve(file)).replace(from, to));
    }

    private List<String> baked(String... options) {
        Run run = brume(Stream.concat(Stream.of("bake", maps, "-o", out, "--json"), Stream.of(options))
                .toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return run.objects().stream()
                .filter(map -> map.get("status").getAsString().equals("baked"))
                .map(map -> map.get("name").getAsString())
                .toList();
    }
}
