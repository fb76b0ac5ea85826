package dev.brume.pipeline.cli;

import static dev.brume.pipeline.cli.Run.brume;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.brume.formats.TestFiles;
import dev.brume.formats.level.Level;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.mapfile.MapFile;
import dev.brume.pipeline.tiled.TiledMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TiledCorpusTest {
    @TempDir
    Path folder;

    @Test
    void everyMapHasTheCountsThatTiledGivesAndBakes() throws IOException {
        List<String> table = Files.readAllLines(TestFiles.inCorpus("expected/tiled.tsv"));
        assertThat(maps()).hasSize(table.size() - 1);
        for (String line : table.subList(1, table.size())) {
            List<String> row = List.of(line.split("\t", -1));
            Path file = TestFiles.inCorpus(row.get(0));
            Run inspect = brume("inspect", "--json", file);
            assertThat(inspect.status()).as(inspect.err()).isZero();
            JsonObject found = inspect.objects().get(0);
            int objects = found.get("markers").getAsInt() + found.get("props").getAsInt();
            assertThat(List.of(
                            text(found, "orientation"), text(found, "tileLayers"), text(found, "tiles"), "" + objects))
                    .as(row.get(0))
                    .containsExactly(row.get(1), row.get(5), row.get(6), row.get(7));
            if (row.get(2).equals("false")) {
                assertThat(List.of(text(found, "width"), text(found, "height"))).isEqualTo(row.subList(3, 5));
            }
            Run bake = brume("bake", file, "-o", folder, "--json");
            assertThat(bake.status()).as(bake.err()).isZero();
            Level level = Level.load(Path.of(text(bake.objects().get(0), "level")));
            assertThat(level.manifest().markers()).hasSize(objects);
            assertThat(level.terrain().heights().width())
                    .isEqualTo(found.get("width").getAsInt() + 1);
        }
    }

    @Test
    void everyMapIsKeptWholeAndSavesAndLoadsUnchanged() {
        for (Path file : maps()) {
            // Two tilesets there were saved for narrower images than they now have.
            assertThat(TiledMap.read(file).warnings()).allMatch(warning -> warning.contains("now has 14 columns"));
            MapSnapshot imported = TiledMap.read(file).map();
            MapFile.write(imported, folder.resolve("saved.map.json"));
            assertSame(MapFile.read(folder.resolve("saved.map.json")), imported, file);
        }
    }

    @Test
    void aMapIsTheSameInXmlAndInJson() {
        int twins = 0;
        for (Path json : TestFiles.allInCorpus("tiled", ".tmj")) {
            Path xml = Path.of(json.toString().replaceFirst("(-tsj|-embedded)?\\.tmj$", ".tmx"));
            assertSame(TiledMap.read(json).map(), TiledMap.read(xml).map(), json);
            twins++;
        }
        assertThat(twins).isGreaterThan(10);
    }

    private static List<Path> maps() {
        return TestFiles.allInCorpus("tiled", "").stream()
                .filter(TiledMap::isMap)
                .toList();
    }

    private static String text(JsonObject object, String key) {
        return object.get(key).getAsString();
    }

    private static void assertSame(MapSnapshot actual, MapSnapshot expected, Path file) {
        List<Object> found = parts(actual);
        List<Object> wanted = parts(expected);
        assertThat(found).hasSameSizeAs(wanted);
        for (int i = 0; i < found.size(); i++) {
            assertThat(found.get(i)).as(file.getFileName().toString()).isEqualTo(wanted.get(i));
        }
    }

    private static List<Object> parts(MapSnapshot map) {
        List<Prop> props = new ArrayList<>();
        map.props().forEach(props::add);
        List<Object> parts = new ArrayList<>(
                List.of(map.layout(), map.settings(), map.style(), map.properties(), map.models(), props));
        parts.addAll(map.tilesets());
        parts.addAll(map.layers());
        parts.addAll(map.markers());
        parts.add(map.terrain());
        return parts;
    }
}
