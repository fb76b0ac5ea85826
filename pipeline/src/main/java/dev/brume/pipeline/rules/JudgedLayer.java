package dev.brume.pipeline.rules;

import dev.brume.formats.tile.Layer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A layer with the verdicts that it passes on to what is in it, and its place once its groups have moved it. */
record JudgedLayer(
        Layer layer, Subject subject, Map<String, RuleBook.Verdict> verdicts, double offsetX, double offsetY) {
    /** Returns every layer of a tree, by its id and in drawing order. */
    static Map<String, JudgedLayer> all(List<Layer> tree, RuleBook book) {
        Map<String, JudgedLayer> all = new LinkedHashMap<>();
        add(tree, null, book, all);
        return all;
    }

    private static void add(
            List<Layer> layers, @Nullable JudgedLayer group, RuleBook book, Map<String, JudgedLayer> all) {
        for (Layer layer : layers) {
            Subject subject = Subject.of(layer, group == null ? null : group.subject);
            JudgedLayer judged = new JudgedLayer(
                    layer,
                    subject,
                    book.judge(subject, group == null ? Map.of() : group.verdicts),
                    layer.style().offsetX() + (group == null ? 0 : group.offsetX),
                    layer.style().offsetY() + (group == null ? 0 : group.offsetY));
            all.put(layer.id(), judged);
            add(layer.children(), judged, book, all);
        }
    }
}
