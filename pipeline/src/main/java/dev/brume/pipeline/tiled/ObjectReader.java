package dev.brume.pipeline.tiled;

import dev.brume.formats.level.Marker;
import dev.brume.formats.level.Marker.Point;
import dev.brume.formats.level.Marker.Shape;
import dev.brume.formats.level.MarkerStyle;
import dev.brume.formats.level.MarkerStyle.Align;
import dev.brume.formats.level.MarkerStyle.Effect;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Tile;
import dev.brume.pipeline.map.Ids;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** Turns objects into markers. An object takes what it does not say from its template, and then from its tile. */
final class ObjectReader {
    private static final Shape[] TAGGED_SHAPES = {
        Shape.POINT, Shape.ELLIPSE, Shape.CAPSULE, Shape.POLYGON, Shape.POLYLINE
    };
    private static final Effect[] FLAGGED_EFFECTS = {
        Effect.BOLD, Effect.ITALIC, Effect.UNDERLINE, Effect.STRIKEOUT, Effect.WRAP
    };
    private static final List<Align> ALIGNS = List.of(Align.START, Align.CENTER, Align.END, Align.JUSTIFY);

    private final Sources sources;
    private final Numbering ids;
    private final @Nullable Tilesets tilesets;
    private final Projection projection;
    private final PropertyReader properties;

    /** An object and its template's, which is itself when it has none. */
    private record Instance(Element own, Element inherited) {
        Element giving(String name) {
            return own.has(name) ? own : inherited;
        }

        double number(String name, double absent) {
            return giving(name).number(name, absent);
        }
    }

    /** Creates a reader. Without tilesets, as for collision shapes, no object shows a tile. */
    ObjectReader(Sources sources, Numbering ids, @Nullable Tilesets tilesets, Projection projection) {
        this.sources = sources;
        this.ids = ids;
        this.tilesets = tilesets;
        this.projection = projection;
        properties = new PropertyReader(sources, ids);
    }

    /** Reads an object on a layer whose offsets move it so far along the ground. */
    Marker read(Element object, String layer, double shiftX, double shiftZ) {
        Element template = template(object);
        Instance instance = new Instance(object, template == null ? object : template.child("object"));
        ShownTile shown = shownTile(object, template);
        Tile tile = shown == null ? Tile.PLAIN : shown.tileset().tile(shown.index());
        Element shaped = shapeOf(object) != Shape.RECTANGLE ? object : instance.inherited();
        Figure stored = figure(instance, shaped);
        Figure figure = shown == null ? stored.onGround(projection) : stored.onGround(projection, shown);
        String type = object.typeOrClass().isEmpty() ? instance.inherited().typeOrClass() : object.typeOrClass();
        PropertySet inherited = template == null
                ? tile.properties()
                : PropertyReader.merged(tile.properties(), properties.of(instance.inherited()));
        Element text = shaped.child("text");
        return new Marker(
                Ids.toText(ids.take(object)),
                instance.giving("name").text("name"),
                type.isEmpty() ? tile.type() : type,
                layer,
                figure.shape(),
                rounded(figure.at().x() + shiftX),
                rounded(figure.at().z() + shiftZ),
                rounded(figure.width()),
                rounded(figure.depth()),
                figure.rotation(),
                figure.points().stream()
                        .map(point -> new Point(rounded(point.x()), rounded(point.z())))
                        .toList(),
                shown == null ? 0 : shown.value(),
                text.text("text"),
                instance.giving("visible").flag("visible", true),
                PropertyReader.merged(inherited, properties.of(object)),
                style(text, instance.number("opacity", 1)));
    }

    private @Nullable Element template(Element object) {
        if (!object.has("template")) {
            return null;
        }
        Element template = sources.find(object.path("template"), "template");
        if (template == null) {
            sources.warn(
                    object,
                    "template " + object.path("template") + " is missing, so its objects have only their own values");
        }
        return template;
    }

    private @Nullable ShownTile shownTile(Element object, @Nullable Element template) {
        if (tilesets == null) {
            return null;
        }
        int tile = tilesets.resolve(object.gid(), object);
        if (tile == 0 && template != null) {
            tile = tilesets.resolveIn(template);
        }
        return tile == 0 ? null : tilesets.describe(tile);
    }

    private static Shape shapeOf(Element object) {
        for (Shape shape : TAGGED_SHAPES) {
            if (object.has(nameOf(shape)) && !object.word(nameOf(shape)).equals("false")) {
                return shape;
            }
        }
        return object.children("text").isEmpty() ? Shape.RECTANGLE : Shape.TEXT;
    }

    private static Figure figure(Instance instance, Element shaped) {
        Shape shape = shapeOf(shaped);
        boolean hasPoints = shape == Shape.POLYGON || shape == Shape.POLYLINE;
        boolean hasSize = !hasPoints && shape != Shape.POINT;
        return new Figure(
                shape,
                new Point(instance.own().number("x", 0), instance.own().number("y", 0)),
                hasSize ? instance.number("width", 0) : 0,
                hasSize ? instance.number("height", 0) : 0,
                instance.number("rotation", 0),
                hasPoints ? points(shaped, nameOf(shape)) : List.of());
    }

    private static List<Point> points(Element object, String name) {
        List<Point> points = new ArrayList<>();
        StringTokenizer numbers = new StringTokenizer(object.text(name), ", \t\r\n");
        if (numbers.countTokens() % 2 != 0) {
            throw object.mustBe(name, "points as x,y apart by spaces");
        }
        while (numbers.hasMoreTokens()) {
            points.add(new Point(
                    object.parseNumber(name, numbers.nextToken()), object.parseNumber(name, numbers.nextToken())));
        }
        return points;
    }

    private static MarkerStyle style(Element text, double opacity) {
        MarkerStyle plain = MarkerStyle.PLAIN;
        if (opacity == 1 && text.names().isEmpty()) {
            return plain;
        }
        Set<Effect> effects = EnumSet.noneOf(Effect.class);
        for (Effect effect : FLAGGED_EFFECTS) {
            if (text.flag(nameOf(effect), false)) {
                effects.add(effect);
            }
        }
        if (!text.flag("kerning", true)) {
            effects.add(Effect.NO_KERNING);
        }
        return new MarkerStyle(
                opacity,
                text.has("fontfamily") ? text.text("fontfamily") : plain.font(),
                text.integer("pixelsize", plain.fontSize()),
                text.color("color", plain.color()),
                ALIGNS.get(text.oneOf("halign", "left", "center", "right", "justify")),
                ALIGNS.get(text.oneOf("valign", "top", "center", "bottom")),
                effects);
    }

    private static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** Rounds to a millionth of a tile, so that saved maps stay readable. */
    private static double rounded(double length) {
        return Math.rint(length * 1e6) / 1e6 + 0.0;
    }
}
