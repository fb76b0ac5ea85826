package dev.brume.editor.ui.inspect;

import dev.brume.editor.inspect.PropertyPath;
import dev.brume.editor.ui.form.Field;
import dev.brume.editor.ui.form.Form;
import dev.brume.editor.ui.form.Note;
import dev.brume.editor.ui.kit.ThemedIcon;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.ui.models.ModelCommands;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The custom properties of one or many things, with a row for each that any of them has, nested ones included. */
final class PropertiesPanel<S> extends JPanel {
    /** An imported list may have thousands of items, and a row is several components. */
    private static final int ROWS_AT_A_TIME = 60;

    private final Function<S, PropertySet> getter;
    private final BiFunction<S, PropertySet, S> setter;
    private final PropertyMenus menus;
    private Form<S> form = new Form<>();
    private @Nullable List<Slot> slots;
    private int mostRows = ROWS_AT_A_TIME;
    private List<S> subjects = List.of();
    private Form.Target<S> target = (title, change) -> {};
    private PropertySet union = PropertySet.EMPTY;

    private record Slot(PropertyPath path, PropertyKind kind) {}

    /** Shows a value that some subjects lack as mixed. */
    private record Present<V>(Field<V> field) implements Field<Optional<V>> {
        @Override
        public JComponent component() {
            return field.component();
        }

        @Override
        @SuppressWarnings("NullableOptional") // Null is several values that differ; empty is one that is absent.
        public void show(@Nullable Optional<V> value, Receiver<Optional<V>> receiver) {
            field.show(
                    value == null ? null : value.orElse(null), typed -> receiver.offer(() -> Optional.of(typed.get())));
        }
    }

    PropertiesPanel(Workspace workspace, Function<S, PropertySet> getter, BiFunction<S, PropertySet, S> setter) {
        super(new BorderLayout());
        this.getter = getter;
        this.setter = setter;
        menus = new PropertyMenus(workspace, this, this::change);
        add(
                Widgets.header(
                        "Properties", menuButton("Add a property", MaterialDesignP.PLUS, () -> menus.adding(union))),
                BorderLayout.NORTH);
    }

    void show(List<S> subjects, Form.Target<S> target) {
        this.subjects = subjects;
        this.target = target;
        Map<String, Property> any = new TreeMap<>();
        subjects.stream()
                .limit(Form.MOST_ON_SWING_THREAD)
                .forEach(subject -> getter.apply(subject).byName().forEach(any::putIfAbsent));
        union = new PropertySet(any);
        List<Slot> now = new ArrayList<>();
        collect(PropertyPath.ROOT, new Property.Group("", union), now);
        if (!now.equals(slots)) {
            slots = now;
            build(now);
        }
        form.show(subjects, target);
    }

    private void change(String title, UnaryOperator<PropertySet> change) {
        target.change(title, subject -> setter.apply(subject, change.apply(getter.apply(subject))));
    }

    /** Lists one slot more than is shown, which tells that there are more. */
    private void collect(PropertyPath parent, Property holder, List<Slot> found) {
        for (Object step : PropertyPath.stepsInto(holder)) {
            if (found.size() <= mostRows) {
                PropertyPath path = parent.child(step);
                Property value = path.in(union).orElseThrow();
                found.add(new Slot(path, PropertyKind.of(value)));
                collect(path, value, found);
            }
        }
    }

    private void build(List<Slot> now) {
        remove(form);
        form = new Form<>();
        now.stream().limit(mostRows).forEach(this::addRow);
        if (now.isEmpty()) {
            form.add(Note.quiet("None yet. A property is a typed value that your game reads."));
        } else if (now.size() > mostRows) {
            JButton more = new JButton("Show more");
            more.setToolTipText("List more of the properties");
            more.addActionListener(event -> {
                mostRows += ROWS_AT_A_TIME;
                show(subjects, target);
            });
            form.add(more);
        }
        add(form, BorderLayout.CENTER);
        revalidate();
    }

    private void addRow(Slot slot) {
        String name = slot.path.steps().stream().map(String::valueOf).collect(Collectors.joining("."));
        String indent = "   ".repeat(slot.path.steps().size() - 1);
        Form<S>.Row row = form.row(indent + slot.path.last(), slot.kind.title() + ": " + name);
        slot.kind.parts().forEach(part -> addField(row, name, slot, part));
        if (slot.kind == PropertyKind.SEQUENCE) {
            row.text(subject -> valueIn(subject, slot)
                    .map(list ->
                            ModelCommands.counted(PropertyPath.stepsInto(list).size(), "item"))
                    .orElse(Field.MIXED));
        }
        row.extra(menuButton("Change " + name, MaterialDesignD.DOTS_VERTICAL, () -> menus.of(union, slot.path)));
    }

    private <V> void addField(Form<S>.Row row, String name, Slot slot, PropertyKind.Part<V> part) {
        row.field(
                name + part.name(),
                new Present<>(part.field()),
                subject -> valueIn(subject, slot).map(part.getter()),
                (subject, value) -> {
                    Property before = valueIn(subject, slot).orElse(slot.kind.initial());
                    Property after = part.setter().apply(before, value.orElseThrow());
                    return setter.apply(subject, slot.path.put(getter.apply(subject), after));
                });
    }

    private Optional<Property> valueIn(S subject, Slot slot) {
        return slot.path.in(getter.apply(subject)).filter(value -> PropertyKind.of(value) == slot.kind);
    }

    private static JButton menuButton(String name, Ikon icon, Supplier<JPopupMenu> menu) {
        JButton button = Widgets.plainText(Widgets.flat(new JButton(new ThemedIcon(icon, 14))));
        button.setName(name);
        button.setToolTipText(name);
        button.addActionListener(event -> menu.get().show(button, 0, button.getHeight()));
        return button;
    }
}
