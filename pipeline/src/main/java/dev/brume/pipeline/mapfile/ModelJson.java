package dev.brume.pipeline.mapfile;

import dev.brume.formats.json.JsonFields;
import dev.brume.formats.json.JsonValue;
import dev.brume.pipeline.map.FootprintShape;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.ModelSettings;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A map's model, and the settings of a model or a prop, as JSON. */
final class ModelJson {
    private ModelJson() {}

    static JsonFields write(MapModel model, AssetPaths paths) {
        return new JsonFields()
                .put("id", model.id())
                .text("name", model.name())
                .put("file", paths.relative(model.file()))
                .section("settings", write(model.settings()));
    }

    static MapModel read(JsonValue json, AssetPaths paths) {
        return new MapModel(
                json.get("id").asText(),
                json.text("name"),
                json.get("file").as(file -> paths.absolute(file.asText())),
                json.get("settings", ModelJson::readSettings, ModelSettings.DEFAULTS));
    }

    static JsonFields write(ModelSettings settings) {
        return new JsonFields()
                .put("scale", settings.scale())
                .put("omitNodes", settings.omitNodes())
                .put("doorNodes", settings.doorNodes())
                .put("blocksSight", settings.blocksSight())
                .put("solid", settings.solid())
                .put("walkable", settings.walkable())
                .put("switchable", settings.switchable())
                .put("sightShape", writeShape(settings.sightShape()))
                .put("solidShape", writeShape(settings.solidShape()))
                .put("drawDistance", settings.drawDistance());
    }

    static ModelSettings readSettings(JsonValue json) {
        return new ModelSettings(
                json.optional("scale", JsonValue::asNumber),
                json.optional("omitNodes", names -> names.asList(JsonValue::asText)),
                json.optional("doorNodes", names -> names.asList(JsonValue::asText)),
                json.optional("blocksSight", JsonValue::asFlag),
                json.optional("solid", JsonValue::asFlag),
                json.optional("walkable", JsonValue::asFlag),
                json.optional("switchable", JsonValue::asFlag),
                json.optional("sightShape", ModelJson::readShape),
                json.optional("solidShape", ModelJson::readShape),
                json.optional("drawDistance", JsonValue::asNumber));
    }

    private static @Nullable Object writeShape(@Nullable FootprintShape shape) {
        if (shape instanceof FootprintShape.Section section) {
            return section.height();
        } else if (shape instanceof FootprintShape.Silhouette) {
            return "silhouette";
        } else if (shape instanceof FootprintShape.Box) {
            return "box";
        }
        return shape == null ? null : "automatic";
    }

    private static FootprintShape readShape(JsonValue json) {
        if (json.isNumber()) {
            return new FootprintShape.Section(json.asNumber());
        }
        return switch (json.isText() ? json.asText().toLowerCase(Locale.ROOT) : "") {
            case "automatic" -> new FootprintShape.Automatic();
            case "silhouette" -> new FootprintShape.Silhouette();
            case "box" -> new FootprintShape.Box();
            default -> throw json.mustBe("automatic, silhouette, box or a height");
        };
    }
}
