package dev.brume.editor.layer;

import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Layer;
import dev.brume.pipeline.map.Ids;
import java.util.List;

/** New layers, and copies of a layer with one part replaced. */
public final class Layers {
    private Layers() {}

    /** Returns a plain, empty layer with a new id. */
    public static Layer create(Layer.Kind kind, String name) {
        return new Layer(Ids.next(), name, "", kind, false, Layer.Style.PLAIN, null, List.of(), PropertySet.EMPTY);
    }

    public static Layer withName(Layer layer, String name) {
        return copy(layer, layer.id(), name, layer.locked(), layer.style(), layer.children());
    }

    public static Layer withLock(Layer layer, boolean locked) {
        return copy(layer, layer.id(), layer.name(), locked, layer.style(), layer.children());
    }

    public static Layer withStyle(Layer layer, Layer.Style style) {
        return copy(layer, layer.id(), layer.name(), layer.locked(), style, layer.children());
    }

    public static Layer withVisible(Layer layer, boolean visible) {
        return withLook(layer, visible, layer.style().opacity());
    }

    public static Layer withOpacity(Layer layer, double opacity) {
        return withLook(layer, layer.style().visible(), opacity);
    }

    static Layer withChildren(Layer layer, List<Layer> children) {
        return copy(layer, layer.id(), layer.name(), layer.locked(), layer.style(), children);
    }

    static Layer withId(Layer layer, String id) {
        return copy(layer, id, layer.name(), layer.locked(), layer.style(), layer.children());
    }

    private static Layer withLook(Layer layer, boolean visible, double opacity) {
        Layer.Style style = layer.style();
        return withStyle(
                layer,
                new Layer.Style(
                        visible,
                        opacity,
                        style.tint(),
                        style.offsetX(),
                        style.offsetY(),
                        style.parallaxX(),
                        style.parallaxY(),
                        style.blend(),
                        style.markerColor(),
                        style.markersByDepth()));
    }

    private static Layer copy(
            Layer layer, String id, String name, boolean locked, Layer.Style style, List<Layer> children) {
        return new Layer(
                id, name, layer.type(), layer.kind(), locked, style, layer.backdrop(), children, layer.properties());
    }
}
