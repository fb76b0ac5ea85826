package dev.brume.editor.ui.viewport;

import dev.brume.editor.preview.SlowWork;
import dev.brume.editor.ui.kit.Widgets;
import java.awt.Component;
import java.awt.Dialog;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javax.swing.JDialog;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import net.miginfocom.swing.MigLayout;

/** Keeps the window painted, but not editable, while work that the editor cannot go on without takes a while. */
record WaitDialog(Component owner) implements SlowWork {
    private static final long PATIENCE_MILLIS = 80;

    @Override
    public <T> T await(String title, Supplier<T> work) {
        CompletableFuture<T> result = CompletableFuture.supplyAsync(work);
        result.handle((value, failure) -> true)
                .completeOnTimeout(false, PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
        if (!result.isDone()) {
            JDialog dialog =
                    new JDialog(SwingUtilities.getWindowAncestor(owner), "Brume", Dialog.ModalityType.DOCUMENT_MODAL);
            JProgressBar bar = new JProgressBar();
            bar.setIndeterminate(true);
            dialog.setLayout(new MigLayout("insets 18, wrap 1"));
            dialog.add(Widgets.label(title + "..."));
            dialog.add(bar, "w 280!");
            dialog.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
            dialog.pack();
            dialog.setLocationRelativeTo(owner);
            var unused = result.whenCompleteAsync((value, failure) -> dialog.dispose(), SwingUtilities::invokeLater);
            dialog.setVisible(true);
        }
        return result.join();
    }
}
