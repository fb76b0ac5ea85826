package dev.brume.editor.ui.files;

import dev.brume.editor.starter.NewMap;
import dev.brume.editor.ui.kit.ThemedIcon;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.formats.Limits;
import java.awt.Component;
import java.util.List;
import java.util.Locale;
import javax.swing.ButtonGroup;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.SpinnerNumberModel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Asks for a new map's name, kind and size. */
final class NewMapDialog extends JPanel {
    private final JTextField name = new JTextField("untitled");
    private final JToggleButton dungeon = kind("Dungeon", MaterialDesignT.TORCH);
    private final JSpinner tilesWide = side("Width");
    private final JSpinner tilesHigh = side("Height");

    private NewMapDialog(NewMap.Kind first) {
        super(new MigLayout("insets 4, gap 8 10, wrap 2", "[][330!, fill]"));
        JToggleButton outdoor = kind("Outdoor", MaterialDesignI.IMAGE_FILTER_HDR);
        JLabel about = Widgets.label("", "quiet");
        ButtonGroup kinds = new ButtonGroup();
        for (JToggleButton button : List.of(outdoor, dungeon)) {
            kinds.add(button);
            button.addItemListener(event -> about.setText(
                    dungeon.isSelected()
                            ? "Bedrock to carve into. Walls block all sight."
                            : "A meadow. High ground sees over walls."));
        }
        (first == NewMap.Kind.DUNGEON ? dungeon : outdoor).setSelected(true);
        name.setName("Map name");
        add(Widgets.label("Name"));
        add(name);
        add(Widgets.label("Kind"));
        add(outdoor, "split 2, sgx kind, h 40!");
        add(dungeon, "sgx kind, h 40!");
        add(about, "skip 1, wmin 0");
        add(Widgets.label("Size"));
        add(tilesWide, "split 4");
        add(Widgets.label("by", "quiet"), "growx 0");
        add(tilesHigh);
        add(Widgets.label("tiles", "quiet"), "growx 0");
    }

    /** Returns what the designer chose, or null if they cancel. */
    static @Nullable NewMap ask(Component owner, NewMap.Kind first) {
        NewMapDialog form = new NewMapDialog(first);
        String[] answers = {"Create", "Cancel"};
        JOptionPane pane =
                new JOptionPane(
                        form, JOptionPane.PLAIN_MESSAGE, JOptionPane.DEFAULT_OPTION, null, answers, answers[0]) {
                    @Override
                    public void selectInitialValue() {
                        super.selectInitialValue();
                        form.name.selectAll();
                        form.name.requestFocusInWindow();
                    }
                };
        JDialog dialog = pane.createDialog(owner, "New map");
        dialog.setVisible(true);
        dialog.dispose();
        return answers[0].equals(pane.getValue()) ? form.chosen() : null;
    }

    /** The name becomes a file's, so it loses what some system does not allow in one. */
    private NewMap chosen() {
        String safe =
                name.getText().replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "-").strip();
        return new NewMap(
                safe.isEmpty() ? "untitled" : safe,
                dungeon.isSelected() ? NewMap.Kind.DUNGEON : NewMap.Kind.OUTDOOR,
                (Integer) tilesWide.getValue(),
                (Integer) tilesHigh.getValue());
    }

    private static JToggleButton kind(String title, Ikon icon) {
        JToggleButton button = new JToggleButton(title, new ThemedIcon(icon, 20));
        button.setToolTipText("Start from the " + title.toLowerCase(Locale.ROOT) + " template");
        return button;
    }

    private static JSpinner side(String name) {
        JSpinner spinner = new JSpinner(new SpinnerNumberModel(64, NewMap.SMALLEST, Limits.MAX_TILES, 16));
        spinner.setEditor(new JSpinner.NumberEditor(spinner, "0"));
        spinner.setName(name);
        spinner.setToolTipText("From " + NewMap.SMALLEST + " to " + Limits.MAX_TILES + " tiles");
        return spinner;
    }
}
