package dev.brume.editor.ui.preview;

import dev.brume.editor.ui.Docks;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.ToolCatalog.Group;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;

/** Adds the live preview's tools and panels to a window. */
public final class Previewing {
    private Previewing() {}

    public static void install(Editor editor) {
        editor.tools()
                .add(
                        Group.PREVIEW,
                        "Scout",
                        MaterialDesignB.BINOCULARS,
                        "K",
                        editor.driver().tool());
        editor.docks().add(Docks.Slot.OVERVIEW, "Minimap", new Minimap(editor.workspace()));
    }
}
