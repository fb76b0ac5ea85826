package dev.brume.editor.ui.inspect;

import com.formdev.flatlaf.FlatClientProperties;
import dev.brume.editor.ui.form.Field;
import dev.brume.editor.ui.kit.ThemedIcon;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.pipeline.model.Model;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Some of a model's nodes, ticked in a menu of their names. */
final class NodesField implements Field<Optional<List<String>>> {
    private final JButton button =
            Widgets.plainText(new JButton(new ThemedIcon(MaterialDesignF.FILE_TREE_OUTLINE, 14)));
    private final boolean overriding;
    private List<Model> models = List.of();
    private List<String> inherited = List.of();
    private List<String> ticked = List.of();
    private Receiver<Optional<List<String>>> receiver = value -> false;

    /** Makes a field for a model or, when {@code overriding}, for a prop, to which no nodes is a choice of its own. */
    NodesField(boolean overriding) {
        this.overriding = overriding;
        button.setHorizontalAlignment(SwingConstants.LEADING);
        button.setRequestFocusEnabled(false);
        button.putClientProperty(FlatClientProperties.STYLE, "margin: 2,6,2,6");
        button.addActionListener(event -> menu().show(button, 0, button.getHeight()));
    }

    /** Sets whose nodes the menu lists, and those that hold while none are chosen. */
    void offer(List<Model> models, List<String> inherited) {
        this.models = models;
        this.inherited = inherited;
    }

    @Override
    public JComponent component() {
        return button;
    }

    @Override
    @SuppressWarnings("NullableOptional") // Null is several values that differ; empty is one that is not chosen.
    public void show(@Nullable Optional<List<String>> value, Receiver<Optional<List<String>>> receiver) {
        this.receiver = receiver;
        ticked = value == null ? List.of() : value.orElse(inherited);
        String names = ticked.isEmpty() ? "None" : String.join(", ", ticked);
        button.setText(value == null ? MIXED : value.isEmpty() && overriding ? "As model" : names);
    }

    private JPopupMenu menu() {
        JPopupMenu menu = new JPopupMenu();
        menu.add(new JMenuItem(overriding ? "As Model" : "None"))
                .addActionListener(event -> receiver.offer(Optional::empty));
        menu.addSeparator();
        // A name that the file has lost since is still listed, so that it can be unticked.
        Set<String> names = new LinkedHashSet<>();
        models.forEach(model -> names.addAll(model.nodeNames()));
        names.addAll(ticked);
        for (String name : names) {
            JMenuItem item = menu.add(Widgets.plainText(new JCheckBoxMenuItem("", ticked.contains(name))));
            item.setText(name);
            item.addActionListener(event -> toggle(name));
        }
        if (names.isEmpty()) {
            menu.add("The model has no named nodes").setEnabled(false);
        }
        return menu;
    }

    private void toggle(String name) {
        List<String> next = new ArrayList<>(ticked);
        if (!next.remove(name)) {
            next.add(name);
        }
        receiver.offer(() -> next.isEmpty() && !overriding ? Optional.empty() : Optional.of(next));
    }
}
