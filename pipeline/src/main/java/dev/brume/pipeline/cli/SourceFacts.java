package dev.brume.pipeline.cli;

import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.TileRef;
import dev.brume.formats.tile.Tileset;
import dev.brume.formats.volume.Obb;
import dev.brume.formats.volume.Vec3;
import dev.brume.formats.volume.Volumes;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.pipeline.model.ModelPart;
import dev.brume.pipeline.model.ModelVariant;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Describes what goes into a bake: maps and models. */
final class SourceFacts {
    private SourceFacts() {}

    static Facts ofMap(MapSnapshot map, String name) {
        List<Layer> layers = Layer.tileLayers(map.layers());
        return ofSpace(name, map.layout(), map.settings())
                .put("tileLayers", layers.size())
                .put(
                        "tiles",
                        layers.stream()
                                .mapToLong(layer -> countTiles(map.terrain().layer(layer.id())))
                                .sum())
                .put("tilesets", map.tilesets().stream().map(Tileset::name).toList())
                .put("painted", List.copyOf(map.painted().keySet()))
                .put("models", map.models().size())
                .put("props", map.props().count())
                .put("markers", map.markers().size());
    }

    static Facts ofModel(Path file, Consumer<String> warnings) {
        ModelVariant variant = new ModelLibrary().variant(file, ModelSettings.DEFAULTS);
        variant.warnings().forEach(warnings);
        ModelPart whole = variant.parts().get(0);
        return BakedFacts.sizeOf(whole.mesh())
                .putAll(ofVolumes(whole.volumes()))
                .put("nodes", variant.model().nodeNames());
    }

    /** Returns what a map and its level have in common. */
    static Facts ofSpace(String name, TileLayout layout, LevelSettings settings) {
        return new Facts()
                .put("name", name)
                .put("width", layout.width())
                .put("height", layout.height())
                .put("orientation", layout.orientation())
                .put("fogCells", List.of(settings.cellsWide(layout), settings.cellsHigh(layout)))
                .put("cellSize", settings.cellSize());
    }

    static Facts ofVolumes(Volumes volumes) {
        Obb obb = volumes.obb();
        return new Facts()
                .put(
                        "aabb",
                        new Facts()
                                .put("min", listOf(volumes.aabb().min()))
                                .put("max", listOf(volumes.aabb().max())))
                .put(
                        "sphere",
                        new Facts()
                                .put("center", listOf(volumes.sphere().center()))
                                .put("radius", volumes.sphere().radius()))
                .put(
                        "obb",
                        new Facts()
                                .put("center", listOf(obb.center()))
                                .put("halfExtents", listOf(obb.halfExtents()))
                                .put("axes", List.of(listOf(obb.axisX()), listOf(obb.axisY()), listOf(obb.axisZ()))));
    }

    static long countTiles(IntGrid tiles) {
        int[] chunk = new int[IntGrid.CHUNK_AREA];
        long[] count = {0};
        tiles.forEachChunk((x, y) -> {
            tiles.readChunk(x, y, chunk);
            for (int tile : chunk) {
                count[0] += TileRef.number(tile) != 0 ? 1 : 0;
            }
        });
        return count[0];
    }

    private static List<Double> listOf(Vec3 vector) {
        return List.of(vector.x(), vector.y(), vector.z());
    }
}
