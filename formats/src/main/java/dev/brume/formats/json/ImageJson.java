package dev.brume.formats.json;

import dev.brume.formats.Limits;
import dev.brume.formats.tile.Image;

/** An image file as JSON. */
final class ImageJson {
    private ImageJson() {}

    static JsonFields write(Image image) {
        JsonFields json = new JsonFields()
                .put("file", image.path())
                .put("width", image.width())
                .put("height", image.height());
        return image.transparent() == null ? json : json.color("transparent", image.transparent() | 0xff00_0000);
    }

    static Image read(JsonValue json) {
        return new Image(
                json.get("file").asText(),
                Limits.checkRange("an image's width", json.get("width").asInt(), 0, Integer.MAX_VALUE),
                Limits.checkRange("an image's height", json.get("height").asInt(), 0, Integer.MAX_VALUE),
                json.optional("transparent", color -> color.asColor() & 0xff_ffff));
    }
}
