package dev.brume.editor.ui.inspect;

import dev.brume.editor.ui.form.ColorField;
import dev.brume.editor.ui.form.Field;
import dev.brume.editor.ui.form.FlagField;
import dev.brume.editor.ui.form.Syntax;
import dev.brume.editor.ui.form.TypedField;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Each kind of custom property: what it is called, what a new one holds, and the fields that edit it. */
enum PropertyKind {
    TEXT("Text", new Property.Text("")),
    WHOLE("Whole Number", new Property.Whole(0)),
    DECIMAL("Decimal Number", new Property.Decimal(0)),
    FLAG("Yes or No", new Property.Flag(false)),
    COLOR("Colour", new Property.Color(0xffff_ffff)),
    FILE("File", new Property.File("")),
    REFERENCE("Reference", new Property.Reference("")),
    CHOICE("Enumeration Value", new Property.Choice("", "")),
    GROUP("Group", new Property.Group("", PropertySet.EMPTY)),
    SEQUENCE("List", new Property.Sequence(List.of()));

    /** A field for one part of a property. Its functions are only given properties of the right kind. */
    record Part<V>(
            String name, Field<V> field, Function<Property, V> getter, BiFunction<Property, V, Property> setter) {}

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // Every property is an immutable record.
    private final Property initial;

    PropertyKind(String title, Property initial) {
        this.title = title;
        this.initial = initial;
    }

    static PropertyKind of(Property value) {
        return Arrays.stream(values())
                .filter(kind -> kind.initial.getClass().isInstance(value))
                .findFirst()
                .orElseThrow();
    }

    String title() {
        return title;
    }

    Property initial() {
        return initial;
    }

    /** Returns new fields for a property of this kind. */
    List<Part<?>> parts() {
        return switch (this) {
            case TEXT -> whole(text(""), Property.Text.class, Property.Text::value, Property.Text::new);
            case WHOLE ->
                whole(new TypedField<>(Syntax.WHOLE), Property.Whole.class, Property.Whole::value, Property.Whole::new);
            case DECIMAL ->
                whole(
                        new TypedField<>(Syntax.NUMBERS),
                        Property.Decimal.class,
                        Property.Decimal::value,
                        Property.Decimal::new);
            case FLAG -> whole(new FlagField(""), Property.Flag.class, Property.Flag::value, Property.Flag::new);
            case COLOR -> whole(new ColorField(), Property.Color.class, Property.Color::argb, Property.Color::new);
            case FILE -> whole(text("Path"), Property.File.class, Property.File::path, Property.File::new);
            case REFERENCE ->
                whole(text("Id"), Property.Reference.class, Property.Reference::id, Property.Reference::new);
            case CHOICE ->
                List.of(
                        part(
                                " type",
                                text("Type"),
                                Property.Choice.class,
                                Property.Choice::type,
                                (choice, type) -> new Property.Choice(type, choice.value())),
                        part(
                                "",
                                text("Value"),
                                Property.Choice.class,
                                Property.Choice::value,
                                (choice, value) -> new Property.Choice(choice.type(), value)));
            case GROUP ->
                List.of(part(
                        " class",
                        text("Group's class"),
                        Property.Group.class,
                        Property.Group::type,
                        (group, type) -> new Property.Group(type, group.members())));
            case SEQUENCE -> List.of();
        };
    }

    private static TypedField<String> text(String hint) {
        return new TypedField<>(Syntax.TEXT).hint(hint);
    }

    private static <P extends Property, V> List<Part<?>> whole(
            Field<V> field, Class<P> type, Function<P, V> getter, Function<V, P> maker) {
        return List.of(part("", field, type, getter, (before, value) -> maker.apply(value)));
    }

    private static <P extends Property, V> Part<V> part(
            String name, Field<V> field, Class<P> type, Function<P, V> getter, BiFunction<P, V, P> setter) {
        return new Part<>(
                name,
                field,
                value -> getter.apply(type.cast(value)),
                (before, value) -> setter.apply(type.cast(before), value));
    }
}
