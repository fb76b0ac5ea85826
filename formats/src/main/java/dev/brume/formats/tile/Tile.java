package dev.brume.formats.tile;

import dev.brume.formats.level.Marker;
import dev.brume.formats.property.PropertySet;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a tileset says about one of its tiles.
 *
 * @param type the designer's class for it, or empty
 * @param sprite its own picture, in a tileset that is a collection of images
 * @param probability its weight when a brush picks tiles at random
 * @param shapes collision shapes, in pixels from the tile's top left
 */
public record Tile(
        String type,
        boolean opaque,
        boolean solid,
        boolean cover,
        @Nullable Sprite sprite,
        double probability,
        List<Frame> animation,
        List<Marker> shapes,
        PropertySet properties) {

    /** A tile about which nothing is said. */
    public static final Tile PLAIN = of("", false, false, false);

    /** One step of an animation: a tile of the same tileset, and how long it shows. */
    public record Frame(int tile, int milliseconds) {}

    /** Copies the lists. */
    public Tile {
        animation = List.copyOf(animation);
        shapes = List.copyOf(shapes);
    }

    Tile withImage(UnaryOperator<Image> change) {
        if (sprite == null) {
            return this;
        }
        Sprite changed =
                new Sprite(change.apply(sprite.image()), sprite.x(), sprite.y(), sprite.width(), sprite.height());
        return new Tile(type, opaque, solid, cover, changed, probability, animation, shapes, properties);
    }

    /** Returns a tile that only has a type and a meaning for fog. */
    public static Tile of(String type, boolean opaque, boolean solid, boolean cover) {
        return new Tile(type, opaque, solid, cover, null, 1, List.of(), List.of(), PropertySet.EMPTY);
    }
}
