package dev.brume.pipeline.rules;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What the things that meet some conditions mean for fog.
 *
 * @param conditions all must hold, each for any one of its texts
 * @param effects by the name of a fog layer
 */
public record Rule(Map<Condition, List<String>> conditions, Map<String, Effect> effects) {
    /** Copies the maps. */
    public Rule {
        conditions = Collections.unmodifiableMap(new TreeMap<>(conditions));
        effects = Collections.unmodifiableMap(new TreeMap<>(effects));
    }

    /** Returns a rule that sets some fog layers wherever one condition holds. */
    public static Rule setting(Condition condition, String text, List<String> fogLayers) {
        Map<String, Effect> effects = new TreeMap<>();
        fogLayers.forEach(layer -> effects.put(layer, Effect.SET));
        return new Rule(Map.of(condition, List.of(text)), effects);
    }

    /** Returns whether it speaks of this very subject, and not only of a layer that holds it. */
    boolean matches(Subject subject) {
        for (Map.Entry<Condition, List<String>> condition : conditions.entrySet()) {
            if (!holdsForAny(condition.getKey(), condition.getValue(), subject)) {
                return false;
            }
        }
        return true;
    }

    private boolean holdsForAny(Condition condition, List<String> texts, Subject subject) {
        for (String text : texts) {
            boolean holds = switch (condition) {
                case LAYER -> conditions.size() == 1 ? subject.has(condition, text) : subject.isWithin(text);
                case PROPERTY -> subject.hasProperty(text, conditions.get(Condition.EQUALS));
                case EQUALS -> true;
                default -> subject.has(condition, text);
            };
            if (holds) {
                return true;
            }
        }
        return false;
    }
}
