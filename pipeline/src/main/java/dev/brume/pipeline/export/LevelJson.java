package dev.brume.pipeline.export;

import dev.brume.formats.json.JsonFields;
import dev.brume.formats.json.JsonOutput;
import dev.brume.formats.json.MarkerJson;
import dev.brume.formats.json.PropertyJson;
import dev.brume.formats.json.SettingsJson;
import dev.brume.formats.level.Level;
import dev.brume.formats.level.Manifest;
import dev.brume.formats.level.Marker;
import dev.brume.formats.level.ModelInfo;
import dev.brume.formats.prop.Footprint;
import dev.brume.formats.prop.Props;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.volume.Aabb;
import dev.brume.formats.volume.Obb;
import dev.brume.formats.volume.Sphere;
import dev.brume.formats.volume.Vec3;
import dev.brume.formats.volume.Volumes;
import dev.brume.pipeline.map.Ids;
import dev.brume.runtime.terrain.Ground;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToLongFunction;

/** The JSON file of an export: the level's settings, models, props and markers. */
final class LevelJson {
    private static final String FORMAT = "brume-export";
    private static final int VERSION = 1;

    private LevelJson() {}

    static JsonFields of(Level level) {
        Manifest manifest = level.manifest();
        Ground ground = new Ground(level.terrain(), manifest.settings().tileSize());
        return PropertyJson.owner(manifest.properties())
                .put("format", FORMAT)
                .put("version", VERSION)
                .put("id", manifest.id())
                .put("name", manifest.name())
                .put("layout", SettingsJson.write(manifest.layout()))
                .put("settings", SettingsJson.write(manifest.settings()))
                .section("style", SettingsJson.write(manifest.style()))
                .put("layers", manifest.layers().stream().map(LevelJson::layer).toList())
                .put("models", JsonLists.streamed(manifest.models().size(), model -> model(level, model)))
                .put("props", JsonLists.streamed(level.props().count(), prop -> prop(level, prop)))
                .put("markers", JsonLists.streamed(manifest.markers().size(), number -> {
                    Marker marker = manifest.markers().get(number);
                    return MarkerJson.write(marker).put("y", ground.heightAt(marker.x(), marker.z()));
                }));
    }

    /** Returns what a script knows a prop by. */
    static JsonFields identity(Props props, int prop) {
        Props.Label label = props.labels().getOrDefault(prop, Props.Label.NONE);
        return PropertyJson.owner(label.properties())
                .put("id", Ids.toText(props.id(prop)))
                .text("name", label.name())
                .put("model", props.model(prop))
                .flag("switchable", props.switchables().containsKey(prop), false);
    }

    private static JsonFields layer(Layer layer) {
        return PropertyJson.owner(layer.properties())
                .put("id", layer.id())
                .put("name", layer.name())
                .put("kind", layer.kind())
                .text("type", layer.type())
                .flag("visible", layer.style().visible(), true)
                .list("children", layer.children(), LevelJson::layer);
    }

    private static JsonFields model(Level level, int number) {
        ModelInfo model = level.manifest().models().get(number);
        Volumes volumes = level.bounds().models().get(number);
        Sphere sphere = volumes.sphere();
        Obb obb = volumes.obb();
        return new JsonFields()
                .put("name", model.name())
                .put("triangles", model.triangles())
                .number("drawDistance", model.drawDistance(), Double.POSITIVE_INFINITY)
                .put(
                        "aabb",
                        box(
                                JsonLists.exact(volumes.aabb().min()),
                                JsonLists.exact(volumes.aabb().max())))
                .put("sphere", centred(sphere.center()).put("radius", sphere.radius()))
                .put(
                        "obb",
                        centred(obb.center())
                                .put("halfExtents", JsonLists.exact(obb.halfExtents()))
                                .list("axes", List.of(obb.axisX(), obb.axisY(), obb.axisZ()), JsonLists::exact));
    }

    private static JsonFields prop(Level level, int prop) {
        Aabb box = level.bounds().tree().box(prop);
        JsonFields json = identity(level.props(), prop)
                .put("aabb", box(outward(box.min(), Math::floor), outward(box.max(), Math::ceil)));
        json.members().putAll(Poses.of(level.props(), prop).members());
        Footprint footprint = level.props().switchables().get(prop);
        return footprint == null
                ? json
                : json.put(
                        "footprint",
                        new JsonFields()
                                .put("opaque", cells(footprint, Footprint.Block::opaque))
                                .put("solid", cells(footprint, Footprint.Block::solid))
                                .put("walkable", cells(footprint, Footprint.Block::walkable)));
    }

    private static List<List<Integer>> cells(Footprint footprint, ToLongFunction<Footprint.Block> layer) {
        List<List<Integer>> cells = new ArrayList<>();
        for (Footprint.Block block : footprint.blocks()) {
            for (long bits = layer.applyAsLong(block); bits != 0; bits &= bits - 1) {
                int cell = Long.numberOfTrailingZeros(bits);
                cells.add(List.of(8 * block.x() + cell % 8, 8 * block.y() + cell / 8));
            }
        }
        return cells;
    }

    private static JsonFields box(Object min, Object max) {
        return new JsonFields().put("min", min).put("max", max);
    }

    private static JsonFields centred(Vec3 center) {
        return new JsonFields().put("center", JsonLists.exact(center));
    }

    private static JsonOutput.Verbatim outward(Vec3 corner, DoubleUnaryOperator rounding) {
        int steps = Poses.POSITION_STEPS;
        return JsonLists.rounded(
                steps,
                rounding.applyAsDouble(corner.x() * steps) / steps,
                rounding.applyAsDouble(corner.y() * steps) / steps,
                rounding.applyAsDouble(corner.z() * steps) / steps);
    }
}
