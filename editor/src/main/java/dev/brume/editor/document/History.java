package dev.brume.editor.document;

import dev.brume.formats.Limits;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/** Every snapshot that undo and redo can reach. Snapshots share what they did not change, so there is no limit. */
public final class History {
    private final List<Step> steps = new ArrayList<>();
    private int position;

    /** The map as one action left it. */
    public record Step(String title, MapSnapshot map) {}

    History(MapSnapshot opened) {
        steps.add(new Step("Open", opened));
    }

    /** Returns the steps, oldest first. The first is the map as it was opened. */
    public List<Step> steps() {
        return Collections.unmodifiableList(steps);
    }

    /** Returns the place of the step that the map is at. */
    public int position() {
        return position;
    }

    /** Returns whether there is a step before this one. */
    public boolean canUndo() {
        return position > 0;
    }

    /** Returns whether there is a step after this one. */
    public boolean canRedo() {
        return position < steps.size() - 1;
    }

    MapSnapshot current() {
        return steps.get(position).map();
    }

    void add(Step step) {
        steps.subList(position + 1, steps.size()).clear();
        steps.add(step);
        position++;
    }

    void replaceAll(UnaryOperator<MapSnapshot> change) {
        steps.replaceAll(step -> new Step(step.title(), change.apply(step.map())));
    }

    void goTo(int step) {
        position = Limits.checkRange("the step", step, 0, steps.size() - 1);
    }
}
