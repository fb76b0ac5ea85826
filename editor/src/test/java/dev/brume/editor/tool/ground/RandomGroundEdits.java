package dev.brume.editor.tool.ground;

import dev.brume.editor.layer.LayerContents;
import dev.brume.editor.layer.LayerTree;
import dev.brume.editor.layer.Layers;
import dev.brume.editor.map.Anchor;
import dev.brume.editor.map.FogPaint;
import dev.brume.editor.map.Resize;
import dev.brume.editor.map.SettingsChange;
import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Tool;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.tile.Layer;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.List;
import java.util.Random;

/** Random edits of the ground, the layers and the whole map, for property tests. Each makes at most one undo step. */
public final class RandomGroundEdits {
    private RandomGroundEdits() {}

    /** Makes one edit of any of the kinds below. */
    public static void any(Desk desk, Random random) {
        switch (random.nextInt(8)) {
            case 0 -> desk.workspace.document().apply("Change the map", map -> wholeMap(map, random));
            case 1 -> desk.workspace.document().apply("Change a fog layer", map -> fogLayers(map, random));
            case 2, 3 -> desk.workspace.document().apply("Change a layer", map -> layers(map, random));
            default -> shape(desk, random);
        }
    }

    /** Drags the ground brush or the ramp tool, with random settings, over and beside the map. */
    public static void shape(Desk desk, Random random) {
        Tool tool = new RampTool(desk.workspace);
        if (random.nextInt(4) > 0) {
            GroundBrush brush = new GroundBrush(desk.workspace);
            brush.setMode(pick(List.of(GroundBrush.Mode.values()), random));
            tool = brush;
        }
        for (Option option : tool.options()) {
            if (option instanceof Option.Amount amount) {
                amount.set(Math.rint(random.nextDouble(amount.min(), amount.max() == 64 ? 9 : amount.max())));
            } else if (option instanceof Option.Switch toggle) {
                toggle.set(random.nextBoolean());
            }
        }
        MapSnapshot map = desk.map();
        double[] path = new double[2 * (2 + random.nextInt(2))];
        for (int i = 0; i < path.length; i++) {
            int tiles = i % 2 == 0 ? map.layout().width() : map.layout().height();
            path[i] = random.nextDouble(-2, tiles + 2) * map.settings().tileSize();
        }
        desk.drag(tool, path);
    }

    /** Returns a map with another size, tile size or number of fog cells. */
    public static MapSnapshot wholeMap(MapSnapshot map, Random random) {
        if (random.nextBoolean()) {
            return new Resize(
                            map,
                            24 + random.nextInt(40),
                            24 + random.nextInt(40),
                            pick(List.of(Anchor.values()), random))
                    .apply();
        }
        LevelSettings old = map.settings();
        return SettingsChange.apply(
                map,
                new LevelSettings(
                        pick(List.of(0.5, 1.0, 2.0), random),
                        1 << random.nextInt(3),
                        old.tierHeight(),
                        old.eyeHeight(),
                        old.stepHeight(),
                        old.wallTiers(),
                        old.maxSlope()));
    }

    /** Returns a map with a layer added, copied, deleted, moved or changed. */
    public static MapSnapshot layers(MapSnapshot map, Random random) {
        List<String> ids = LayerTree.all(map.layers()).map(Layer::id).toList();
        if (ids.isEmpty() || random.nextInt(4) == 0) {
            Layer.Kind kind = pick(List.of(Layer.Kind.TILES, Layer.Kind.OBJECTS, Layer.Kind.GROUP), random);
            return LayerTree.add(map, Layers.create(kind, "Layer"), null);
        }
        String id = pick(ids, random);
        double opacity = random.nextInt(101) / 100.0;
        return switch (random.nextInt(7)) {
            case 0 -> LayerContents.delete(map, id);
            case 1 -> LayerContents.duplicate(map, id, Ids.next());
            case 2 -> LayerTree.change(map, id, layer -> Layers.withOpacity(Layers.withName(layer, "Named"), opacity));
            case 3 ->
                LayerTree.change(
                        map, id, layer -> Layers.withVisible(Layers.withLock(layer, opacity < 0.2), opacity < 0.8));
            default ->
                LayerTree.move(
                        map,
                        id,
                        new LayerTree.Place(pick(ids, random), pick(List.of(LayerTree.Side.values()), random)));
        };
    }

    /** Returns a map with an area added, renamed or deleted, or with a layer's paint removed. */
    public static MapSnapshot fogLayers(MapSnapshot map, Random random) {
        String unused = FogLayers.AREA_PREFIX + Long.toHexString(random.nextLong());
        List<String> areas = FogPaint.areas(map);
        return switch (random.nextInt(areas.isEmpty() ? 2 : 4)) {
            case 0 -> FogPaint.addArea(map, unused);
            case 1 -> FogPaint.removeAll(map, pick(FogPaint.STANDARD, random));
            case 2 -> FogPaint.renameArea(map, pick(areas, random), unused);
            default -> FogPaint.delete(map, pick(areas, random));
        };
    }

    private static <T> T pick(List<T> values, Random random) {
        return values.get(random.nextInt(values.size()));
    }
}
