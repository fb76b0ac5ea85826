package dev.brume.editor.ui.inspect;

import dev.brume.editor.document.Document;
import dev.brume.editor.layer.LayerTree;
import dev.brume.editor.ui.form.ChoiceField;
import dev.brume.editor.ui.form.Form;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Layer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The inspector's form for one kind of thing, of which it shows one or many. */
abstract class Page<S> extends JPanel {
    final Workspace workspace;
    final Form<S> form = new Form<>();

    private @Nullable PropertiesPanel<S> properties;

    Page(Workspace workspace) {
        super(new MigLayout("insets 0, gap 0, wrap 1", "[0:0, grow, fill]"));
        this.workspace = workspace;
        add(form);
    }

    /** Shows some subjects, which must not be none. */
    final void show(List<S> subjects) {
        Document document = workspace.document();
        Form.Target<S> target = (title, change) -> {
            if (document.equals(workspace.document())) {
                apply(title, subjects, change);
            }
        };
        adaptTo(subjects);
        form.show(subjects, target);
        if (properties != null) {
            properties.show(subjects, target);
        }
    }

    /** Sets the hints, and which rows there are, before the fields get their values. */
    void adaptTo(List<S> subjects) {}

    /** Changes what has become of subjects that were shown, as one undo step. */
    abstract void apply(String title, List<S> shown, UnaryOperator<S> change);

    /** Ends the page with the subjects' custom properties. */
    final void addProperties(Function<S, PropertySet> getter, BiFunction<S, PropertySet, S> setter) {
        properties = new PropertiesPanel<>(workspace, getter, setter);
        add(properties);
    }

    /** Returns a field that picks one of the map's object layers by id, or none. */
    final ChoiceField<String> objectLayerField() {
        return new ChoiceField<>(
                () -> List.copyOf(objectLayers().keySet()), id -> objectLayers().getOrDefault(id, id));
    }

    final boolean hasObjectLayers() {
        return objectLayers().size() > 1;
    }

    /** Returns a setter for a part of a part. */
    static <S, P, V> BiFunction<S, V, S> within(
            Function<S, P> part, BiFunction<S, P, S> withPart, BiFunction<P, V, P> setter) {
        return (subject, value) -> withPart.apply(subject, setter.apply(part.apply(subject), value));
    }

    private Map<String, String> objectLayers() {
        Map<String, String> names = new LinkedHashMap<>(Map.of("", "None"));
        LayerTree.all(workspace.map().layers())
                .filter(layer -> layer.kind() == Layer.Kind.OBJECTS)
                .forEach(layer -> names.put(layer.id(), layer.name()));
        return names;
    }
}
