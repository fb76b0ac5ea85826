package dev.brume.editor.ui.viewport;

import dev.brume.editor.preview.SlowWork;
import dev.brume.editor.ui.kit.Widgets;
import java.awt.Component;
import java.awt.Dialog;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.swing.JDialog;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import net.miginfocom.swing.MigLayout;

/** Keeps the window painted, but not editable, while work that the editor cannot go on without takes a while. */
record WaitDialog(Component owner, BooleanSupplier dragging) implements SlowWork {
    private static final long PATIENCE_MILLIS = 80;

    /** Longer, so that the card does not flash at each step of a heavy drag. */
    private static final long DRAG_PATIENCE_MILLIS = 400;

    @Override
    public <T> T await(String title, Supplier<T> work) {
        if (dragging.getAsBoolean()) {
            return awaitStill(title, work);
        }
        CompletableFuture<T> result = CompletableFuture.supplyAsync(work);
        if (!endsWithin(result, PATIENCE_MILLIS)) {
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

    @Override
    public void awaitAlone(String title, Runnable work) {
        var unused = awaitStill(title, () -> {
            work.run();
            return true;
        });
    }

    static boolean endsWithin(CompletableFuture<?> work, long millis) {
        return work.handle((value, failure) -> true)
                .completeOnTimeout(false, millis, TimeUnit.MILLISECONDS)
                .join();
    }

    private <T> T awaitStill(String title, Supplier<T> work) {
        if (!owner.isShowing()) {
            return work.get();
        }
        // A gesture that is half way through an update is in no state to be drawn.
        boolean inDrag = dragging.getAsBoolean();
        StillWindow window = new StillWindow(SwingUtilities.getRootPane(owner), !inDrag);
        CompletableFuture<T> result = CompletableFuture.supplyAsync(work);
        window.showUntil(result, title, inDrag ? DRAG_PATIENCE_MILLIS : PATIENCE_MILLIS);
        return result.join();
    }
}
