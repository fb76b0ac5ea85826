package dev.brume.editor.ui.preview;

import dev.brume.editor.preview.FogSize;
import dev.brume.editor.preview.Uploaded;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.grid.FogLayers;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;

/** What the fog costs on disk and in each frame. The file is measured only while this shows and edits have paused. */
final class FogFigures extends JPanel {
    private static final int PAUSE_MILLIS = 300;

    private final Editor editor;
    private final Workspace workspace;
    private final JLabel uniform;
    private final JLabel mixed;
    private final JLabel exported;
    private final JLabel uploaded;
    private final Timer pause = new Timer(PAUSE_MILLIS, event -> measure());
    private Object measured = "";
    private boolean measuring;

    FogFigures(Editor editor) {
        super(new MigLayout("insets 10 10 4 10, gap 3 4, wrap 2, fillx", "[][0:0, grow, right]"));
        this.editor = editor;
        workspace = editor.workspace();
        add(Widgets.label("Fog data", "heading"), "span");
        uniform = row("Uniform blocks", "Blocks of 8x8 cells that are all set or all clear, in all stored layers");
        mixed = row("Mixed blocks", "Blocks that take eight bytes each before compression");
        exported = row("Exported", "The size of the level's .fog file");
        uploaded = row("Uploaded", "What the frame on display sent to the fog's texture");
        JCheckBox outline = new JCheckBox(editor.commands().get("Outline Fog Uploads"));
        outline.setHideActionText(true);
        outline.setText("Outline the uploads");
        outline.setFocusable(false);
        add(outline, "span");
        pause.setRepeats(false);
        addHierarchyListener(event -> refresh());
        workspace.onChange(this::refresh);
        workspace.culling().onFrame(frame -> showUploads());
    }

    private JLabel row(String title, String help) {
        JLabel label = Widgets.label(title);
        JLabel value = Widgets.label("", "quiet");
        label.setToolTipText(help);
        value.setName(title);
        add(label);
        add(value);
        return value;
    }

    private void showUploads() {
        if (isShowing()) {
            List<Uploaded> uploads = workspace.preview().uploads();
            uploaded.setText(String.format(
                    Locale.ROOT,
                    "%,d rectangle%s, %,d B",
                    uploads.size(),
                    uploads.size() == 1 ? "" : "s",
                    uploads.stream().mapToLong(Uploaded::bytes).sum()));
        }
    }

    private Object version() {
        return List.of(workspace.preview(), workspace.preview().revision());
    }

    private void refresh() {
        if (isShowing() && !measuring && !version().equals(measured)) {
            showUploads();
            pause.start();
        }
    }

    private void measure() {
        if (editor.driver().isDragging()) {
            return;
        }
        measuring = true;
        measured = version();
        FogLayers layers = workspace.preview().level().bakedFog();
        var unused = CompletableFuture.supplyAsync(() -> FogSize.of(layers))
                .whenCompleteAsync((size, failure) -> measuring = false, SwingUtilities::invokeLater)
                .thenAcceptAsync(this::showSize, SwingUtilities::invokeLater);
    }

    private void showSize(FogSize size) {
        uniform.setText(String.format(Locale.ROOT, "%,d", size.uniformBlocks()));
        mixed.setText(String.format(Locale.ROOT, "%,d", size.mixedBlocks()));
        exported.setText(String.format(Locale.ROOT, "%,d B", size.bytes()));
        refresh();
    }
}
