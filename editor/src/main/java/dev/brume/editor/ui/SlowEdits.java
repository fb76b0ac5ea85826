package dev.brume.editor.ui;

import dev.brume.editor.document.Document;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.function.UnaryOperator;

/** Makes edits that cost in proportion to the map without holding up the window. */
public final class SlowEdits {
    private SlowEdits() {}

    /**
     * Works out a change as a job, makes it one undo step and then runs {@code then}. If the designer edits the map in
     * the meantime, the change is worked out again from there, so that neither edit is lost.
     */
    @SuppressWarnings("ReferenceEquality") // A snapshot that did not change is the very same object.
    public static void apply(Editor editor, String title, UnaryOperator<MapSnapshot> change, Runnable then) {
        Document document = editor.workspace().document();
        MapSnapshot before = document.committedMap();
        editor.jobs().run(title, () -> change.apply(before), changed -> {
            if (editor.workspace().document() != document) {
                return;
            }
            if (document.committedMap() != before) {
                apply(editor, title, change, then);
                return;
            }
            editor.driver().cancel();
            document.apply(title, map -> changed);
            then.run();
        });
    }
}
