package dev.brume.pipeline.rules;

import java.util.List;

/** A command line's word that the layers and IntGrid values called {@code name} set a fog layer. */
public record Flag(String fogLayer, String name) {
    /** Returns it as it was typed. */
    @Override
    public String toString() {
        return "--" + fogLayer + " \"" + name + '"';
    }

    List<Rule> rules() {
        return List.of(
                Rule.setting(Condition.LAYER, name, List.of(fogLayer)),
                Rule.setting(Condition.VALUE, name, List.of(fogLayer)));
    }
}
