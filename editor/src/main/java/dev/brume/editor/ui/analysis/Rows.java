package dev.brume.editor.ui.analysis;

import dev.brume.pipeline.analysis.Finding;
import dev.brume.pipeline.analysis.Rule;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.swing.AbstractListModel;

/** A heading for each rule and, unless it is folded, its places. Rows are made only when they are asked for. */
final class Rows extends AbstractListModel<Rows.Row> {
    private final Map<Rule, List<List<Finding>>> places = new EnumMap<>(Rule.class);
    private final Set<Rule> folded = EnumSet.noneOf(Rule.class);

    /** A rule's heading with all its places, or one place. */
    record Row(Rule rule, boolean heading, boolean folded, List<List<Finding>> places) {
        List<Finding> findings() {
            return places.stream().flatMap(List::stream).toList();
        }
    }

    void show(Map<Rule, List<List<Finding>>> next) {
        change(() -> {
            places.clear();
            places.putAll(next);
        });
    }

    void toggle(Rule rule) {
        change(() -> {
            if (!folded.remove(rule)) {
                folded.add(rule);
            }
        });
    }

    List<Finding> findingsOf(Rule rule) {
        return places.getOrDefault(rule, List.of()).stream()
                .flatMap(List::stream)
                .toList();
    }

    void remove(Rule rule, List<Finding> fixed) {
        Set<Finding> gone = new HashSet<>(fixed);
        change(() -> places.computeIfPresent(rule, (unused, all) -> {
            List<List<Finding>> left =
                    all.stream().filter(place -> !gone.containsAll(place)).toList();
            return left.isEmpty() ? null : left;
        }));
    }

    @Override
    public int getSize() {
        return places.keySet().stream().mapToInt(this::rowsOf).sum();
    }

    @Override
    public Row getElementAt(int index) {
        int rest = index;
        for (Map.Entry<Rule, List<List<Finding>>> entry : places.entrySet()) {
            Rule rule = entry.getKey();
            if (rest < rowsOf(rule)) {
                return new Row(
                        rule,
                        rest == 0,
                        folded.contains(rule),
                        rest == 0 ? entry.getValue() : entry.getValue().subList(rest - 1, rest));
            }
            rest -= rowsOf(rule);
        }
        throw new IndexOutOfBoundsException(index);
    }

    private int rowsOf(Rule rule) {
        return 1
                + (folded.contains(rule)
                        ? 0
                        : places.getOrDefault(rule, List.of()).size());
    }

    private void change(Runnable change) {
        int before = getSize();
        change.run();
        int after = getSize();
        if (after < before) {
            fireIntervalRemoved(this, after, before - 1);
        } else if (after > before) {
            fireIntervalAdded(this, before, after - 1);
        }
        fireContentsChanged(this, 0, after);
    }
}
