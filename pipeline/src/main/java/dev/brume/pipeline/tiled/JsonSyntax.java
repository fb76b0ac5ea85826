package dev.brume.pipeline.tiled;

import dev.brume.formats.json.JsonInput;
import dev.brume.formats.json.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Streams TMJ, TSJ and TJ into elements. Before Tiled 1.2, tiles and properties were objects instead of lists. */
final class JsonSyntax {
    /** By the key of a list, the tag of its items. */
    private static final Map<String, String> ITEM_TAGS = Map.of(
            "tilesets", "tileset",
            "tiles", "tile",
            "objects", "object",
            "animation", "frame",
            "terrains", "terrain",
            "wangsets", "wangset",
            "wangtiles", "wangtile",
            "colors", "wangcolor",
            "cornercolors", "wangcornercolor",
            "edgecolors", "wangedgecolor");

    private JsonSyntax() {}

    /** Reads a document, which is taken to be a {@code tag} unless it says otherwise. */
    static Element read(Path file, InputStream bytes, String tag) {
        return JsonInput.read(file.toString(), bytes, in -> {
            Element root = stream(in, "", new Element(file, 1, tag));
            if (root.has("type")) {
                root.rename(root.word("type"));
            }
            return root;
        });
    }

    /** Walks through what may be large, and takes the rest whole. */
    private static Element stream(JsonInput in, String key, Element element) throws IOException {
        List<JsonValue> members = new ArrayList<>();
        in.forEachMember(key, member -> {
            switch (member) {
                case "layers" ->
                    in.forEachItem(member, item -> {
                        Element layer = stream(in, item, element.add("layer", in.line()));
                        if (layer.has("type") && !layer.word("type").equals("tilelayer")) {
                            layer.rename(layer.word("type"));
                        }
                    });
                case "chunks" -> in.forEachItem(member, item -> stream(in, item, element.add("chunk", in.line())));
                case "objects" -> in.forEachItem(member, item -> addChild(element, "object", in.value(item)));
                case "data" -> element.setData(readTiles(in));
                default -> members.add(in.value(member));
            }
        });
        fill(element, in.objectOf(members));
        return element;
    }

    private static TileData readTiles(JsonInput in) throws IOException {
        try {
            if (in.isAtList()) {
                ListedTiles listed = new ListedTiles();
                in.forEachItem("data", key -> listed.add(in.bits(key)));
                return listed;
            }
            char[] text = in.value("data").asText().toCharArray();
            PackedTiles packed = new PackedTiles();
            packed.append(text, 0, text.length);
            packed.finish();
            return packed;
        } catch (IllegalArgumentException e) {
            throw in.error(String.valueOf(e.getMessage()));
        }
    }

    private static Element addChild(Element owner, String tag, JsonValue value) {
        Element child = owner.add(tag, value.line());
        fill(child, value);
        return child;
    }

    private static void fill(Element element, JsonValue object) {
        JsonValue propertyTypes = object.find("propertytypes");
        for (JsonValue member : object.children()) {
            String key = member.key();
            if (member.isList()) {
                addList(element, member);
            } else if (member.isObject()) {
                switch (key) {
                    case "properties" -> addMembers(element, member, propertyTypes);
                    case "value" -> addMembers(element, member, null);
                    case "propertytypes", "tiles", "tileproperties", "tilepropertytypes" -> {}
                    default -> addChild(element, key, member);
                }
            } else if (!member.isNull()) {
                element.set(key, member.spelling());
            }
        }
        if (element.tag().equals("tileset")) {
            addKeyedTiles(element, object);
        }
    }

    private static void addList(Element element, JsonValue list) {
        String key = list.key();
        switch (key) {
            case "properties" -> list.children().forEach(item -> addChild(element, "property", item));
            case "value" -> list.children().forEach(item -> addItem(element, item));
            case "wangid", "terrain" -> element.set(key, String.join(",", list.asList(JsonValue::spelling)));
            case "polygon", "polyline" ->
                element.set(
                        key,
                        String.join(
                                " ",
                                list.asList(point -> point.get("x").spelling() + ","
                                        + point.get("y").spelling())));
            default -> {
                String tag = ITEM_TAGS.get(key);
                if (tag == null) {
                    element.add(key, list.line());
                } else {
                    list.children().forEach(item -> addChild(element, tag, item));
                }
            }
        }
    }

    private static void addItem(Element list, JsonValue item) {
        if (item.isObject() && item.find("type") != null) {
            addChild(list, "item", item);
        } else {
            addUntyped(list, "item", item);
        }
    }

    /** Adds properties from an object, as a class's value is. Their types are in {@code types} or nowhere. */
    private static void addMembers(Element owner, JsonValue object, @Nullable JsonValue types) {
        for (JsonValue member : object.children()) {
            Element property = addUntyped(owner, "property", member);
            property.set("name", member.key());
            if (types != null && types.find(member.key()) != null) {
                property.set("type", types.text(member.key()));
            }
        }
    }

    private static Element addUntyped(Element owner, String tag, JsonValue value) {
        Element property = owner.add(tag, value.line());
        if (value.isObject()) {
            property.set("type", "class");
            addMembers(property, value, null);
        } else if (value.isList()) {
            property.set("type", "list");
            value.children().forEach(item -> addItem(property, item));
        } else if (!value.isNull()) {
            String number = value.isInteger() ? "int" : "float";
            property.set("type", value.isText() ? "string" : value.isNumber() ? number : "bool");
            property.set("value", value.spelling());
        }
        return property;
    }

    private static void addKeyedTiles(Element tileset, JsonValue object) {
        Map<String, Element> tiles = new HashMap<>();
        for (JsonValue tile : keyed(object, "tiles")) {
            tiles.put(tile.key(), addChild(tileset, "tile", tile));
        }
        Map<String, JsonValue> types = new HashMap<>();
        keyed(object, "tilepropertytypes").forEach(each -> types.put(each.key(), each));
        for (JsonValue properties : keyed(object, "tileproperties")) {
            Element tile = tiles.computeIfAbsent(properties.key(), id -> tileset.add("tile", properties.line()));
            addMembers(tile, properties, types.get(properties.key()));
        }
        tiles.forEach((id, tile) -> tile.set("id", id));
    }

    private static List<JsonValue> keyed(JsonValue object, String key) {
        JsonValue member = object.find(key);
        return member != null && member.isObject() ? member.children() : List.of();
    }
}
