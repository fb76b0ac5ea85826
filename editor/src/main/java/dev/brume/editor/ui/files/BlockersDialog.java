package dev.brume.editor.ui.files;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.ui.kit.Dialogs;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.formats.grid.FogLayers;
import dev.brume.pipeline.mapfile.LoadedMap;
import dev.brume.pipeline.rules.Choice;
import dev.brume.pipeline.rules.Rule;
import dev.brume.pipeline.rules.RulesFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Asks what the layers and IntGrid values of an imported map mean for fog. */
final class BlockersDialog {
    private static final List<Column> COLUMNS = List.of(
            new Column(FogLayers.OPAQUE, "Opaque", "Blocks sight"),
            new Column(FogLayers.SOLID, "Solid", "Cannot be walked on"),
            new Column(FogLayers.COVER, "Cover", "Hides what is in it, as tall grass does"));

    /** The rules that were ticked, and whether to keep them in the rules file. */
    record Answer(List<Rule> rules, boolean save) {}

    private record Column(String fogLayer, String title, String meaning) {}

    private BlockersDialog() {}

    /** Returns null if the designer cancels the import. */
    static @Nullable Answer ask(Dialogs dialogs, String name, LoadedMap map, Path rulesFile) {
        JPanel heading = row();
        heading.add(Widgets.label("Layer or value"));
        for (Column column : COLUMNS) {
            JLabel title = Widgets.label(column.title());
            title.setToolTipText(column.meaning());
            heading.add(title);
        }
        JPanel table = row();
        Map<Choice, List<JCheckBox>> boxes = new LinkedHashMap<>();
        map.choices().forEach(choice -> boxes.put(choice, addRow(table, choice)));
        JScrollPane scroller = new JScrollPane(
                table, JScrollPane.VERTICAL_SCROLLBAR_AS_NEEDED, JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
        scroller.setColumnHeaderView(heading);
        scroller.getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
        JCheckBox save = new JCheckBox("Save the answer in " + RulesFile.NAME + ", for bakes and other maps", true);
        save.setName("Save the answer");
        save.setToolTipText(rulesFile.toString());

        JPanel content = new JPanel(new MigLayout("insets 0, wrap", "[440::, fill]"));
        content.add(Widgets.label("Nothing blocks sight in " + name + ". Tick what should, or leave it for later."));
        content.add(scroller, "h ::360");
        map.used().forEach(line -> content.add(Widgets.label("Already " + line), "w 0:440:440"));
        content.add(save);
        String[] answers = {"Import", "Cancel"};
        int answer = JOptionPane.showOptionDialog(
                dialogs.owner(),
                content,
                "What blocks sight?",
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.PLAIN_MESSAGE,
                null,
                answers,
                answers[0]);
        return answer == 0 ? new Answer(rulesOf(boxes), save.isSelected()) : null;
    }

    private static JPanel row() {
        return new JPanel(
                new MigLayout("insets 4 8 4 0, wrap 4, gapy 2", "[210!]0[70!, center]0[70!, center]0[70!, center]"));
    }

    private static List<JCheckBox> addRow(JPanel table, Choice choice) {
        JLabel name = Widgets.label(choice.name());
        name.setToolTipText(
                choice.value().isEmpty()
                        ? "All that is on the layer " + choice.layer()
                        : "A value of " + choice.layer());
        table.add(name, choice.value().isEmpty() ? "wmin 0" : "wmin 0, gapleft 18");
        List<JCheckBox> boxes = new ArrayList<>();
        for (Column column : COLUMNS) {
            JCheckBox box = new JCheckBox();
            box.setName(choice.name() + " is " + column.fogLayer());
            box.getAccessibleContext().setAccessibleName(box.getName());
            box.setToolTipText(column.meaning());
            table.add(box);
            boxes.add(box);
        }
        return boxes;
    }

    private static List<Rule> rulesOf(Map<Choice, List<JCheckBox>> boxes) {
        List<Rule> rules = new ArrayList<>();
        boxes.forEach((choice, row) -> {
            List<String> ticked = IntStream.range(0, row.size())
                    .filter(column -> row.get(column).isSelected())
                    .mapToObj(column -> COLUMNS.get(column).fogLayer())
                    .toList();
            if (!ticked.isEmpty()) {
                rules.add(choice.setting(ticked));
            }
        });
        return rules;
    }
}
