package dev.brume.editor.ui.culling;

import dev.brume.editor.culling.StressProps;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.MapModel;
import java.util.Locale;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import net.miginfocom.swing.MigLayout;

/** Strews temporary copies of the chosen model over the map, to see what more props would cost. */
final class StressSlider extends JPanel {
    private static final int[] COPIES = {0, 1_000, 3_000, 10_000, 30_000, 100_000, 300_000, 1_000_000};

    private final Editor editor;
    private final JSlider slider = new JSlider(0, COPIES.length - 1, 0);
    private final JLabel count = Widgets.label("", "quiet");
    private int wanted;
    private boolean strewn;

    StressSlider(Editor editor) {
        super(new MigLayout("insets 0, gap 0, fillx"));
        this.editor = editor;
        slider.setName("Stress");
        slider.setFocusable(false);
        slider.setToolTipText("Adds copies of the model chosen in Props. They are never saved or exported");
        slider.addChangeListener(event -> slide());
        add(Widgets.label("Stress test", "heading"));
        add(count, "align right, wrap");
        add(slider, "span, growx, wmin 0");
        slide();
        editor.workspace().onChange(() -> {
            // The copies go when another map is opened.
            if (strewn && editor.workspace().culling().stress() == null) {
                slider.setValue(0);
            }
        });
    }

    private void slide() {
        Workspace workspace = editor.workspace();
        int copies = COPIES[slider.getValue()];
        MapModel model = workspace.choices().model();
        count.setText(
                copies == 0
                        ? "Off"
                        : model == null
                                ? "The map has no models"
                                : String.format(Locale.ROOT, "%,d of %s", copies, model.name()));
        if (slider.getValueIsAdjusting() || copies == wanted) {
            return;
        }
        wanted = copies;
        strewn = false;
        if (copies == 0 || model == null) {
            workspace.culling().setStress(null);
            return;
        }
        editor.jobs()
                .run("Strewing copies", StressProps.plan(workspace.preview().level(), model, copies), stress -> {
                    if (wanted == copies) {
                        workspace.culling().setStress(stress);
                        strewn = true;
                    }
                });
    }
}
