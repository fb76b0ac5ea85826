package dev.brume.formats.level;

import dev.brume.formats.Limits;
import dev.brume.formats.json.JsonFields;
import dev.brume.formats.json.JsonInput;
import dev.brume.formats.json.JsonOutput;
import dev.brume.formats.json.JsonValue;
import dev.brume.formats.json.LayerJson;
import dev.brume.formats.json.MarkerJson;
import dev.brume.formats.json.PropertyJson;
import dev.brume.formats.json.SettingsJson;
import dev.brume.formats.json.TilesetJson;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.TileLayout;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The content of a {@code .level.json}: a manifest, and the binary files that belong with it.
 *
 * @param meshes one for each of the manifest's models
 */
record ManifestFile(
        Manifest manifest,
        StoredFile fog,
        StoredFile bounds,
        StoredFile props,
        StoredFile terrain,
        List<StoredFile> meshes) {
    private static final String FORMAT = "brume-level";
    private static final int VERSION = 1;

    static ManifestFile read(String fileName, InputStream in) {
        return JsonInput.read(fileName, in, json -> json.value("")).as(ManifestFile::decode);
    }

    byte[] toBytes() {
        JsonFields parts = new JsonFields()
                .put("fog", writeFile(fog))
                .put("bounds", writeFile(bounds))
                .put("props", writeFile(props))
                .put("terrain", writeFile(terrain));
        JsonFields json = PropertyJson.owner(manifest.properties())
                .put("format", FORMAT)
                .put("version", VERSION)
                .put("id", manifest.id())
                .put("name", manifest.name())
                .put("layout", SettingsJson.write(manifest.layout()))
                .put("settings", SettingsJson.write(manifest.settings()))
                .section("style", SettingsJson.write(manifest.style()))
                .list("tilesets", manifest.tilesets(), TilesetJson::write)
                .list("layers", manifest.layers(), LayerJson::write)
                .list(
                        "markers",
                        manifest.markers(),
                        marker -> MarkerJson.write(marker).onOneLine())
                .list("models", IntStream.range(0, meshes.size()).boxed().toList(), this::writeModel)
                .put("propCount", manifest.propCount())
                .put("switchableCount", manifest.switchableCount())
                .put("parts", parts);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            JsonOutput.write(json, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static ManifestFile decode(JsonValue json) {
        json.checkFormat(FORMAT, VERSION, "level manifest");
        TileLayout layout = SettingsJson.layoutOf(json);
        int propCount = count(json.get("propCount"), Limits.MAX_PROPS);
        Manifest manifest = new Manifest(
                json.get("id").asText(),
                json.get("name").asText(),
                SettingsJson.settingsOf(json, layout),
                layout,
                json.list("tilesets", tileset -> TilesetJson.read(tileset).withImages(ManifestFile::checkRelative)),
                json.list("layers", layer -> LayerJson.read(layer).withImages(ManifestFile::checkRelative)),
                json.list("models", ManifestFile::readModel),
                json.list("markers", MarkerJson::read),
                PropertyJson.ownedBy(json),
                propCount,
                count(json.get("switchableCount"), propCount),
                SettingsJson.styleOf(json));
        JsonValue parts = json.get("parts");
        return new ManifestFile(
                manifest,
                readFile(parts.get("fog")),
                readFile(parts.get("bounds")),
                readFile(parts.get("props")),
                readFile(parts.get("terrain")),
                json.list("models", model -> readFile(model.get("mesh"))));
    }

    private JsonFields writeModel(int number) {
        ModelInfo model = manifest.models().get(number);
        return new JsonFields()
                .put("name", model.name())
                .put("mesh", writeFile(meshes.get(number)))
                .text("source", model.source())
                .put("triangles", model.triangles())
                .number("drawDistance", model.drawDistance(), Double.POSITIVE_INFINITY);
    }

    private static ModelInfo readModel(JsonValue json) {
        return new ModelInfo(
                json.get("name").asText(),
                readFile(json.get("mesh")).path(),
                json.get("source", source -> LevelFolder.checkRelative(source.asText()), ""),
                count(json.get("triangles"), Limits.MAX_TRIANGLES),
                json.get(
                        "drawDistance",
                        distance -> Limits.checkPositive("drawDistance", distance.asNumber()),
                        Double.POSITIVE_INFINITY));
    }

    private static JsonFields writeFile(StoredFile file) {
        return new JsonFields()
                .put("file", file.path())
                .put("size", file.size())
                .put("crc32", HexFormat.of().toHexDigits(file.checksum()));
    }

    private static StoredFile readFile(JsonValue json) {
        JsonValue checksum = json.get("crc32");
        if (!checksum.asText().matches("\\p{XDigit}{8}")) {
            throw checksum.mustBe("8 hexadecimal digits");
        }
        return new StoredFile(
                json.get("file").as(path -> LevelFolder.checkRelative(path.asText())),
                count(json.get("size"), Integer.MAX_VALUE - 8),
                HexFormat.fromHexDigits(checksum.asText()));
    }

    private static Image checkRelative(Image image) {
        LevelFolder.checkRelative(image.path());
        return image;
    }

    private static int count(JsonValue json, int max) {
        return json.as(value -> Limits.checkRange(value.key(), value.asLong(), 0, max));
    }
}
