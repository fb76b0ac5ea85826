package dev.brume.editor.ui.inspect;

import dev.brume.editor.ui.Docks;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.command.Command;
import dev.brume.editor.ui.command.Commands;
import dev.brume.editor.ui.models.FileDrops;
import dev.brume.editor.ui.models.LiveAssets;
import dev.brume.editor.ui.models.LivePropIndex;
import dev.brume.editor.ui.models.ModelCommands;
import dev.brume.editor.ui.models.ModelPalette;
import dev.brume.editor.ui.outline.Outliner;
import dev.brume.editor.workspace.Subject;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import javax.swing.JFrame;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Adds the palette of models, the outliner and the inspector to a window, and has it take dropped files. */
public final class Inspecting {
    private Inspecting() {}

    public static void install(Editor editor, JFrame frame) {
        LiveAssets assets = new LiveAssets(editor);
        LivePropIndex props = new LivePropIndex(editor.workspace(), prop -> true);
        ModelCommands models = new ModelCommands(editor, assets, props);
        editor.commands()
                .add(
                        Commands.Menu.MAP,
                        new Command(Inspector.MAP_SETTINGS, () -> {
                                    editor.workspace().inspect(new Subject.WholeMap());
                                    editor.docks().reveal(Inspector.TITLE);
                                })
                                .icon(MaterialDesignC.COG_OUTLINE));
        editor.docks().add(Docks.Slot.PALETTES, ModelPalette.TITLE, new ModelPalette(editor, assets, props, models));
        editor.docks().add(Docks.Slot.STRUCTURE, "Outliner", new Outliner(editor, props));
        editor.docks().add(Docks.Slot.DETAILS, Inspector.TITLE, new Inspector(editor, assets));
        frame.setTransferHandler(new FileDrops(editor, models));
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                assets.watch(true);
                FileDrops.uncover(frame);
            }

            @Override
            public void windowDeactivated(WindowEvent event) {
                FileDrops.uncover(frame);
            }

            @Override
            public void windowClosed(WindowEvent event) {
                assets.watch(false);
            }
        });
    }
}
