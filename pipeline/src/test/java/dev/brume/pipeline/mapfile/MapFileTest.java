package dev.brume.pipeline.mapfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.brume.formats.FormatException;
import dev.brume.formats.TestFiles;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class MapFileTest {
    @TempDir
    Path folder;

    private Path file;
    private MapSnapshot map;

    @BeforeEach
    void makeMap() {
        file = folder.resolve("maps/keep.map.json");
        map = FullMap.in(folder);
    }

    @Test
    void everyFieldReadsBackAndSavesToTheSameBytes() throws IOException {
        String text = save(map);

        MapSnapshot read = MapFile.read(file);

        assertSame(read, map);
        assertThat(save(read)).isEqualTo(text);
    }

    @Test
    void theFileOfTheFirstReleaseStillOpens() {
        Path root = TestFiles.inProject("pipeline/src/test/resources/version-1");

        assertSame(MapFile.read(root.resolve("keep.map.json")), FullMap.in(root));
    }

    @Test
    void anEmptyMapLeavesOutEveryDefault() throws IOException {
        TileLayout layout = TileLayout.orthogonal(20, 8, 16);

        assertThat(save(MapSnapshot.empty("1", layout, LevelSettings.defaultsFor(layout))))
                .isEqualTo("""
                {
                  "format": "brume-map",
                  "id": "1",
                  "layout": {"height": 8, "tilePixelHeight": 16, "tilePixelWidth": 16, "width": 20},
                  "version": 1
                }
                """);
    }

    @Test
    void keysAreSortedPathsRelativeAndRowsAndPropsHaveALineEach() throws IOException {
        String text = save(map);

        forEachObject(
                "",
                JsonParser.parseString(text),
                (key, object) -> assertThat(List.copyOf(object.keySet())).isSorted());
        assertThat(text)
                .contains("\"../art/oak tree.glb\"", "\"../art/tiles.png\"")
                .doesNotContain(folder.toString());
        assertThat(text.lines().map(String::strip))
                .contains(
                        "{\"id\": \"0000000000000abc\", \"model\": \"oak\", \"x\": 1.5, \"z\": 2},",
                        "\"3*0 -1.25 28*0\",",
                        "\"5ht 31*0\",",
                        "\"clear 31*.\",",
                        "\"15*. set 16*.\",");
    }

    @Test
    void changingATileAndAPropChangesTwoLines() throws IOException {
        List<String> before = save(map).lines().toList();
        IntGrid.Builder tiles = map.terrain().layer("ground").edit();
        tiles.set(9, 9, 7);

        List<String> after = save(moveTree(map, 5).withTerrain(map.terrain().withLayer("ground", tiles.build())))
                .lines()
                .toList();

        assertThat(after).hasSameSizeAs(before);
        assertThat(IntStream.range(0, after.size()).filter(i -> !after.get(i).equals(before.get(i))))
                .hasSize(2);
    }

    @Test
    void randomGridsAndPropsReadBack() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 12; round++) {
            MapSnapshot scribbled = scribbled(random);
            save(scribbled);

            assertSame(MapFile.read(file), scribbled);
        }
    }

    @Test
    void keysInAnyOrderWithAnyLineEndsAndAByteOrderMarkGiveTheSameMap() throws IOException {
        String text = save(map);

        for (String variant : List.of(
                "\uFEFF" + text.replace("\n", "\r\n"),
                reversed(JsonParser.parseString(text)).toString(),
                text.replace("../art/", "..\\\\art\\\\")
                        .replace("oblique", "Oblique")
                        .replace("5ht 31", " 5TH  31"))) {
            Files.writeString(file, variant);

            assertThat(save(MapFile.read(file))).isEqualTo(text);
        }
    }

    @Test
    void unknownKeysSurviveAtEveryLevel() throws IOException {
        JsonElement newer = withUnknownKeys(save(map));
        Files.writeString(file, newer.toString());

        String saved = save(MapFile.read(file));

        assertThat(JsonParser.parseString(saved)).isEqualTo(newer);
        assertThat(saved).contains("1.50E+3");
        assertThat(save(MapFile.read(file))).isEqualTo(saved);
    }

    @Test
    void unknownKeysFollowTheirOwnerAndGoWithIt() throws IOException {
        Files.writeString(
                file,
                save(map)
                        .replace("\"x\": 1.5,", "\"x\": 1.5, \"sway\": 2, \"overrides\": {\"lod\": 3},")
                        .replace("\"id\": \"roof\",", "\"id\": \"roof\", \"fade\": true,"));
        MapSnapshot read = MapFile.read(file);
        List<Layer> regrouped = new ArrayList<>(read.layers().get(1).children());

        assertThat(save(moveTree(read, 75).withLayers(regrouped)))
                .contains("\"overrides\": {\"lod\": 3}, \"sway\": 2, \"x\": 75", "{\"fade\": true, \"id\": \"roof\"");
        assertThat(save(read.withProps(read.props().edit().remove(FullMap.TREE).build())))
                .doesNotContain("sway");
    }

    @Test
    void savingElsewhereKeepsAssetsWhereTheyAre() {
        Path elsewhere = folder.resolve("a/b/copy.map.json");

        MapFile.write(map, elsewhere);

        assertThat(elsewhere).content().contains("\"../../art/oak tree.glb\"");
        assertSame(MapFile.read(elsewhere), map);
    }

    @Test
    void aMapThatWouldNotOpenAgainIsNotSavedOverTheOldOne() throws IOException {
        String text = save(map);
        Prop twin = FullMap.TREE.withPlacement(Placement.onGround(70, 60, 0, 1));

        for (MapSnapshot broken : List.of(
                map.withModels(List.of()),
                map.withMarkers(List.of()).withTilesets(List.of()),
                map.withProps(map.props().edit().add(twin).build()))) {
            assertThatThrownBy(() -> MapFile.write(broken, file))
                    .isInstanceOf(FormatException.class)
                    .hasMessageContaining("was not saved");
        }

        assertThat(Files.readString(file)).isEqualTo(text);
        assertThat(file.getParent().toFile().list()).containsExactly("keep.map.json");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void savingThroughALinkKeepsTheLink() throws IOException {
        save(map);
        Path link = Files.createSymbolicLink(file.resolveSibling("link.map.json"), file);

        MapFile.write(moveTree(map, 33), link);

        assertThat(link).isSymbolicLink();
        assertThat(file).content().contains("\"x\": 33");
    }

    @Test
    void theExampleInTheManualIsWhatBrumeWrites() throws IOException {
        String page = Files.readString(TestFiles.inProject("docs/formats/map.md"));
        String example = page.split("```(json\n)?", -1)[1];
        Files.createDirectories(file.getParent());

        assertThat(save(MapFile.read(Files.writeString(file, example)))).isEqualTo(example);
    }

    @Test
    void theKindOfAMapFollowsFromItsName() {
        assertThat(MapFormats.nameOf(Path.of("a/v1.2.MAP.json"))).isEqualTo("v1.2");
        assertThat(MapFormats.nameOf(Path.of("arena.map"))).isEqualTo("arena");
        assertThat(MapFormats.isMap(Path.of("keep.level.json"))).isFalse();
        assertThatThrownBy(() -> MapFormats.read(Path.of("a.png"))).hasMessageStartingWith("a.png: is not a map");
        assertThatThrownBy(() -> MapFormats.read(file)).hasMessage(file + ": cannot be read: no such file or folder");
    }

    private String save(MapSnapshot snapshot) throws IOException {
        MapFile.write(snapshot, file);
        return Files.readString(file);
    }

    private MapSnapshot scribbled(Random random) {
        TileLayout layout = TileLayout.orthogonal(1 + random.nextInt(100), 1 + random.nextInt(100), 16);
        Terrain flat = Terrain.flat(layout);
        IntGrid.Builder heights = flat.heights().edit();
        IntGrid.Builder tiles = flat.layer("ground").edit();
        PaintedLayer.Builder paint =
                PaintedLayer.empty(layout.width(), layout.height()).edit();
        PropSet.Builder props = PropSet.empty(layout, 1).edit();
        boolean noisy = random.nextBoolean();
        for (int y = 0; y < layout.height(); y++) {
            for (int x = 0; x < layout.width(); x++) {
                heights.set(x + 1, y + 1, noisy ? random.nextInt() >> random.nextInt(32) : y / 40 * 500);
                tiles.set(x, y, noisy ? random.nextInt(49) | random.nextInt(16) << 28 : 3);
                paint.paint(x, y, List.of(Paint.values()).get(random.nextInt(3)));
            }
            Placement at = Placement.onGround(
                    random.nextGaussian() * 60,
                    random.nextDouble() * 99,
                    random.nextDouble() * 360,
                    0.5 + random.nextDouble());
            props.add(new Prop(random.nextLong(), "oak", at, Prop.Details.NONE));
        }
        return MapSnapshot.empty("1", layout, LevelSettings.defaultsFor(layout))
                .withTilesets(map.tilesets())
                .withLayers(map.layers())
                .withModels(map.models())
                .withTerrain(flat.withHeights(heights.build()).withLayer("ground", tiles.build()))
                .withPaintedLayer("solid", paint.build())
                .withProps(props.build());
    }

    private static MapSnapshot moveTree(MapSnapshot snapshot, double x) {
        Prop moved = FullMap.TREE.withPlacement(FullMap.TREE.placement().movedTo(x, 2));
        return snapshot.withProps(
                snapshot.props().edit().remove(FullMap.TREE).add(moved).build());
    }

    private static void assertSame(MapSnapshot actual, MapSnapshot expected) {
        assertThat(contentOf(actual)).isEqualTo(contentOf(expected));
    }

    private static List<Object> contentOf(MapSnapshot map) {
        List<Object> content = new ArrayList<>(List.of(
                map.id(),
                map.layout(),
                map.settings(),
                map.tilesets(),
                map.layers(),
                map.terrain(),
                map.models(),
                map.markers(),
                map.properties(),
                map.style(),
                map.unknownKeys(),
                map.painted().keySet()));
        map.props().forEach(content::add);
        for (PaintedLayer layer : map.painted().values()) {
            for (int cell = 0; cell < map.cellsWide() * map.cellsHigh(); cell++) {
                content.add(layer.get(cell % map.cellsWide(), cell / map.cellsWide()));
            }
        }
        return content;
    }

    /** Adds a key with its own value to every object whose keys are not names, indices or chunks. */
    private static JsonElement withUnknownKeys(String text) {
        JsonElement json = JsonParser.parseString(text);
        List<String> keyedByData =
                List.of("properties", "members", "tiles", "heights", "painted", "ground", "opaque", "area:crypt");
        List<JsonObject> objects = new ArrayList<>();
        forEachObject("", json, (key, object) -> {
            if (!keyedByData.contains(key)) {
                objects.add(object);
            }
        });
        for (int i = 0; i < objects.size(); i++) {
            objects.get(i).add("future", JsonParser.parseString("{\"n\": [" + i + ", null, 1.50E+3, {\"id\": 1}]}"));
        }
        assertThat(objects).hasSizeGreaterThan(40);
        return json;
    }

    private static void forEachObject(String key, JsonElement json, BiConsumer<String, JsonObject> visitor) {
        if (json instanceof JsonObject object) {
            visitor.accept(key, object);
            object.asMap().forEach((name, member) -> forEachObject(name, member, visitor));
        } else if (json instanceof JsonArray array) {
            array.forEach(item -> forEachObject("", item, visitor));
        }
    }

    private static JsonElement reversed(JsonElement json) {
        forEachObject("", json, (unused, object) -> {
            List<String> keys = new ArrayList<>(object.keySet());
            Collections.reverse(keys);
            keys.forEach(key -> object.add(key, object.remove(key)));
        });
        return json;
    }
}
