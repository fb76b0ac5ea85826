package dev.brume.formats.tile;

import dev.brume.formats.property.PropertySet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A node of a map's tree of layers, which is drawn first to last. A tile layer's tiles are in {@link Terrain#tiles},
 * and markers and props name the object layer that they belong to.
 *
 * @param type the designer's class for it, or empty
 * @param backdrop what an image layer shows
 * @param children what a group holds
 */
public record Layer(
        String id,
        String name,
        String type,
        Kind kind,
        boolean locked,
        Style style,
        @Nullable Backdrop backdrop,
        List<Layer> children,
        PropertySet properties) {

    /** What a layer holds. */
    public enum Kind {
        TILES,
        OBJECTS,
        IMAGE,
        GROUP
    }

    /** How a layer's colours combine with those beneath it. */
    public enum Blend {
        NORMAL,
        ADD,
        MULTIPLY,
        SCREEN,
        OVERLAY,
        DARKEN,
        LIGHTEN,
        COLOR_DODGE,
        COLOR_BURN,
        HARD_LIGHT,
        SOFT_LIGHT,
        DIFFERENCE,
        EXCLUSION
    }

    /** An image, and whether it repeats along each axis. */
    public record Backdrop(Image image, boolean repeatX, boolean repeatY) {}

    /**
     * How a layer is drawn.
     *
     * @param tint an sRGB colour, as {@code 0xAARRGGBB}, that multiplies it
     * @param offsetX pixels by which it is drawn to the right
     * @param offsetY pixels by which it is drawn lower
     * @param markerColor the colour, as {@code 0xAARRGGBB}, of an object layer's outlines; 0 for the editor's own
     * @param markersByDepth whether an object layer's markers are drawn from north to south, rather than as listed
     */
    public record Style(
            boolean visible,
            double opacity,
            int tint,
            double offsetX,
            double offsetY,
            double parallaxX,
            double parallaxY,
            Blend blend,
            int markerColor,
            boolean markersByDepth) {
        /** Visible and unchanged. */
        public static final Style PLAIN = new Style(true, 1, 0xffff_ffff, 0, 0, 1, 1);

        /** Creates a style that blends normally and draws markers in the usual way. */
        public Style(
                boolean visible,
                double opacity,
                int tint,
                double offsetX,
                double offsetY,
                double parallaxX,
                double parallaxY) {
            this(visible, opacity, tint, offsetX, offsetY, parallaxX, parallaxY, Blend.NORMAL, 0, true);
        }

        /** Returns how a layer of this style looks inside a group of another. */
        public Style inside(Style group) {
            int product = 0;
            for (int shift = 0; shift < 32; shift += 8) {
                product |= (((tint >>> shift) & 255) * ((group.tint >>> shift) & 255) / 255) << shift;
            }
            return new Style(
                    visible && group.visible,
                    opacity * group.opacity,
                    product,
                    offsetX + group.offsetX,
                    offsetY + group.offsetY,
                    parallaxX * group.parallaxX,
                    parallaxY * group.parallaxY,
                    blend,
                    markerColor,
                    markersByDepth);
        }
    }

    /** Copies the list. */
    public Layer {
        children = List.copyOf(children);
    }

    /** Returns a plain tile layer. */
    public static Layer ofTiles(String id, String name) {
        return new Layer(id, name, "", Kind.TILES, false, Style.PLAIN, null, List.of(), PropertySet.EMPTY);
    }

    /** Returns this layer, and those in it, with each image replaced by what {@code change} makes of it. */
    public Layer withImages(UnaryOperator<Image> change) {
        Backdrop changed = backdrop == null
                ? null
                : new Backdrop(change.apply(backdrop.image), backdrop.repeatX, backdrop.repeatY);
        List<Layer> inside =
                children.stream().map(child -> child.withImages(change)).toList();
        return new Layer(id, name, type, kind, locked, style, changed, inside, properties);
    }

    /** Returns the tile layers of a tree in drawing order, each with the style and lock that its groups give it. */
    public static List<Layer> tileLayers(List<Layer> tree) {
        List<Layer> found = new ArrayList<>();
        for (Layer layer : tree) {
            if (layer.kind == Kind.TILES) {
                found.add(layer);
            }
            for (Layer child : tileLayers(layer.children)) {
                found.add(new Layer(
                        child.id,
                        child.name,
                        child.type,
                        child.kind,
                        child.locked || layer.locked,
                        child.style.inside(layer.style),
                        null,
                        List.of(),
                        child.properties));
            }
        }
        return found;
    }
}
