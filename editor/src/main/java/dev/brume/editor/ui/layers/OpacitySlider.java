package dev.brume.editor.ui.layers;

import dev.brume.editor.document.Document;
import dev.brume.editor.layer.LayerTree;
import dev.brume.editor.layer.Layers;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.tile.Layer;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The opacity of one layer. A drag shows as it goes and is one undo step; Esc takes it back. */
final class OpacitySlider extends JPanel {
    private final Workspace workspace;
    private final JSlider slider = new JSlider(0, 100);
    private final JLabel percent = Widgets.label("", "quiet");
    private final KeyEventDispatcher escape = this::cancelOnEscape;
    private @Nullable Layer layer;
    private Document.@Nullable Edit drag;
    private boolean showing;

    OpacitySlider(Workspace workspace) {
        super(new MigLayout("insets 2 10 2 10, fillx", "[][0:0, grow, fill][38!, fill]"));
        this.workspace = workspace;
        slider.setName("Layer opacity");
        slider.setToolTipText("How much of the chosen layer shows");
        slider.setFocusable(false);
        slider.addChangeListener(event -> moved());
        percent.setHorizontalAlignment(SwingConstants.RIGHT);
        add(Widgets.label("Opacity", "quiet"));
        add(slider);
        add(percent);
    }

    void show(@Nullable Layer shown) {
        layer = shown;
        int value = shown == null ? 100 : percentOf(shown);
        percent.setText(shown == null ? "" : value + "%");
        slider.setEnabled(shown != null);
        if (drag == null) {
            showing = true;
            slider.setValue(value);
            showing = false;
        }
    }

    private void moved() {
        if (showing || layer == null) {
            return;
        }
        if (drag == null) {
            drag = workspace.document().begin("Change opacity");
            KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(escape);
        }
        Document.Edit edit = drag;
        int value = slider.getValue();
        edit.show(LayerTree.change(
                edit.before(), layer.id(), it -> percentOf(it) == value ? it : Layers.withOpacity(it, value / 100.0)));
        if (!slider.getValueIsAdjusting()) {
            KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(escape);
            drag = null;
            edit.commit();
            show(layer);
        }
    }

    private boolean cancelOnEscape(KeyEvent event) {
        if (drag == null || event.getKeyCode() != KeyEvent.VK_ESCAPE) {
            return false;
        }
        drag.cancel();
        return true;
    }

    private static int percentOf(Layer layer) {
        return (int) Math.round(100 * layer.style().opacity());
    }
}
