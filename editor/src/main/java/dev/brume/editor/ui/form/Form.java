package dev.brume.editor.ui.form;

import dev.brume.editor.ui.kit.Widgets;
import dev.brume.formats.FormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/**
 * Labelled rows of fields for one or many values of {@code S}. A value that cannot be read, or that a setter or the
 * target refuses with an {@link IllegalArgumentException}, is explained under its row.
 *
 * <pre>{@code
 * form.row("Name", "What the list calls it").field(new TypedField<>(Syntax.NAME), Layer::name, Layer::withName);
 * form.show(List.of(layer), (title, change) -> document.apply(title, map -> changeLayer(map, layer.id(), change)));
 * }</pre>
 */
public final class Form<S> extends JPanel {
    /** Comparing more subjects than this would make a drag stutter. */
    public static final int MOST_ON_SWING_THREAD = 5_000;

    /** How wide labels are, unless a form says otherwise. */
    public static final int LABEL_WIDTH = 96;

    private final List<Binding<S>> bindings = new ArrayList<>();
    private final List<Note> problems = new ArrayList<>();
    private int labelWidth = LABEL_WIDTH;
    private volatile List<S> subjects = List.of();

    /** Makes one undo step of a change to each subject. It finds them by id, as they may have changed since. */
    @FunctionalInterface
    public interface Target<S> {
        void change(String title, UnaryOperator<S> change);
    }

    /** Reads subjects on any thread, and returns what shows them on Swing's. */
    private interface Binding<S> {
        Runnable read(List<S> subjects, Target<S> target);
    }

    public Form() {
        super(new MigLayout("insets 2 10 4 10, gap 4, wrap 1, fillx, hidemode 3", "[0:0, grow, fill]"));
    }

    /** Sets the width of the labels of the rows that are added from now on. */
    public void labelWidth(int width) {
        labelWidth = width;
    }

    /** Adds a title over the rows that follow. */
    public void heading(String title) {
        add(Widgets.label(title, "heading"), "gaptop 6");
    }

    /** Adds a row; {@code help} is its tooltip. */
    public Row row(String label, String help) {
        Row row = new Row(label, help);
        add(row);
        return row;
    }

    /** Shows some subjects, which must not be none. Getters may be called on another thread. */
    @SuppressWarnings("ReferenceEquality") // The latest list is told from earlier ones by identity.
    public void show(List<S> subjects, Target<S> target) {
        this.subjects = subjects;
        problems.forEach(problem -> problem.say(""));
        if (subjects.size() <= MOST_ON_SWING_THREAD) {
            bindings.forEach(binding -> binding.read(subjects, target).run());
            return;
        }
        List<Binding<S>> toRead = List.copyOf(bindings);
        var unused = CompletableFuture.supplyAsync(() -> toRead.stream()
                        .filter(binding -> this.subjects == subjects)
                        .map(binding -> binding.read(subjects, target))
                        .toList())
                .thenAcceptAsync(
                        updates -> updates.stream()
                                .filter(update -> this.subjects == subjects)
                                .forEach(Runnable::run),
                        SwingUtilities::invokeLater);
    }

    /** Edits a draft that is in no map yet, as a dialog does, and tells {@code listener} of each new one. */
    public void showDraft(S draft, Consumer<S> listener) {
        show(List.of(draft), (title, change) -> {
            S changed = change.apply(subjects.get(0));
            showDraft(changed, listener);
            listener.accept(changed);
        });
    }

    private static <S, V> @Nullable V common(List<S> subjects, Function<S, V> getter) {
        V first = getter.apply(subjects.get(0));
        return subjects.stream().allMatch(subject -> first.equals(getter.apply(subject))) ? first : null;
    }

    /** A label and the fields at its right, which share the width equally. */
    public final class Row extends JPanel {
        private final JLabel label;
        private final Note problem = Note.problem();

        private Row(String text, String help) {
            super(new MigLayout("insets 0, gap 3 2, fillx, nogrid, hidemode 3"));
            label = Widgets.label(text);
            label.setToolTipText(help);
            add(label, "w " + labelWidth + "!");
            add(problem, "newline, w 0:0, growx");
            problems.add(problem);
        }

        /** Adds a field that is named after the row. */
        public <V> Row field(Field<V> field, Function<S, V> getter, BiFunction<S, V, S> setter) {
            return field(label.getText(), field, getter, setter);
        }

        /** Adds a field with a name of its own, which screen readers say and its undo step has. */
        public <V> Row field(String name, Field<V> field, Function<S, V> getter, BiFunction<S, V, S> setter) {
            JComponent component = Widgets.plainText(field.component());
            component.setName(name);
            component.addPropertyChangeListener(Field.WITHDRAWN, event -> problem.say(""));
            component.getAccessibleContext().setAccessibleName(name);
            component.setToolTipText(label.getToolTipText());
            add(component, "w 0:0, growx, sizegroupx fields", getComponentCount() - 1);
            String title = "Change " + name.toLowerCase(Locale.ROOT);
            bindings.add((shown, target) -> {
                V value = common(shown, getter);
                return () -> field.show(
                        value,
                        typed -> attempt(() -> {
                            V next = typed.get();
                            target.change(title, subject -> setter.apply(subject, next));
                        }));
            });
            return this;
        }

        /** Adds text that cannot be edited. */
        public Row text(Function<S, String> getter) {
            JLabel text = Widgets.label("", "quiet");
            text.setName(label.getText());
            add(text, "w 0:0, growx, h 22", getComponentCount() - 1);
            bindings.add((shown, target) -> {
                String value = common(shown, getter);
                return () -> text.setText(value == null ? Field.MIXED : value);
            });
            return this;
        }

        /** Adds a component, such as a button, at its own width. */
        public Row extra(JComponent component) {
            add(component, "", getComponentCount() - 1);
            return this;
        }

        private boolean attempt(Runnable edit) {
            try {
                edit.run();
                problem.say("");
                return true;
            } catch (IllegalArgumentException | FormatException e) {
                problem.say(String.valueOf(e.getMessage()));
                return false;
            }
        }
    }
}
