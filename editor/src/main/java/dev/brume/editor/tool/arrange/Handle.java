package dev.brume.editor.tool.arrange;

import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.object.Contour;
import dev.brume.editor.tool.object.Screen;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Something on the screen that can be grabbed.
 *
 * @param verb what dragging it is called in the history
 * @param grab starts a drag from a press
 */
record Handle(String verb, List<Sketch.Path> marks, Function<Pointer, Drag> grab) {
    /** Turns the pointer into a motion. */
    interface Drag {
        /** Returns the motion from the press to here, or null to keep the last, as when the pointer is in the sky. */
        @Nullable
        Motion follow(Pointer pointer);

        /** Draws guides for the motion so far. */
        default void sketch(Sketch sketch, Motion motion) {}
    }

    /** Returns the handle that the pointer is on or within {@code reach} pixels of, or null. The later lies on top. */
    static @Nullable Handle under(List<Handle> handles, Screen screen, Pointer pointer, double reach) {
        Vector2d mouse = new Vector2d(pointer.screenX(), pointer.screenY());
        Handle nearest = null;
        double least = reach;
        for (Handle handle : handles) {
            for (Sketch.Path mark : handle.marks) {
                Contour contour =
                        new Contour(mark.points().stream().map(screen::of).toList(), mark.form() != Sketch.Form.BOLD);
                double distance = contour.encloses(mouse) ? 0 : contour.distance(mouse);
                if (distance <= least) {
                    least = distance;
                    nearest = handle;
                }
            }
        }
        return nearest;
    }

    void sketch(Sketch sketch, boolean lit) {
        marks.forEach(mark -> sketch.path(mark.points(), mark.form(), lit ? Sketch.Ink.HOVER : mark.ink()));
    }
}
