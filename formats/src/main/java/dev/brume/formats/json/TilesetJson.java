package dev.brume.formats.json;

import dev.brume.formats.Limits;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Sprite;
import dev.brume.formats.tile.Tile;
import dev.brume.formats.tile.Tileset;
import dev.brume.formats.tile.TilesetStyle;
import dev.brume.formats.tile.WangSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** A tileset, with its tiles and Wang sets, as JSON. */
public final class TilesetJson {
    private static final int WANG_PLACES = 8;

    private TilesetJson() {}

    /** Encodes a tileset. */
    public static JsonFields write(Tileset tileset) {
        Tileset.Sheet sheet = tileset.sheet();
        return PropertyJson.owner(tileset.properties())
                .put("id", tileset.id())
                .text("name", tileset.name())
                .put("firstTile", tileset.firstTile())
                .put("tileCount", tileset.tileCount())
                .put("sheet", sheet == null ? null : writeSheet(sheet))
                .number("offsetX", tileset.offsetX(), 0)
                .number("offsetY", tileset.offsetY(), 0)
                .section("tiles", JsonFields.of(tileset.tiles(), TilesetJson::writeTile))
                .list("wangSets", tileset.wangSets(), TilesetJson::writeWangSet)
                .section("style", writeStyle(tileset.style()));
    }

    /** Decodes a tileset. */
    public static Tileset read(JsonValue json) {
        int tileCount = json.get("tileCount").asInt();
        return new Tileset(
                json.get("id").asText(),
                json.text("name"),
                json.get("firstTile").asInt(),
                tileCount,
                json.optional("sheet", TilesetJson::readSheet),
                json.integer("offsetX", 0),
                json.integer("offsetY", 0),
                readByIndex(json, TilesetJson::readTile),
                json.list("wangSets", TilesetJson::readWangSet),
                PropertyJson.ownedBy(json),
                json.get("style", TilesetJson::readStyle, TilesetStyle.PLAIN));
    }

    /** Decodes the member "tiles", an object whose keys are the indices of tiles. */
    private static <T> Map<Integer, T> readByIndex(JsonValue owner, Function<JsonValue, T> decoder) {
        Map<Integer, T> byIndex = new TreeMap<>();
        Map<String, JsonValue> byKey = owner.get("tiles", tiles -> tiles.asMap(tile -> tile), Map.of());
        byKey.forEach((key, tile) -> {
            if (!key.matches("0|[1-9]\\d{0,8}")) {
                throw tile.error("the key \"" + key + "\" must be the index of a tile, such as \"12\"");
            }
            byIndex.put(Integer.valueOf(key), tile.as(decoder));
        });
        return byIndex;
    }

    private static JsonFields writeSheet(Tileset.Sheet sheet) {
        return new JsonFields()
                .put("image", ImageJson.write(sheet.image()))
                .put("tileWidth", sheet.tileWidth())
                .put("tileHeight", sheet.tileHeight())
                .put("columns", sheet.columns())
                .number("margin", sheet.margin(), 0)
                .number("spacing", sheet.spacing(), 0);
    }

    private static Tileset.Sheet readSheet(JsonValue json) {
        return new Tileset.Sheet(
                json.get("image").as(ImageJson::read),
                json.get("tileWidth").asInt(),
                json.get("tileHeight").asInt(),
                json.get("columns").asInt(),
                json.integer("margin", 0),
                json.integer("spacing", 0));
    }

    private static JsonFields writeTile(Tile tile) {
        Sprite sprite = tile.sprite();
        return PropertyJson.owner(tile.properties())
                .text("type", tile.type())
                .flag("opaque", tile.opaque(), false)
                .flag("solid", tile.solid(), false)
                .flag("cover", tile.cover(), false)
                .put("sprite", sprite == null ? null : writeSprite(sprite))
                .number("probability", tile.probability(), 1)
                .list(
                        "animation",
                        tile.animation(),
                        frame -> new JsonFields().put("tile", frame.tile()).put("milliseconds", frame.milliseconds()))
                .list("shapes", tile.shapes(), MarkerJson::write);
    }

