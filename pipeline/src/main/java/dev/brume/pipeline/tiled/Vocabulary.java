package dev.brume.pipeline.tiled;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The attributes and parts that the import keeps, or that only concern Tiled's own editing. Any other is named. */
final class Vocabulary {
    private static final String DOCUMENT = "version tiledversion type editorsettings ";
    private static final String IMAGE = "image imagewidth imageheight imageformat transparentcolor encoding ";
    private static final String LAYERS = "layer objectgroup imagelayer group ";
    private static final String LAYER = "id name class type x y width height visible locked opacity tintcolor "
            + "offsetx offsety parallaxx parallaxy mode property ";
    private static final String VALUE = "name type propertytype value property item";
    private static final String WANG_COLOR = "name class color tile probability property";
    private static final Map<String, Set<String>> KNOWN = new HashMap<>();

    static {
        know(
                "map",
                DOCUMENT + LAYERS + "class orientation renderorder compressionlevel width height tilewidth "
                        + "tileheight hexsidelength staggeraxis staggerindex skewx skewy parallaxoriginx parallaxoriginy "
                        + "backgroundcolor nextlayerid nextobjectid infinite property tileset xmlns xmlns:xsi "
                        + "xsi:schemaLocation");
        know(
                "tileset",
                DOCUMENT + IMAGE + "firstgid source name class tilewidth tileheight spacing margin tilecount "
                        + "columns objectalignment tilerendersize fillmode backgroundcolor tileoffset grid transformations "
                        + "property terrain wangset tile");
        know("template", DOCUMENT + "tileset object");
        know("tileoffset", "x y");
        know("grid", "orientation width height");
        know("transformations", "hflip vflip rotate preferuntransformed");
        know("tile", IMAGE + "id type class terrain probability x y width height property objectgroup frame");
        know("frame", "tileid duration");
        know("terrain", "name tile property");
        know("wangset", "name class type tile property wangcolor wangcornercolor wangedgecolor wangtile");
        know("wangcolor", WANG_COLOR);
        know("wangcornercolor", WANG_COLOR);
        know("wangedgecolor", WANG_COLOR);
        know("wangtile", "tileid wangid hflip vflip dflip");
        know("layer", LAYER + "encoding compression chunk startx starty");
        know("chunk", "x y width height");
        know("objectgroup", LAYER + "color draworder object");
        know("imagelayer", LAYER + IMAGE + "repeatx repeaty");
        know("group", LAYER + LAYERS);
        know(
                "object",
                "id name type class x y width height rotation opacity gid visible template property ellipse "
                        + "point capsule polygon polyline text");
        know("text", "text fontfamily pixelsize wrap color bold italic underline strikeout kerning halign valign");
        know("property", VALUE);
        know("item", VALUE);
    }

    private Vocabulary() {}

    private static void know(String tag, String names) {
        KNOWN.put(tag, Set.of(names.split(" ")));
    }

    /** Warns of all that is unknown in an element and its parts. */
    static void check(Element element, Sources sources) {
        Set<String> known = KNOWN.get(element.tag());
        if (known == null) {
            return;
        }
        for (String name : element.names()) {
            if (!known.contains(name)) {
                sources.warn(element, unknown(element, name));
            }
        }
        for (Element child : element.children()) {
            if (known.contains(child.tag())) {
                check(child, sources);
            } else {
                sources.warn(child, unknown(element, child.tag()));
            }
        }
    }

    private static String unknown(Element owner, String name) {
        return "the " + owner.tag() + "'s \"" + name + "\" is unknown, and is left out";
    }
}
