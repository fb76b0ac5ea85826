package dev.brume.editor.ui;

import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.pipeline.cli.MapOptions;
import dev.brume.pipeline.map.MapSnapshot;
import java.io.IOException;
import java.nio.file.Path;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** A real editor that numbers its edits and prints each, for a test to kill. A line on its input makes it save. */
final class BusyEditor {
    private BusyEditor() {}

    public static void main(String[] args) throws IOException {
        Editor editor =
                EditorApplication.start(Path.of(args[0]), new MapOptions()).editor();
        SwingUtilities.invokeLater(() -> editor.jobs().whenIdle(() -> new Timer(50, event -> edit(editor)).start()));
        while (System.in.read() >= 0) {
            SwingUtilities.invokeLater(() -> {
                long number = numberOf(editor.workspace().map());
                editor.files().save(() -> System.out.println("saved " + number));
            });
        }
        // The test has gone.
        Runtime.getRuntime().halt(1);
    }

    static long numberOf(MapSnapshot map) {
        return map.properties().get("edit") instanceof Property.Whole whole ? whole.value() : 0;
    }

    private static void edit(Editor editor) {
        long number = numberOf(editor.workspace().map()) + 1;
        editor.workspace()
                .document()
                .apply("Count", map -> map.withProperties(PropertySet.EMPTY.with("edit", new Property.Whole(number))));
        System.out.println("edited " + number);
    }
}
