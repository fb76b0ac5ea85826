package dev.brume.pipeline.rules;

import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.json.JsonFields;
import dev.brume.formats.json.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** One rule of a rules file. Each key takes one value or a list of them. */
final class RuleJson {
    private static final List<String> FOG_LAYERS =
            List.of(FogLayers.OPAQUE, FogLayers.SOLID, FogLayers.COVER, FogLayers.REVEALED, FogLayers.SHROUDED);

    private RuleJson() {}

    static Rule decode(JsonValue json) {
        Map<Condition, List<String>> conditions = new TreeMap<>();
        for (Condition condition : Condition.values()) {
            JsonValue wanted = json.find(condition.key());
            if (wanted != null) {
                conditions.put(
                        condition,
                        oneOrMore(wanted).stream()
                                .map(item -> textOf(condition, item))
                                .toList());
            }
        }
        Map<String, Effect> effects = new TreeMap<>();
        for (Effect effect : Effect.values()) {
            for (JsonValue name : json.get(keyOf(effect), RuleJson::oneOrMore, List.<JsonValue>of())) {
                if (effects.put(fogLayer(name), effect) != null) {
                    throw name.error("a rule names the fog layer \"" + name.asText() + "\" twice");
                }
            }
        }
        return new Rule(conditions, effects);
    }

    /** Returns the rule, if it has all that it needs. */
    static Rule checked(Rule rule, JsonValue json) {
        if (rule.conditions().containsKey(Condition.EQUALS)
                && !rule.conditions().containsKey(Condition.PROPERTY)) {
            throw json.error("a rule with \"equals\" needs a \"property\"");
        }
        if (rule.conditions().isEmpty()) {
            throw json.error("a rule must say what it matches: a \"layer\", \"value\", \"tileset\", \"tile\", \"type\","
                    + " \"name\", \"tag\", \"shapes\" or \"property\"");
        }
        if (rule.effects().isEmpty()) {
            throw json.error("a rule must \"set\", \"clear\" or \"ignore\" a fog layer");
        }
        return rule;
    }

    static JsonFields encode(Rule rule) {
        JsonFields json = new JsonFields().onOneLine();
        rule.conditions()
                .forEach((condition, texts) -> json.put(condition.key(), texts.size() == 1 ? texts.get(0) : texts));
        for (Effect effect : Effect.values()) {
            List<String> names = rule.effects().keySet().stream()
                    .filter(name -> rule.effects().get(name) == effect)
                    .toList();
            json.list(keyOf(effect), names, name -> name);
        }
        return json;
    }

    private static String keyOf(Effect effect) {
        return effect.name().toLowerCase(Locale.ROOT);
    }

    private static List<JsonValue> oneOrMore(JsonValue value) {
        return value.isList() ? value.children() : List.of(value);
    }

    private static String textOf(Condition condition, JsonValue value) {
        if (value.isText() && (condition == Condition.EQUALS || !value.asText().isBlank())) {
            return value.asText();
        }
        if (value.isNumber()) {
            return PropertyText.ofNumber(value.asNumber());
        }
        if (value.isText() || value.isObject() || value.isList()) {
            throw value.mustBe("a name, a number, true or false");
        }
        return String.valueOf(value.asFlag());
    }

    private static String fogLayer(JsonValue json) {
        String name = json.asText().strip();
        int prefix = FogLayers.AREA_PREFIX.length();
        if (name.length() > prefix && name.regionMatches(true, 0, FogLayers.AREA_PREFIX, 0, prefix)) {
            return FogLayers.AREA_PREFIX + name.substring(prefix).strip();
        }
        return FOG_LAYERS.stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> json.mustBe(String.join(", ", FOG_LAYERS) + " or area:NAME"));
    }
}
