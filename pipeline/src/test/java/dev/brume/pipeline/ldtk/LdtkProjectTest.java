package dev.brume.pipeline.ldtk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.brume.formats.TestFiles;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.Marker;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Sprite;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.bake.Bake;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.mapfile.LoadedMap;
import dev.brume.pipeline.mapfile.MapFormats;
import dev.brume.pipeline.model.ModelLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LdtkProjectTest {
    @TempDir
    Path folder;

    @Test
    void levelsOfSeveralWorldsKeepTheirNamesPlacesAndNeighbours() throws IOException {
        LdtkProject project = LdtkProject.open(TestProject.write(folder, TestProject.TEXT));
        MapSnapshot start = project.read(0, file -> {}).map();
        PropertySet end = project.read(3, file -> {}).map().properties();

        assertThat(project.levels()).containsExactly("Day-Start", "Cave", "Night-Start", "End");
        assertThat(start.layout())
                .extracting(TileLayout::width, TileLayout::height, TileLayout::originX, TileLayout::tilePixelWidth)
                .containsExactly(5, 2, -5, 8);
        assertThat(String.valueOf(start.properties().get("ldtk.neighbours"))).contains("value=e]", "value=Cave]");
        assertThat(end.get("ldtk.worldY")).isEqualTo(new Property.Whole(48));
        assertThat(String.valueOf(end.get("ldtk.neighbours"))).contains("value=n]", "value=Night-Start]");
        assertThat(project.read(1, file -> {}).files()).contains(folder.resolve("cave.ldtkl"));
    }

    @Test
    void anEntityBecomesAMarkerAroundItsPivotWithItsFields() throws IOException {
        Marker door = first(TestProject.TEXT).map().markers().get(0);

        assertThat(door)
                .extracting(Marker::id, Marker::type, Marker::x, Marker::z, Marker::width, Marker::depth)
                .containsExactly("d", "Door", 2.0, 0.0, 1.0, 2.0);
        assertThat(door.properties().byName())
                .containsEntry("Key", new Property.Choice("Key", "Red"))
                .containsEntry(
                        "to",
                        new Property.Sequence(
                                List.of(new Property.Reference("d"), new Property.Group("", PropertySet.EMPTY))))
                .doesNotContainKey("none");
    }

    @Test
    void anEntityWithAModelBecomesAPropThatRulesCanSwitch() throws IOException {
        Files.writeString(folder.resolve("brume.json"), "{\"rules\": [{\"tag\": \"shut\", \"set\": \"opaque\"}]}");
        MapSnapshot map = first(TestProject.TEXT.replace(
                        "\"none\", \"__type\": \"Int\", \"__value\": null",
                        "\"Model\", \"__type\": \"FilePath\", \"__value\": \"door.glb\""))
                .map();

        Prop prop = map.props().bucket(0, 0).get(0);
        assertThat(map.models()).extracting(MapModel::file).containsExactly(folder.resolve("door.glb"));
        assertThat(prop.placement()).isEqualTo(Placement.onGround(2.5, 2, 0, 1));
        assertThat(prop.details().overrides().blocksSight()).isTrue();
    }

    @Test
    void valuesAndTilesOfACoarserGridCoverAllTheirCells() throws IOException {
        Files.writeString(folder.resolve("brume.json"), "{\"rules\": [{\"tag\": \"hedge\", \"set\": \"cover\"}]}");
        LoadedMap loaded = first(TestProject.TEXT);
        FogLayers fog = Bake.of(loaded.map(), "a", new ModelLibrary()).level().fog();

        assertThat(List.of(fog.layer("opaque").block(0, 0), fog.layer("cover").block(0, 0)))
                .containsExactly(0x0303L, 0x0c0cL);
        assertThat(loaded.warnings())
                .singleElement()
                .asString()
                .endsWith(
                        "world.ldtk:27: level Day-Start: layer \"Trees\": tiles that lie outside the level are left out (1)");
    }

    @Test
    void aBadLevelIsRefusedAtItsLine() {
        assertThatThrownBy(() -> first(TestProject.TEXT.replace("\"pxWid\": 33", "\"pxWid\": 2000000000")))
                .hasMessageEndingWith(
                        "world.ldtk:16: the width in tiles of level Start is 250000000, but must be from 1 to 8192");
        assertThatThrownBy(() -> first(TestProject.TEXT.replace("[1, 0, 3]", "[1, 0]")))
                .hasMessageEndingWith("world.ldtk:31: layer \"Ground\" has 2 values in \"intGridCsv\", but is 3x1");
    }

    @Test
    void stackedTilesAllKeepTheirPlaceOpacityAndOrder() {
        Random random = new Random(3);
        for (int round = 0; round < 50; round++) {
            TileStack stack = new TileStack(TileLayout.orthogonal(6, 6, 8), 8 << random.nextInt(2));
            int[][] tiles = new int[40][];
            for (int i = 0; i < tiles.length; i++) {
                tiles[i] =
                        new int[] {random.nextInt(-1, 12) * 4, random.nextInt(-1, 12) * 4, 500 << random.nextInt(2), -1
                        };
                stack.add(tiles[i][0], tiles[i][1], i + 1, tiles[i][2]);
            }
            for (int sheet = 0; sheet < stack.sheets().size(); sheet++) {
                TileStack.Sheet each = stack.sheets().get(sheet);
                for (int cell = 0; cell < 36; cell++) {
                    int number = each.tiles().get(cell % 6, cell / 6);
                    if (number != 0) {
                        assertThat(tiles[number - 1][0])
                                .isEqualTo(cell % 6 * 8 + each.look().offsetX());
                        assertThat(tiles[number - 1][2]).isEqualTo(each.look().alpha());
                        tiles[number - 1][3] = sheet;
                    }
                }
            }
            for (int upper = 0; upper < tiles.length; upper++) {
                assertThat(tiles[upper][3]).isNotNegative();
                for (int lower = 0; lower < upper; lower++) {
                    boolean overlap = Math.abs(tiles[upper][0] - tiles[lower][0]) < 8
                            && Math.abs(tiles[upper][1] - tiles[lower][1]) < 8;
                    assertThat(!overlap || tiles[upper][3] > tiles[lower][3]).isTrue();
                }
            }
        }
    }

    @Test
    void everyTileOfTheCorpusIsDrawnWhereLdtkDrawsIt() throws IOException {
        for (Path file : TestFiles.allInCorpus("ldtk", ".ldtk")) {
            JsonArray levels = JsonParser.parseString(Files.readString(file))
                    .getAsJsonObject()
                    .getAsJsonArray("levels");
            LdtkProject project = LdtkProject.open(file);
            for (int index = 0; index < levels.size(); index++) {
                assertThat(drawn(project.read(index, tried -> {}).map()).stream()
                                .sorted()
                                .toList())
                        .as("%s, level %d", file, index)
                        .isEqualTo(listed(levels.get(index).getAsJsonObject()).stream()
                                .sorted()
                                .toList());
            }
        }
    }

    @Test
    void damagedProjectsAndRulesGiveAnErrorOrAMapInLittleMemory() throws Exception {
        Path log = folder.resolve("log.txt");
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx96m",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        DamagedProjects.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(child.waitFor(90, TimeUnit.SECONDS)).isTrue();
            assertThat(child.exitValue()).as(Files.readString(log)).isZero();
        } finally {
            child.destroyForcibly();
        }
    }

    private LoadedMap first(String text) throws IOException {
        return MapFormats.list(TestProject.write(folder, text)).get(0).load(List.of());
    }

    private static List<List<Integer>> placeAndSource(JsonObject tile) {
        return Stream.of("px", "src")
                .map(key -> tile.getAsJsonArray(key).asList().stream()
                        .map(JsonElement::getAsInt)
                        .toList())
                .toList();
    }

    private static List<String> listed(JsonObject level) {
        List<String> tiles = new ArrayList<>();
        for (JsonElement element :
                level.get("layerInstances").isJsonNull() ? new JsonArray() : level.getAsJsonArray("layerInstances")) {
            JsonObject layer = element.getAsJsonObject();
            int grid = layer.get("__gridSize").getAsInt();
            for (String key : List.of("gridTiles", "autoLayerTiles")) {
                for (JsonElement tile : layer.getAsJsonArray(key)) {
                    List<List<Integer>> pairs = placeAndSource(tile.getAsJsonObject());
                    int x = pairs.get(0).get(0);
                    int y = pairs.get(0).get(1);
                    if (x > -grid
                            && y > -grid
                            && x < level.get("pxWid").getAsInt()
                            && y < level.get("pxHei").getAsInt()) {
                        tiles.add((x + layer.get("__pxTotalOffsetX").getAsInt()) + ","
                                + (y + layer.get("__pxTotalOffsetY").getAsInt()) + " " + pairs.get(1)
                                + tile.getAsJsonObject().get("f").getAsInt());
                    }
                }
            }
        }
        return tiles;
    }

    private static List<String> drawn(MapSnapshot map) {
        List<String> tiles = new ArrayList<>();
        int unit = map.layout().tilePixelWidth();
        for (Layer layer : Layer.tileLayers(map.layers())) {
            IntGrid grid = map.terrain().layer(layer.id());
            for (int cell = 0; cell < grid.width() * grid.height(); cell++) {
                int tile = grid.get(cell % grid.width(), cell / grid.width());
                Tileset tileset = Tileset.holding(map.tilesets(), tile);
                Sprite sprite = tileset == null ? null : tileset.sprite(tileset.indexOf(tile));
                if (tileset != null && sprite != null) {
                    int x = cell % grid.width() * unit + (int) layer.style().offsetX() + tileset.offsetX();
                    int y = (cell / grid.width() + 1) * unit
                            - sprite.height()
                            + (int) layer.style().offsetY()
                            + tileset.offsetY();
                    tiles.add(x + "," + y + " " + List.of(sprite.x(), sprite.y()) + (Integer.reverse(tile) & 3));
                }
            }
        }
        return tiles;
    }
}
