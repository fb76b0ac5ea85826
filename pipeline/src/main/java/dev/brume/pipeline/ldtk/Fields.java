package dev.brume.pipeline.ldtk;

import dev.brume.formats.json.JsonValue;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.pipeline.map.Ids;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Turns the fields of a level or an entity into properties. A field with no value is no property. */
final class Fields {
    private static final String ARRAY = "Array<";

    private final int unit;
    private final String levelId;
    private final Set<String> propIids;
    private final Losses losses;

    /** The grid that a field's points count in, in pixels. */
    private record Grid(int size, double left, double top) {}

    Fields(int unit, String levelId, Set<String> propIids, Losses losses) {
        this.unit = unit;
        this.levelId = levelId;
        this.propIids = propIids;
        this.losses = losses;
    }

    /** Returns the fields of {@code owner}, whose points count cells of {@code grid} pixels from an offset. */
    Map<String, Property> of(JsonValue owner, int grid, double offsetX, double offsetY) {
        Map<String, Property> properties = new TreeMap<>();
        for (JsonValue field : owner.list("fieldInstances", each -> each)) {
            JsonValue value = field.find("__value");
            if (value != null) {
                properties.put(
                        field.get("__identifier").asText(),
                        convert(field.get("__type").asText(), value, new Grid(grid, offsetX, offsetY)));
            }
        }
        return properties;
    }

    /** Returns an object of texts and whole numbers as a group. */
    static Property.Group group(String type, JsonValue object) {
        return new Property.Group(
                type,
                new PropertySet(object.asMap(member ->
                        member.isText() ? new Property.Text(member.asText()) : new Property.Whole(member.asLong()))));
    }

    private Property convert(String type, JsonValue value, Grid grid) {
        if (type.startsWith(ARRAY) && type.endsWith(">")) {
            String itemType = type.substring(ARRAY.length(), type.length() - 1);
            // An empty item keeps its place in the list.
            return new Property.Sequence(
                    value.asList(item -> LdtkProject.textOf(item).equals("null")
                            ? new Property.Group("", PropertySet.EMPTY)
                            : convert(itemType, item, grid)));
        }
        if (type.contains("Enum.")) {
            return new Property.Choice(type.substring(type.indexOf('.') + 1), value.asText());
        }
        return switch (type) {
            case "Int" -> new Property.Whole(value.asLong());
            case "Float" -> new Property.Decimal(value.asNumber());
            case "Bool" -> new Property.Flag(value.asFlag());
            case "String", "Multilines" -> new Property.Text(value.asText());
            case "Color" -> new Property.Color(value.asColor());
            case "FilePath" -> new Property.File(value.asText());
            case "Tile" -> group(type, value);
            case "Point" -> point(value, grid);
            case "EntityRef" -> reference(value);
            default -> {
                losses.add(value, "a field of the unknown type " + type + " is kept as text");
                yield new Property.Text(value.isText() ? value.asText() : LdtkProject.textOf(value));
            }
        };
    }

    private Property point(JsonValue cell, Grid grid) {
        double x = ((cell.get("cx").asInt() + 0.5) * grid.size() + grid.left()) / unit;
        double z = ((cell.get("cy").asInt() + 0.5) * grid.size() + grid.top()) / unit;
        return new Property.Group(
                "Point",
                group("", cell).members().with("x", new Property.Decimal(x)).with("z", new Property.Decimal(z)));
    }

    private Property reference(JsonValue target) {
        String id = target.get("entityIid").asText();
        if (!target.text("levelIid").equals(levelId)) {
            return group("EntityRef", target);
        }
        return new Property.Reference(propIids.contains(id) ? Ids.toText(Ids.hash(id)) : id);
    }
}
