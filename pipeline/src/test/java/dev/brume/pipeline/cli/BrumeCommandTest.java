package dev.brume.pipeline.cli;

import static dev.brume.pipeline.bake.Workshop.prop;
import static dev.brume.pipeline.bake.Workshop.with;
import static dev.brume.pipeline.cli.Run.brume;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.brume.formats.TestFiles;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.Level;
import dev.brume.pipeline.bake.Workshop;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.MapFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BrumeCommandTest {
    private static Path map;
    private static Path out;

    @BeforeAll
    static void bakeAMap(@TempDir Path folder) {
        MapSnapshot keep = with(Workshop.in(folder).map(9, 7), prop(1, "gate", 4, 1));
        IntGrid.Builder tiles = keep.terrain().layer("ground").edit();
        tiles.set(2, 3, Workshop.WATER);
        tiles.set(5, 3, Workshop.WALL);
        map = folder.resolve("château.map.json");
        MapFile.write(keep.withTerrain(keep.terrain().withLayer("ground", tiles.build())), map);
        out = folder.resolve("out");
        assertThat(brume("bake", map, "-o", out).status()).isZero();
    }

    @Test
    void theVersionIsThatOfTheBuild() throws IOException {
        String version = brume("--version").out().strip().replace("brume ", "");

        assertThat(Files.readString(TestFiles.inProject("pom.xml")))
                .containsIgnoringWhitespaces("brume-parent</artifactId><version>" + version + "</version>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "bake --help", "inspect -h", "sight --help"})
    void everyHelpHasExamples(String args) {
        Run run = brume((Object[]) args.split(" ", -1));

        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("Examples:", "--verbose");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    bkae maps                           | 'bkae'
                    bake maps                           | --output
                    bake maps -o out --jobs 0           | --jobs is 0
                    bake maps -o out --forc             | did you mean --force
                    inspect                             | FILE
                    sight a.map --from 1 --radius 3     | --from is "1"
                    sight a.map --from 1,1 --radius 256 | --radius is 256
                    """)
    void wrongUsageIsOneLineAndStatusTwo(String args, String cause) {
        Run run = brume((Object[]) args.split(" ", -1));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err().lines()).singleElement().asString().contains(cause, "--help");
    }

    @Test
    void aFailureIsOneLineAndHasAStackTraceOnlyWhenVerbose() {
        Run run = brume("inspect", "no\nsuch.fog", out.resolveSibling("tiles.png"), map, "--json");

        assertThat(run.status()).isOne();
        assertThat(run.objects()).hasSize(1);
        assertThat(run.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("no such.fog: cannot be read: no such file or folder"),
                        line -> assertThat(line).contains("tiles.png: is not a map"));
        assertThat(brume("inspect", "nosuch.fog", "--verbose").err()).contains("\tat dev.brume");
    }

    @Test
    void inspectDescribesAMap() {
        JsonObject json = brume("inspect", map, "--json").objects().get(0);

        assertThat(List.of("name", "width", "height", "orientation", "tileLayers", "tiles", "markers", "props"))
                .map(key -> json.get(key).getAsString())
                .containsExactly("château", "9", "7", "orthogonal", "1", "2", "0", "1");
        assertThat(brume("inspect", map).out()).containsPattern("tile layers +1");
    }

    @Test
    void inspectDescribesEveryBakedFile() {
        Path level = out.resolve("château.level.json");
        Path mesh = out.resolve(Level.load(level).manifest().models().get(0).mesh());

        assertThat(brume("inspect", level).out()).contains("gate (door), props 1, triangles 12");
        assertThat(brume("inspect", out.resolve("château.fog")).out()).contains("opaque, cells 3", "solid, cells 4");
        assertThat(brume("inspect", out.resolve("château.bounds")).out()).contains("min (-2, 0, 0), max (2, 3, 1)");
        assertThat(brume("inspect", out.resolve("château.props")).out()).containsPattern("switchable +1");
        assertThat(brume("inspect", out.resolve("château.terrain")).out()).containsPattern("tiles +2");
        assertThat(brume("inspect", mesh).out()).containsPattern("triangles +24");
    }

    @Test
    void inspectingALevelFindsAMissingImage(@TempDir Path other) throws IOException {
        brume("bake", map, "-o", other);
        Path level = other.resolve("château.level.json");
        String image =
                Level.load(level).manifest().tilesets().get(0).sheet().image().path();
        Files.delete(other.resolve(image));

        Run run = brume("inspect", level);

        assertThat(run.status()).isOne();
        assertThat(run.err()).contains(Path.of(image).getFileName() + ": cannot be read");
    }

    @Test
    void sightDrawsWhatIsSeenWithDoorsShut() {
        assertThat(brume("sight", map, "--from", "4,3", "--radius", 3)
                        .out()
                        .lines()
                        .toList())
                .startsWith(
                        "From 4,3 with radius 3, 30 cells are seen. Shown: x 1 to 7, y 1 to 6.",
                        "  # # # # .",
                        ". . . . . .",
                        ". ~ . @ #",
                        ". . . . . .",
                        "  . . . . .",
                        "    . . .");
    }

    @Test
    void aViewerOffTheMapIsAnErrorThatGivesTheMapsSize() {
        Run run = brume("sight", map, "--from", "1,1", "--from", "9,0", "--radius", 3, "--json");

        assertThat(run.status()).isOne();
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("--from 9,0 is off the map", "0,0 to 8,6");
    }
}
