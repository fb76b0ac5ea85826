package dev.brume.pipeline.export;

import static dev.brume.pipeline.bake.Workshop.prop;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.brume.formats.FormatException;
import dev.brume.formats.TestFiles;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.Marker;
import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.prop.Props;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.TileRef;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.bake.Bake;
import dev.brume.pipeline.bake.Workshop;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.mapfile.MapFile;
import dev.brume.pipeline.model.ModelFiles;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.pipeline.model.ModelVariant;
import dev.brume.runtime.fog.FogOfWar;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EngineExportTest {
    @TempDir
    Path folder;

    private Workshop shop;

    @BeforeEach
    void openShop() {
        shop = Workshop.in(folder.resolve("art"));
    }

    @Test
    void theSceneReadsBackWithEveryPropWhereTheBakePutItHoweverTurnedOrMirrored() {
        Random random = new Random(7);
        MapSnapshot map = shop.map(40, 40);
        for (int id = 0; id < 200; id++) {
            double[] turn =
                    random.ints(3, 0, 24).mapToDouble(step -> 15.0 * step).toArray();
            double[] scale = random.doubles(3, 0.2, 3)
                    .map(size -> random.nextBoolean() ? size : -size)
                    .toArray();
            var placement = new Placement(
                    random.nextDouble(40),
                    1,
                    random.nextDouble(40),
                    true,
                    turn[0],
                    turn[1],
                    turn[2],
                    scale[0],
                    scale[1],
                    scale[2]);
            map = Workshop.with(map, new Prop(id, "crate", placement, Prop.Details.NONE));
        }
        export(map);

        JsonObject scene = sceneJson();
        Props baked = Bake.of(map, "level", new ModelLibrary()).level().props();
        for (int prop = 0; prop < baked.count(); prop++) {
            JsonObject node = scene.getAsJsonArray("nodes").get(prop).getAsJsonObject();
            assertThat(node.getAsJsonObject("extras").get("id").getAsString()).isEqualTo(Ids.toText(baked.id(prop)));
            assertThat(node.get("mesh").getAsInt()).isZero();
            double[] q = numbers(node, "rotation");
            for (int axis = 0; axis < 3; axis++) {
                var column = new Vector3d()
                        .setComponent(axis, numbers(node, "scale")[axis])
                        .rotate(new Quaterniond(q[0], q[1], q[2], q[3]));
                for (int row = 0; row < 3; row++) {
                    int at = prop * Props.TRANSFORM_FLOATS + 4 * row;
                    assertThat(column.get(row)).isCloseTo(baked.transforms()[at + axis], within(1e-4));
                    assertThat(numbers(node, "translation")[row]).isCloseTo(baked.transforms()[at + 3], within(1e-4));
                }
            }
        }
    }

    @Test
    void aDoorIsItsOwnNodeAndTheFogShowsItShutWhileTheFixedLayerShowsItOpen() throws IOException {
        PropertySet key = PropertySet.EMPTY.with("key", new Property.Text("鍵 \"gold\""));
        Prop gate = new Prop(
                0xabc,
                "gate",
                Placement.onGround(10, 10, 0, 1),
                new Prop.Details("North gate", "", ModelSettings.DEFAULTS, key));
        export(Workshop.with(shop.map(20, 20), gate).withMarkers(List.of(Marker.point("m", "Spawn", 3, 4, key))));

        JsonObject door = node("North gate").getAsJsonObject("extras");
        assertThat(door.get("switchable").getAsBoolean()).isTrue();
        assertThat(door.get("id"))
                .isEqualTo(node("gate").getAsJsonObject("extras").get("id"));
        assertThat(door.getAsJsonObject("properties").get("key").getAsString()).isEqualTo("鍵 \"gold\"");
        assertThat(node("Spawn").has("mesh")).isFalse();
        assertThat(numbers(node("Spawn"), "translation")).containsExactly(3, 0, 4);
        assertThat(image("opaque").getRGB(10, 10)).isEqualTo(0xffff_ffff);
        assertThat(image("fixed-opaque").getRGB(10, 10)).isEqualTo(0xff00_0000);
        assertThat(Files.readString(folder.resolve("out/level.export.json")))
                .contains("\"opaque\": [[9, 10], [10, 10]]");
    }

    @Test
    void theImagesOfTheSampleHoldTheCellsAndTiersThatAGameStartsWithAndEqualBytesEachTime() throws IOException {
        MapSnapshot map = island();
        List<Path> files = export(map).files();

        FogOfWar fog = new FogOfWar(Bake.of(map, "level", new ModelLibrary()).level(), 1);
        BufferedImage tiers = image("tiers");
        BufferedImage solid = image("solid");
        Set<Integer> seen = new HashSet<>();
        for (int y = 0; y < fog.height(); y++) {
            for (int x = 0; x < fog.width(); x++) {
                int tier = 0;
                for (int bit = 0; bit < 4; bit++) {
                    tier += fog.layer("tier." + bit).get(x, y) ? (bit == 3 ? -8 : 1 << bit) : 0;
                }
                seen.add(tier);
                if ((tiers.getRGB(x, y) & 255) != 17 * (tier + 8)
                        || (solid.getRGB(x, y) == -1) != fog.layer("solid").get(x, y)) {
                    throw new AssertionError("cell " + x + "," + y + " differs");
                }
            }
        }
        assertThat(seen).hasSizeGreaterThan(1);
        for (Path again :
                EngineExport.write(map, "level", folder.resolve("again"), true).files()) {
            assertThat(again).hasSameBinaryContentAs(folder.resolve("out").resolve(again.getFileName()));
        }
        assertThat(files).hasSizeGreaterThan(9);
    }

    @Test
    void layersBecomeOneOpaqueSurfaceWithTheirFlipsAndTransparentColour() throws IOException {
        BufferedImage sheet = new BufferedImage(16, 4, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 64; i++) {
            sheet.setRGB(i % 16, i / 16, i % 16 < 4 ? 0x00ff00 : i % 16 == 4 ? 0xff0000 : 0xff00ff);
        }
        ImageIO.write(sheet, "bmp", folder.resolve("sheet.bmp").toFile());
        Tileset keyed = Workshop.tileset(folder.resolve("sheet.bmp"), false)
                .withImages(image -> new Image(image.path(), 16, 4, 0xff00ff));
        MapSnapshot map = shop.map(1, 1)
                .withTilesets(List.of(keyed))
                .withLayers(List.of(Layer.ofTiles("ground", "Ground"), Layer.ofTiles("top", "Top")));
        export(map.withTerrain(
                map.terrain().withLayer("ground", oneTile(1)).withLayer("top", oneTile(2 | TileRef.FLIP_HORIZONTAL))));

        ModelVariant scene = new ModelLibrary().variant(folder.resolve("out/level.glb"), ModelSettings.DEFAULTS);
        Mesh mesh = scene.parts().get(0).mesh();
        assertThat(mesh.triangleCount()).isEqualTo(2);
        assertThat(mesh.parts().get(0).material().alphaMode()).isEqualTo(Material.AlphaMode.OPAQUE);
        BufferedImage painted = ImageIO.read(new ByteArrayInputStream(
                scene.model().images().values().iterator().next()));
        int green = 0xff00_ff00;
        int red = 0xffff_0000;
        assertThat(painted.getRGB(0, 2, 6, 1, null, 0, 6)).containsExactly(green, green, green, green, red, red);
    }

    @Test
    void areasWhoseNamesAreNoFileNamesGetFilesOfTheirOwnInsideTheFolder() {
        PaintedLayer.Builder cell = PaintedLayer.empty(4, 4).edit();
        cell.paint(1, 1, Paint.SET);
        PaintedLayer painted = cell.build();
        MapSnapshot map = shop.map(4, 4);
        for (String area : List.of("Keep", "keep", "../keep", "城")) {
            map = map.withPaintedLayer("area:" + area, painted);
        }
        assertThat(export(map).files())
                .doesNotHaveDuplicates()
                .filteredOn(file -> file.getFileName().toString().matches("level\\.area[a-z0-9-]*\\.png"))
                .hasSize(4);
    }

    @Test
    void aFailedExportLeavesTheOldFilesAndNoOthers() throws IOException {
        List<Path> files = export(shop.map(4, 4)).files();
        byte[] before = Files.readAllBytes(files.get(0));
        Path last = files.get(files.size() - 1);
        Files.delete(last);
        Files.createDirectory(last);

        assertThatThrownBy(() -> export(shop.map(9, 9)))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("level.export.json");
        assertThat(files.get(0)).hasBinaryContent(before);
        assertThat(folder.resolve("out").toFile().list()).hasSameSizeAs(files);
    }

    @Test
    void khronosValidatorFindsNothingInTheSampleTheCorpusModelsOrAnEmptyMap() throws Exception {
        Path validator = Path.of(System.getenv().getOrDefault("BRUME_GLTF_VALIDATOR", "missing"))
                .toAbsolutePath();
        TestFiles.require(
                Files.isDirectory(validator), "BRUME_GLTF_VALIDATOR does not name the gltf-validator package");
        MapSnapshot gallery = shop.map(64, 64);
        List<MapModel> models = new ArrayList<>();
        for (String set : List.of("kaykit-dungeon", "kaykit-medieval", "kenney-city", "khronos")) {
            try (Stream<Path> all = Files.walk(TestFiles.inCorpus("models/" + set))) {
                for (Path file : all.filter(ModelFiles::isModel)
                        .filter(model -> !model.toString().contains("Draco"))
                        .sorted()
                        .limit(4)
                        .toList()) {
                    String id = "model" + models.size();
                    models.add(new MapModel(id, id, file, ModelSettings.DEFAULTS));
                    gallery = Workshop.with(gallery, prop(models.size(), id, models.size(), 8));
                }
            }
        }
        List<String> command = new ArrayList<>(List.of("node", "-e", validateScript(), validator.toString()));
        Map.of("island", island(), "gallery", gallery.withModels(models), "empty", shop.map(1, 1))
                .forEach((name, map) -> command.add(EngineExport.write(map, name, folder, true)
                        .files()
                        .get(0)
                        .toString()));

        Process node = new ProcessBuilder(command).redirectErrorStream(true).start();
        assertThat(new String(node.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip())
                .isEqualTo("checked 3");
    }

    private static String validateScript() throws IOException {
        return Files.readString(
                TestFiles.inProject("pipeline/src/test/resources/dev/brume/pipeline/export/validate.js"));
    }

    private static MapSnapshot island() {
        return MapFile.read(TestFiles.inProject("samples/maps/island.map.json"));
    }

    private static IntGrid oneTile(int tile) {
        IntGrid.Builder grid = IntGrid.zeros(1, 1).edit();
        grid.set(0, 0, tile);
        return grid.build();
    }

    private EngineExport.Written export(MapSnapshot map) {
        return EngineExport.write(map, "level", folder.resolve("out"), true);
    }

    private BufferedImage image(String layer) throws IOException {
        return ImageIO.read(folder.resolve("out/level." + layer + ".png").toFile());
    }

    private JsonObject node(String name) {
        return sceneJson().getAsJsonArray("nodes").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(node -> node.get("name").getAsString().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private JsonObject sceneJson() {
        try {
            byte[] glb = Files.readAllBytes(folder.resolve("out/level.glb"));
            int length = ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
            return JsonParser.parseString(new String(glb, 20, length, StandardCharsets.UTF_8))
                    .getAsJsonObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static double[] numbers(JsonObject owner, String key) {
        return owner.getAsJsonArray(key).asList().stream()
                .mapToDouble(JsonElement::getAsDouble)
                .toArray();
    }
}
