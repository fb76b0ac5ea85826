package dev.brume.editor.ui.models;

import dev.brume.editor.ui.Editor;
import dev.brume.pipeline.mapfile.MapFormats;
import java.awt.Component;
import java.awt.Container;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import javax.swing.plaf.UIResource;

/** Takes files and folders that are dropped on the window: a map is opened, and anything else is searched for models. */
public final class FileDrops extends TransferHandler {
    private final Editor editor;
    private final ModelCommands models;

    public FileDrops(Editor editor, ModelCommands models) {
        this.editor = editor;
        this.models = models;
    }

    /** Lets drops through to the window. Swing gives every list and text box a target of its own, which refuses files. */
    public static void uncover(Component component) {
        if (component instanceof JComponent plain && plain.getTransferHandler() instanceof UIResource) {
            plain.setDropTarget(null);
        }
        if (component instanceof Container container) {
            List.of(container.getComponents()).forEach(FileDrops::uncover);
        }
    }

    @Override
    public boolean canImport(TransferSupport support) {
        boolean files = support.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
        // A file manager deletes what it believes was moved.
        if (files && support.isDrop() && (support.getSourceDropActions() & COPY) != 0) {
            support.setDropAction(COPY);
            return true;
        }
        return files && !support.isDrop();
    }

    @Override
    public boolean importData(TransferSupport support) {
        try {
            List<Path> paths = ((List<?>) support.getTransferable().getTransferData(DataFlavor.javaFileListFlavor))
                    .stream().map(file -> ((File) file).toPath()).toList();
            // The program that the files came from is frozen until this returns.
            SwingUtilities.invokeLater(() -> take(paths));
            return true;
        } catch (UnsupportedFlavorException | IOException gone) {
            return false;
        }
    }

    private void take(List<Path> paths) {
        paths.stream()
                .filter(MapFormats::isMap)
                .findFirst()
                .ifPresentOrElse(editor.files()::open, () -> models.add(paths));
    }
}
