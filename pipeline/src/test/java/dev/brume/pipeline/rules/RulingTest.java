package dev.brume.pipeline.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.formats.TestFiles;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.pipeline.bake.Bake;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.mapfile.LoadedMap;
import dev.brume.pipeline.mapfile.MapFormats;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.pipeline.tiled.TiledMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulingTest {
    @TempDir
    Path folder;

    @Test
    void layersAndPropertiesBlockByConventionInAnyCase() throws IOException {
        LoadedMap map = load(
                "", tiles("WALLS", "1,0,0,0,0,0"), tiles("Collision", "0,2,0,0,0,0"), tiles("Floor", "0,0,4,5,6,0"));

        assertThat(row(map, "opaque")).isEqualTo("#.#...");
        assertThat(row(map, "solid")).isEqualTo("##....");
        assertThat(map.map().painted()).isEmpty();
        assertThat(map.used())
                .containsExactly(
                        "opaque: layer \"WALLS\", tiles of \"set\"", "solid: layer \"WALLS\", layer \"Collision\"");
    }

    @Test
    void aTileThatBlocksOnOnlyOneOfItsLayersIsPaintedThere() throws IOException {
        LoadedMap map = load("", tiles("Walls", "1,2,0,0,0,0"), tiles("Floor", "0,0,1,1,0,0"));

        assertThat(row(map, "opaque")).isEqualTo("##....");
        assertThat(map.map().tilesets().get(0).tile(0).opaque()).isFalse();
        assertThat(map.map().tilesets().get(0).tile(1).opaque()).isTrue();
        assertThat(map.map().paintedLayer("opaque").get(1, 0)).isEqualTo(Paint.NONE);
    }

    @Test
    void aRuleForATileBeatsOneForItsLayerWhateverTheirOrder() throws IOException {
        LoadedMap map = load(
                "{'type': 'Water', 'ignore': 'opaque'}, {'tileset': 'set', 'tile': [1], 'clear': 'opaque'}, {'layer': 'trees', 'set': 'opaque'}",
                tiles("Trees", "1,2,0,4,5,6"));

        assertThat(row(map, "opaque")).isEqualTo("#..#..");
    }

    @Test
    void aClearingRuleUndoesOtherLayersButAnIgnoringOneDoesNot() throws IOException {
        LoadedMap map = load(
                "{'property': 'depth', 'equals': 2, 'set': ['solid', 'area:Lake']}, {'layer': 'Bridge', 'clear': 'solid'}, {'layer': 'Foam', 'ignore': 'solid'}",
                tiles("Bridge", "1,1,0,0,0,0"),
                tiles("River", "0,6,6,6,0,0"),
                tiles("Foam", "0,0,2,0,0,0"));

        assertThat(row(map, "solid")).isEqualTo("..##..");
        assertThat(row(map, "area:Lake")).isEqualTo(".###..");
        assertThat(map.map().paintedLayer("solid").get(0, 0)).isEqualTo(Paint.NONE);
        assertThat(map.blind()).isTrue();
    }

    @Test
    void aGroupPassesOnItsMeaningAndItsOffset() throws IOException {
        LoadedMap map = load(
                "",
                "<group name='Walls' offsetx='20'>" + tiles("A", "1,0,0,0,0,0") + "<objectgroup name='B'>"
                        + "<object id='1' x='20' y='0' width='21' height='10'/></objectgroup></group>",
                tiles("Floor", "1,1,1,1,1,1"));

        assertThat(row(map, "opaque")).isEqualTo("..#.##");
    }

    @Test
    void objectsAreMatchedByTypeNameAndProperty() throws IOException {
        LoadedMap map = load(
                "{'type': 'bush', 'set': 'cover'}, {'layer': 'Things', 'name': 'gap', 'clear': 'cover'}",
                "<objectgroup name='Things'><object id='1' type='Bush' x='0' y='0' width='30' height='10'/>"
                        + "<object id='2' name='Gap' x='15' y='5'><point/></object>"
                        + "<object id='3' x='51' y='1' width='2' height='2'><properties><property name='Cover' value='true'/></properties></object>"
                        + "</objectgroup>");

        assertThat(row(map, "cover")).isEqualTo("#.#..#");
    }

    @Test
    void aFlagBeatsTheFileAndTheFileSetsTheFogsFineness() throws IOException {
        var unused = load("", tiles("Trees", "1,0,0,0,0,0"));
        write("brume.json", "{'rules': [{'layer': 'Trees', 'ignore': 'opaque'}], 'settings': {'fogCellsPerTile': 2}}");

        LoadedMap map =
                MapFormats.list(folder.resolve("maps/a.tmx")).get(0).load(List.of(new Flag("opaque", " TREES")));

        assertThat(row(map, "opaque")).isEqualTo("##..........");
    }

    @Test
    void paintingAgreesWithFlaggingOnEveryCorpusLayout() throws IOException {
        write("brume.json", "{'rules': [{'shapes': [true, false], 'set': ['opaque', 'revealed']}]}");
        RulesFile rules = RulesFile.read(folder.resolve("brume.json"));
        for (Path file : TestFiles.allInCorpus("tiled", ".tmx")) {
            MapSnapshot map = TiledMap.read(file).map().withMarkers(List.of());
            FogLayers fog = fogOf(Ruling.of(map, rules, List.of(), List.of()).map());
            assertThat(fog.layer("revealed")).as("%s", file).isEqualTo(fog.layer("opaque"));
        }
    }

    @Test
    void aRuleWithAnUnknownKeyIsNamedAndNotUsedButSurvivesASave() throws IOException {
        write("brume.json", "{'studio': {'ratio': 1.50},\n'rules': [{'layr': 'A', 'type': 'b', 'set': 'solid'}]}");
        Path file = folder.resolve("brume.json");
        assertThat(RulesFile.read(file).warnings())
                .contains(file + ":2: the key \"layr\" is not known, so its rule is not used");
        Rule added = new Choice("Ground", "lava", 2).setting(List.of("solid", "cover"));

        RulesFile.append(file, List.of(added));

        assertThat(RulesFile.read(file).rules()).containsExactly(added);
        assertThat(file).content().contains("\"ratio\": 1.50", "\"layr\": \"A\"", "\"version\": 1");
    }

    @Test
    void aWrongFileIsRefusedAtItsLine() {
        assertThatThrownBy(() -> load("\n{'layer': 'A', 'set': 'opague'}"))
                .hasMessageContaining("brume.json:2: \"set\" is \"opague\", but must be opaque");
        assertThatThrownBy(() -> load("{'set': 'opaque'}")).hasMessageContaining("a rule must say what it matches");
        assertThatThrownBy(() -> load("], 'version': 2, 'x': [")).hasMessageContaining("version 2");
    }

    private LoadedMap load(String rules, String... layers) throws IOException {
        write("brume.json", "{'rules': [" + rules + "]}");
        write(
                "maps/a.tmx",
                "<map orientation='orthogonal' width='6' height='1' tilewidth='10' tileheight='10'>"
                        + "<tileset firstgid='1' name='set' tilewidth='10' tileheight='10' tilecount='6' columns='6'>"
                        + "<image source='set.png' width='60' height='10'/>"
                        + "<tile id='3'><properties><property name='Opaque' type='bool' value='true'/></properties></tile>"
                        + "<tile id='4'><properties><property name='opaque' type='bool' value='false'/></properties></tile>"
                        + "<tile id='5' type='water'><properties><property name='depth' type='float' value='2.0'/></properties></tile>"
                        + "</tileset>" + String.join("", layers) + "</map>");
        return MapFormats.list(folder.resolve("maps/a.tmx")).get(0).load(List.of());
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve("maps"));
        Files.writeString(folder.resolve(path), text.replace('\'', '"'));
    }

    private static String tiles(String name, String csv) {
        return "<layer name='" + name + "' width='6' height='1'><data encoding='csv'>" + csv + "</data></layer>";
    }

    private static FogLayers fogOf(MapSnapshot map) {
        return Bake.of(map, "a", new ModelLibrary()).level().fog();
    }

    private static String row(LoadedMap map, String fogLayer) {
        BitGrid cells = fogOf(map.map()).layer(fogLayer);
        return IntStream.range(0, cells.width())
                .mapToObj(x -> cells.get(x, 0) ? "#" : ".")
                .collect(Collectors.joining());
    }
}
