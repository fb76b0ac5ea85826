package dev.brume.formats.json;

import dev.brume.formats.level.Marker;
import dev.brume.formats.level.MarkerStyle;
import java.util.List;
import java.util.Set;

/** A marker as JSON. */
public final class MarkerJson {
    private static final MarkerStyle PLAIN = MarkerStyle.PLAIN;

    private MarkerJson() {}

    /** Encodes a marker. */
    public static JsonFields write(Marker marker) {
        return PropertyJson.owner(marker.properties())
                .put("id", marker.id())
                .text("name", marker.name())
                .text("type", marker.type())
                .text("layer", marker.layer())
                .choice("shape", marker.shape(), Marker.Shape.POINT)
                .put("x", marker.x())
                .put("z", marker.z())
                .number("width", marker.width(), 0)
                .number("depth", marker.depth(), 0)
                .number("rotation", marker.rotation(), 0)
                .list("points", marker.points(), point -> List.of(point.x(), point.z()))
                .number("tile", (double) Integer.toUnsignedLong(marker.tile()), 0)
                .text("text", marker.text())
                .flag("visible", marker.visible(), true)
                .section("style", writeStyle(marker.style()));
    }

    /** Decodes a marker. */
    public static Marker read(JsonValue json) {
        return new Marker(
                json.get("id").asText(),
                json.text("name"),
                json.text("type"),
                json.text("layer"),
                json.choice("shape", Marker.Shape.POINT),
                json.get("x").asNumber(),
                json.get("z").asNumber(),
                json.number("width", 0),
                json.number("depth", 0),
                json.number("rotation", 0),
                json.list("points", MarkerJson::readPoint),
                json.get("tile", MarkerJson::readTile, 0),
                json.text("text"),
                json.flag("visible", true),
                PropertyJson.ownedBy(json),
                json.get("style", MarkerJson::readStyle, PLAIN));
    }

    private static Marker.Point readPoint(JsonValue json) {
        List<Double> values = json.asList(JsonValue::asNumber);
        if (values.size() != 2) {
            throw json.error("a point has " + values.size() + " numbers, but must be [x, z]");
        }
        return new Marker.Point(values.get(0), values.get(1));
    }

    private static int readTile(JsonValue json) {
        long tile = json.asLong();
        if (tile >>> Integer.SIZE != 0) {
            throw json.mustBe("from 0 to 4294967295");
        }
        return (int) tile;
    }

    private static JsonFields writeStyle(MarkerStyle style) {
        return new JsonFields()
                .number("opacity", style.opacity(), PLAIN.opacity())
                .put("font", style.font().equals(PLAIN.font()) ? null : style.font())
                .number("fontSize", style.fontSize(), PLAIN.fontSize())
                .color("color", style.color(), PLAIN.color())
                .choice("horizontal", style.horizontal(), PLAIN.horizontal())
                .choice("vertical", style.vertical(), PLAIN.vertical())
                .choices("effects", style.effects());
    }

    private static MarkerStyle readStyle(JsonValue json) {
        return new MarkerStyle(
                json.number("opacity", PLAIN.opacity()),
                json.get("font", JsonValue::asText, PLAIN.font()),
                json.integer("fontSize", PLAIN.fontSize()),
                json.get("color", JsonValue::asColor, PLAIN.color()),
                json.choice("horizontal", PLAIN.horizontal()),
                json.choice("vertical", PLAIN.vertical()),
                Set.copyOf(json.list("effects", effect -> effect.asChoice(MarkerStyle.Effect.class))));
    }
}