    private static Tile readTile(JsonValue json) {
        return new Tile(
                json.text("type"),
                json.flag("opaque", false),
                json.flag("solid", false),
                json.flag("cover", false),
                json.optional("sprite", TilesetJson::readSprite),
                json.number("probability", 1),
                json.list(
                        "animation",
                        frame -> new Tile.Frame(
                                frame.get("tile").asInt(),
                                frame.get("milliseconds").asInt())),
                json.list("shapes", MarkerJson::read),
                PropertyJson.ownedBy(json));
    }

    private static JsonFields writeSprite(Sprite sprite) {
        return new JsonFields()
                .put("image", ImageJson.write(sprite.image()))
                .number("x", sprite.x(), 0)
                .number("y", sprite.y(), 0)
                .number("width", sprite.width(), sprite.image().width())
                .number("height", sprite.height(), sprite.image().height());
    }

    private static Sprite readSprite(JsonValue json) {
        Image image = json.get("image").as(ImageJson::read);
        return new Sprite(
                image,
                json.integer("x", 0),
                json.integer("y", 0),
                json.integer("width", image.width()),
                json.integer("height", image.height()));
    }

    private static JsonFields writeWangSet(WangSet set) {
        return PropertyJson.owner(set.properties())
                .text("name", set.name())
                .text("type", set.type())
                .number("icon", set.icon(), -1)
                .put("kind", set.kind())
                .list("colors", set.colors(), TilesetJson::writeWangColor)
                .section("tiles", JsonFields.of(set.tiles(), places -> places));
    }

    private static WangSet readWangSet(JsonValue json) {
        List<WangSet.Color> colors = json.list("colors", TilesetJson::readWangColor);
        return new WangSet(
                json.text("name"),
                json.get("kind").asChoice(WangSet.Kind.class),
                colors,
                readByIndex(json, places -> readWangPlaces(places, colors.size())),
                PropertyJson.ownedBy(json),
                json.text("type"),
                json.integer("icon", -1));
    }

    private static List<Integer> readWangPlaces(JsonValue json, int colors) {
        List<Integer> places = json.asList(place -> Limits.checkRange("a Wang colour", place.asInt(), 0, colors));
        if (places.size() != WANG_PLACES) {
            throw json.error("Wang tile " + json.key() + " has " + places.size() + " colours, but must have 8");
        }
        return List.copyOf(places);
    }

    private static JsonFields writeWangColor(WangSet.Color color) {
        return PropertyJson.owner(color.properties())
                .text("name", color.name())
                .text("type", color.type())
                .number("icon", color.icon(), -1)
                .color("color", color.argb())
                .number("probability", color.probability(), 1);
    }

    private static WangSet.Color readWangColor(JsonValue json) {
        return new WangSet.Color(
                json.text("name"),
                json.get("color").asColor(),
                json.number("probability", 1),
                PropertyJson.ownedBy(json),
                json.text("type"),
                json.integer("icon", -1));
    }

    private static JsonFields writeStyle(TilesetStyle style) {
        return new JsonFields()
                .text("type", style.type())
                .choice("anchor", style.anchor(), TilesetStyle.Anchor.AUTOMATIC)
                .flag("scaleToGrid", style.scaleToGrid(), false)
                .flag("keepAspect", style.keepAspect(), false)
                .number("isometricWidth", style.isometricWidth(), 0)
                .number("isometricHeight", style.isometricHeight(), 0)
                .choices("transforms", style.transforms());
    }

    private static TilesetStyle readStyle(JsonValue json) {
        return new TilesetStyle(
                json.text("type"),
                json.choice("anchor", TilesetStyle.Anchor.AUTOMATIC),
                json.flag("scaleToGrid", false),
                json.flag("keepAspect", false),
                json.integer("isometricWidth", 0),
                json.integer("isometricHeight", 0),
                Set.copyOf(json.list("transforms", item -> item.asChoice(TilesetStyle.Transform.class))));
    }
}
