package dev.brume.editor.ui.files;

import dev.brume.editor.document.Document;
import dev.brume.editor.ui.Editor;
import dev.brume.pipeline.bake.Bake;
import dev.brume.pipeline.bake.LevelWriter;
import dev.brume.pipeline.export.EngineExport;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.model.ModelLibrary;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** Bakes the open map into a folder, and remembers that folder for each map. */
public final class LevelExport {
    private static final int MAX_WARNINGS_SHOWN = 10;

    private final Editor editor;
    private final Map<Document, Path> folders = new WeakHashMap<>();

    public LevelExport(Editor editor) {
        this.editor = editor;
    }

    /** Asks for a folder and exports into it. */
    public void export() {
        Path folder = editor.dialogs().folder("Export the level to a folder", "Export");
        if (folder != null) {
            exportTo(folder);
        }
    }

    /** Exports to where this map last went, and asks only if it never went anywhere. */
    public void exportAgain() {
        Document document = editor.workspace().document();
        Path folder = folders.getOrDefault(document, editor.preferences().path(key(document)));
        if (folder == null) {
            export();
        } else {
            exportTo(folder);
        }
    }

    /** Asks for a folder, and writes a GLB scene, fog images and JSON into it. */
    public void exportForEngines() {
        MapFiles.commitTyping();
        Document document = editor.workspace().document();
        MapSnapshot map = document.committedMap();
        String name = document.name();
        String refusal = EngineExport.whyNoScene(map);
        if (refusal != null) {
            String question = "There can be no scene: " + refusal + ". Export the fog images and the JSON file alone?";
            if (editor.dialogs().ask("Too large for a scene", question, "Export", "Cancel") != 0) {
                return;
            }
        }
        Path folder = editor.dialogs().folder("Export for other engines to a folder", "Export");
        if (folder != null) {
            editor.jobs()
                    .run(
                            "Exporting " + name,
                            () -> EngineExport.write(map, name, folder, refusal == null),
                            written -> report(name, folder, written.warnings()));
        }
    }

    private void exportTo(Path folder) {
        MapFiles.commitTyping();
        Document document = editor.workspace().document();
        MapSnapshot map = document.committedMap();
        String name = document.name();
        editor.jobs().run("Exporting " + name, () -> bake(map, name, folder), warnings -> {
            folders.put(document, folder);
            if (document.file() != null) {
                editor.preferences().put(key(document), folder.toAbsolutePath());
            }
            report(name, folder, warnings);
        });
    }

    private void report(String name, Path folder, List<String> warnings) {
        editor.jobs().report("Exported " + name + " to " + folder);
        if (!warnings.isEmpty()) {
            List<String> shown = warnings.stream().limit(MAX_WARNINGS_SHOWN).toList();
            editor.dialogs().warning("Exported with warnings", String.join("\n", shown));
        }
    }

    private static String key(Document document) {
        return "export." + document.file();
    }

    private static List<String> bake(MapSnapshot map, String name, Path folder) {
        Bake bake = Bake.of(map, name, new ModelLibrary());
        LevelWriter.write(bake, folder, true);
        return bake.warnings();
    }
}
