package dev.brume.formats.json;

import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;

/** Typed properties as JSON: bare values where JSON has the type, and otherwise an object whose key names it. */
public final class PropertyJson {
    private PropertyJson() {}

    /** Encodes properties as an object. */
    public static JsonFields write(PropertySet properties) {
        return JsonFields.of(properties.byName(), PropertyJson::writeOne);
    }

    /** Decodes an object of properties. */
    public static PropertySet read(JsonValue json) {
        return new PropertySet(json.asMap(PropertyJson::readOne));
    }

    /** Starts the object of something that has these properties. */
    public static JsonFields owner(PropertySet properties) {
        return new JsonFields().section("properties", write(properties));
    }

    /** Decodes the properties of an object that may have some. */
    public static PropertySet ownedBy(JsonValue owner) {
        return owner.get("properties", PropertyJson::read, PropertySet.EMPTY);
    }

    private static Object writeOne(Property property) {
        if (property instanceof Property.Text text) {
            return text.value();
        } else if (property instanceof Property.Whole whole) {
            return whole.value();
        } else if (property instanceof Property.Decimal decimal) {
            String digits = JsonOutput.oneLine(decimal.value()).json();
            return new JsonOutput.Verbatim(digits.contains(".") || digits.contains("E") ? digits : digits + ".0");
        } else if (property instanceof Property.Flag flag) {
            return flag.value();
        } else if (property instanceof Property.Color color) {
            return new JsonFields().color("color", color.argb());
        } else if (property instanceof Property.File file) {
            return new JsonFields().put("file", file.path());
        } else if (property instanceof Property.Reference reference) {
            return new JsonFields().put("reference", reference.id());
        } else if (property instanceof Property.Choice choice) {
            return new JsonFields().put("choice", choice.value()).text("type", choice.type());
        } else if (property instanceof Property.Group group) {
            return new JsonFields().put("members", write(group.members())).text("type", group.type());
        }
        return ((Property.Sequence) property)
                .items().stream().map(PropertyJson::writeOne).toList();
    }

    private static Property readOne(JsonValue json) {
        if (json.isText()) {
            return new Property.Text(json.asText());
        } else if (json.isNumber()) {
            return json.isInteger() ? new Property.Whole(json.asLong()) : new Property.Decimal(json.asNumber());
        } else if (json.isList()) {
            return new Property.Sequence(json.asList(PropertyJson::readOne));
        } else if (!json.isObject()) {
            return new Property.Flag(json.asFlag());
        } else if (json.find("color") != null) {
            return new Property.Color(json.get("color").asColor());
        } else if (json.find("file") != null) {
            return new Property.File(json.text("file"));
        } else if (json.find("reference") != null) {
            return new Property.Reference(json.text("reference"));
        } else if (json.find("choice") != null) {
            return new Property.Choice(json.text("type"), json.text("choice"));
        } else if (json.find("members") != null) {
            return new Property.Group(json.text("type"), read(json.get("members")));
        }
        throw json.error("the property \"" + json.key()
                + "\" must have one of the keys color, file, reference, choice and members");
    }
}
