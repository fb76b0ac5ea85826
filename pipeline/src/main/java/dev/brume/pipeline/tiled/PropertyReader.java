package dev.brume.pipeline.tiled;

import dev.brume.formats.FormatException;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.pipeline.map.Ids;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads custom properties. A value that does not fit its type is kept as text, with a warning. */
final class PropertyReader {
    private final Sources sources;
    private final Numbering objects;

    /** Creates a reader whose references lead to some objects. */
    PropertyReader(Sources sources, Numbering objects) {
        this.sources = sources;
        this.objects = objects;
    }

    PropertySet of(Element owner) {
        List<Element> properties = owner.children("property");
        if (properties.isEmpty()) {
            return PropertySet.EMPTY;
        }
        Map<String, Property> byName = new HashMap<>();
        for (Element property : properties) {
            String name = property.text("name");
            if (byName.put(name, valueOrText(property, name)) != null) {
                sources.warn(property, "property \"" + name + "\" is there twice; the later one is kept");
            }
        }
        return new PropertySet(byName);
    }

    /** Returns properties with others laid over them, member by member within a class. */
    static PropertySet merged(PropertySet under, PropertySet over) {
        if (under.isEmpty() || over.isEmpty()) {
            return under.isEmpty() ? over : under;
        }
        Map<String, Property> byName = new HashMap<>(under.byName());
        over.byName().forEach((name, value) -> byName.merge(name, value, PropertyReader::merged));
        return new PropertySet(byName);
    }

    private static Property merged(Property under, Property over) {
        return under instanceof Property.Group below
                        && over instanceof Property.Group above
                        && below.type().equals(above.type())
                ? new Property.Group(above.type(), merged(below.members(), above.members()))
                : over;
    }

    private Property valueOrText(Element property, String name) {
        try {
            return value(property, name);
        } catch (FormatException | IllegalArgumentException e) {
            sources.warn(
                    property,
                    "property \"" + name + "\" is not a valid \"" + property.text("type") + "\", and is kept as text");
            return new Property.Text(property.text("value"));
        }
    }

    private Property value(Element property, String name) {
        String text = property.text("value");
        String number = text.isBlank() ? "0" : text.strip();
        String customType = property.text("propertytype");
        return switch (property.word("type")) {
            case "", "string" -> customType.isEmpty() ? new Property.Text(text) : new Property.Choice(customType, text);
            case "int" ->
                customType.isEmpty()
                        ? new Property.Whole(Long.parseLong(number))
                        : new Property.Choice(customType, number);
            case "float" -> new Property.Decimal(Double.parseDouble(number) + 0.0);
            case "bool" -> new Property.Flag(property.flag("value", false));
            case "color" -> new Property.Color(property.color("value", 0));
            case "file" -> new Property.File(sources.fromMap(property, "value"));
            case "object" -> reference(property, name);
            case "class" -> new Property.Group(customType, of(property));
            case "list" ->
                new Property.Sequence(property.children("item").stream()
                        .map(item -> valueOrText(item, name))
                        .toList());
            default -> throw property.mustBe("type", "a type of property");
        };
    }

    private Property reference(Element property, String name) {
        int id = property.integer("value", 0);
        if (id != 0 && !objects.has(id)) {
            sources.warn(property, "property \"" + name + "\" refers to object " + id + ", which is not there");
            return new Property.Reference("");
        }
        return new Property.Reference(id == 0 ? "" : Ids.toText(id));
    }
}
