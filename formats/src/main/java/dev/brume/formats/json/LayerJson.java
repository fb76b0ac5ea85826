package dev.brume.formats.json;

import dev.brume.formats.tile.Layer;

/** A layer, and the layers in it, as JSON. */
public final class LayerJson {
    private static final Layer.Style PLAIN = Layer.Style.PLAIN;

    private LayerJson() {}

    /** Encodes a layer. */
    public static JsonFields write(Layer layer) {
        Layer.Style style = layer.style();
        JsonFields json = PropertyJson.owner(layer.properties())
                .put("id", layer.id())
                .text("name", layer.name())
                .text("type", layer.type())
                .choice("kind", layer.kind(), Layer.Kind.TILES)
                .flag("locked", layer.locked(), false)
                .flag("visible", style.visible(), PLAIN.visible())
                .number("opacity", style.opacity(), PLAIN.opacity())
                .color("tint", style.tint(), PLAIN.tint())
                .number("offsetX", style.offsetX(), PLAIN.offsetX())
                .number("offsetY", style.offsetY(), PLAIN.offsetY())
                .number("parallaxX", style.parallaxX(), PLAIN.parallaxX())
                .number("parallaxY", style.parallaxY(), PLAIN.parallaxY())
                .choice("blend", style.blend(), PLAIN.blend())
                .color("markerColor", style.markerColor(), PLAIN.markerColor())
                .flag("markersByDepth", style.markersByDepth(), PLAIN.markersByDepth())
                .list("layers", layer.children(), LayerJson::write);
        Layer.Backdrop backdrop = layer.backdrop();
        if (backdrop != null) {
            json.put(
                    "backdrop",
                    new JsonFields()
                            .put("image", ImageJson.write(backdrop.image()))
                            .flag("repeatX", backdrop.repeatX(), false)
                            .flag("repeatY", backdrop.repeatY(), false));
        }
        return json;
    }

    /** Decodes a layer. */
    public static Layer read(JsonValue json) {
        return new Layer(
                json.get("id").asText(),
                json.text("name"),
                json.text("type"),
                json.choice("kind", Layer.Kind.TILES),
                json.flag("locked", false),
                new Layer.Style(
                        json.flag("visible", PLAIN.visible()),
                        json.number("opacity", PLAIN.opacity()),
                        json.get("tint", JsonValue::asColor, PLAIN.tint()),
                        json.number("offsetX", PLAIN.offsetX()),
                        json.number("offsetY", PLAIN.offsetY()),
                        json.number("parallaxX", PLAIN.parallaxX()),
                        json.number("parallaxY", PLAIN.parallaxY()),
                        json.choice("blend", PLAIN.blend()),
                        json.get("markerColor", JsonValue::asColor, PLAIN.markerColor()),
                        json.flag("markersByDepth", PLAIN.markersByDepth())),
                json.optional("backdrop", LayerJson::readBackdrop),
                json.list("layers", LayerJson::read),
                PropertyJson.ownedBy(json));
    }

    private static Layer.Backdrop readBackdrop(JsonValue json) {
        return new Layer.Backdrop(
                json.get("image").as(ImageJson::read), json.flag("repeatX", false), json.flag("repeatY", false));
    }
}
