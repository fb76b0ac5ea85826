package dev.brume.editor.ui.inspect;

import dev.brume.editor.ui.Docks;
import dev.brume.editor.ui.Editor;

/** Adds the panels for models, props and markers to a window. */
public final class Inspecting {
    private Inspecting() {}

    public static void install(Editor editor) {
        editor.docks().add(Docks.Slot.PALETTES, "Props", new ModelPalette(editor));
    }
}
