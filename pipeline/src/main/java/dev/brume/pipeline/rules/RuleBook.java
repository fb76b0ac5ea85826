package dev.brume.pipeline.rules;

import dev.brume.formats.grid.FogLayers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** All the rules in force for a map, and which of them wins. */
final class RuleBook {
    /** The fog layers that a tile can set by itself. */
    static final List<String> TILE_LAYERS = List.of(FogLayers.OPAQUE, FogLayers.SOLID, FogLayers.COVER);

    private static final List<Rule> CONVENTIONS = conventions();

    /** The weakest first. */
    private final List<Rule> rules = new ArrayList<>(CONVENTIONS);

    /** What the winning rule does, and the label of the subject that it matched. */
    record Verdict(Effect effect, String reason) {}

    RuleBook(List<Rule> fromFile, List<Flag> flags) {
        rules.addAll(fromFile);
        flags.forEach(flag -> rules.addAll(flag.rules()));
    }

    /** Returns, by fog layer, the verdict for a subject: its own if a rule speaks of it, and otherwise its holder's. */
    Map<String, Verdict> judge(Subject subject, Map<String, Verdict> ofHolder) {
        Map<String, Verdict> verdicts = new TreeMap<>(ofHolder);
        for (Rule rule : rules) {
            if (rule.matches(subject)) {
                rule.effects()
                        .forEach((fogLayer, effect) -> verdicts.put(fogLayer, new Verdict(effect, subject.label())));
            }
        }
        return verdicts;
    }

    private static List<Rule> conventions() {
        List<Rule> rules = new ArrayList<>();
        for (Condition named : List.of(Condition.LAYER, Condition.VALUE)) {
            rules.add(new Rule(
                    Map.of(named, List.of("wall", "walls")),
                    Map.of(FogLayers.OPAQUE, Effect.SET, FogLayers.SOLID, Effect.SET)));
            rules.add(new Rule(Map.of(named, List.of("collision", "collisions")), Map.of(FogLayers.SOLID, Effect.SET)));
            TILE_LAYERS.forEach(name -> rules.add(Rule.setting(named, name, List.of(name))));
        }
        for (String name : TILE_LAYERS) {
            rules.add(new Rule(
                    Map.of(Condition.PROPERTY, List.of(name), Condition.EQUALS, PropertyText.OFF),
                    Map.of(name, Effect.IGNORE)));
            rules.add(Rule.setting(Condition.PROPERTY, name, List.of(name)));
        }
        return List.copyOf(rules);
    }
}
