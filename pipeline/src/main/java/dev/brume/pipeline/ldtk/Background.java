package dev.brume.pipeline.ldtk;

import dev.brume.formats.json.JsonValue;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Layer;
import java.nio.file.Path;
import java.util.List;

/** A level's background image, as an image layer. */
final class Background {
    private Background() {}

    /** Returns that layer, or none. */
    static List<Layer> layersOf(JsonValue level, Definitions definitions, Losses losses) {
        Path file = level.optional("bgRelPath", definitions::resolve);
        if (file == null) {
            return List.of();
        }
        JsonValue place = level.find("__bgPos");
        if (place == null) {
            losses.add(level.get("bgRelPath"), "the background image is left out, since LDtk gave it no place");
            return List.of();
        }
        List<JsonValue> corner = LdtkJson.pair(place.get("topLeftPx"));
        List<JsonValue> scale = LdtkJson.pair(place.get("scale"));
        List<Double> crop = place.get("cropRect").asList(JsonValue::asNumber);
        if (crop.size() != 4) {
            throw place.get("cropRect").mustBe("a list of four numbers");
        }
        if (scale.get(0).asNumber() != 1 || scale.get(1).asNumber() != 1 || crop.get(0) != 0 || crop.get(1) != 0) {
            losses.add(
                    place,
                    "the background image is shown whole and unscaled; its layer's properties say how LDtk fitted it");
        }
        Image image = new Image(
                file.toAbsolutePath().normalize().toString(),
                uncropped(crop.get(0), crop.get(2), level.number("bgPivotX", 0)),
                uncropped(crop.get(1), crop.get(3), level.number("bgPivotY", 0)),
                null);
        boolean repeats = level.text("bgPos").equals("Repeat");
        return List.of(new Layer(
                "background",
                "Background image",
                "",
                Layer.Kind.IMAGE,
                false,
                new Layer.Style(
                        true,
                        1,
                        Layer.Style.PLAIN.tint(),
                        corner.get(0).asNumber(),
                        corner.get(1).asNumber(),
                        1,
                        1),
                new Layer.Backdrop(image, repeats, repeats),
                List.of(),
                PropertySet.EMPTY
                        .with(
                                "ldtk.scale",
                                numbers(scale.stream().map(JsonValue::asNumber).toList()))
                        .with("ldtk.crop", numbers(crop))));
    }

    /** The pivot is the share of what was cut off that lies before the crop. */
    private static int uncropped(double start, double length, double pivot) {
        return (int) Math.max(1, Math.min(65_536, Math.rint(length + (pivot > 0 ? start / pivot : 0))));
    }

    private static Property numbers(List<Double> values) {
        return new Property.Sequence(
                values.stream().<Property>map(Property.Decimal::new).toList());
    }
}
