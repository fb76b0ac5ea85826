package dev.brume.pipeline.mapfile;

import dev.brume.formats.json.JsonFields;
import dev.brume.formats.json.JsonValue;
import dev.brume.formats.json.PropertyJson;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** A prop as JSON. The props that one instance reads share their equal model ids and details. */
final class PropJson {
    private final Map<String, String> modelIds = new HashMap<>();
    private final Map<Prop.Details, Prop.Details> namelessDetails =
            new HashMap<>(Map.of(Prop.Details.NONE, Prop.Details.NONE));

    static JsonFields write(Prop prop) {
        Placement at = prop.placement();
        JsonFields json = PropertyJson.owner(prop.details().properties())
                .put("id", Ids.toText(prop.id()))
                .put("model", prop.model())
                .put("x", at.x())
                .number("y", at.y(), 0)
                .put("z", at.z())
                .flag("grounded", at.grounded(), true)
                .number("yaw", at.yaw(), 0)
                .number("pitch", at.pitch(), 0)
                .number("roll", at.roll(), 0)
                .text("name", prop.details().name())
                .text("layer", prop.details().layer())
                .section("overrides", ModelJson.write(prop.details().overrides()));
        return at.scaleX() == at.scaleY() && at.scaleX() == at.scaleZ()
                ? json.number("scale", at.scaleX(), 1)
                : json.put("scale", List.of(at.scaleX(), at.scaleY(), at.scaleZ()));
    }

    Prop read(JsonValue json) {
        Prop.Details details = new Prop.Details(
                json.text("name"),
                json.text("layer"),
                json.get("overrides", ModelJson::readSettings, ModelSettings.DEFAULTS),
                PropertyJson.ownedBy(json));
        return new Prop(
                readId(json.get("id")),
                modelIds.computeIfAbsent(json.get("model").asText(), id -> id),
                readPlacement(json),
                details.name().isEmpty() ? namelessDetails.computeIfAbsent(details, same -> same) : details);
    }

    private static long readId(JsonValue json) {
        String text = json.asText();
        boolean valid = !text.isEmpty() && text.length() <= 16;
        for (int i = 0; valid && i < text.length(); i++) {
            valid = HexFormat.isHexDigit(text.charAt(i));
        }
        if (!valid) {
            throw json.mustBe("1 to 16 hexadecimal digits");
        }
        return HexFormat.fromHexDigitsToLong(text);
    }

    private static Placement readPlacement(JsonValue json) {
        double[] scale = json.get("scale", PropJson::readScale, new double[] {1, 1, 1});
        return new Placement(
                json.get("x").asNumber(),
                json.number("y", 0),
                json.get("z").asNumber(),
                json.flag("grounded", true),
                json.number("yaw", 0),
                json.number("pitch", 0),
                json.number("roll", 0),
                scale[0],
                scale[1],
                scale[2]);
    }

    private static double[] readScale(JsonValue json) {
        if (json.isNumber()) {
            double scale = json.asNumber();
            return new double[] {scale, scale, scale};
        }
        if (!json.isList() || json.children().size() != 3) {
            throw json.mustBe("a number, or three as [x, y, z]");
        }
        return json.children().stream().mapToDouble(JsonValue::asNumber).toArray();
    }
}
