package dev.brume.pipeline.mapfile;

import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.json.JsonFields;
import dev.brume.formats.json.JsonOutput;
import dev.brume.formats.json.LayerJson;
import dev.brume.formats.json.MarkerJson;
import dev.brume.formats.json.PropertyJson;
import dev.brume.formats.json.SettingsJson;
import dev.brume.formats.json.TilesetJson;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.tile.Layer;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapSnapshot;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Writes one map. It throws {@link IllegalArgumentException} rather than finish a file that would not load. */
final class MapWriter {
    private final MapSnapshot map;
    private final AssetPaths paths;
    private final KeptKeys keptKeys;
    private final References references = new References();

    MapWriter(MapSnapshot map, AssetPaths paths) {
        this.map = map;
        this.paths = paths;
        this.keptKeys = new KeptKeys(map.unknownKeys());
    }

    void writeTo(OutputStream out) throws IOException {
        addLayers(map.layers());
        JsonFields defaults = SettingsJson.write(LevelSettings.defaultsFor(map.layout()));
        JsonFields json = PropertyJson.owner(map.properties())
                .put("format", MapFile.FORMAT)
                .put("version", MapFile.VERSION)
                .put("id", map.id())
                .put("layout", SettingsJson.write(map.layout()))
                .section("settings", SettingsJson.write(map.settings()).without(defaults))
                .section("style", SettingsJson.write(map.style()))
                .list(
                        "tilesets",
                        map.tilesets(),
                        tileset -> TilesetJson.write(references.add(tileset).withImages(paths::relative)))
                .list("layers", map.layers(), layer -> LayerJson.write(layer.withImages(paths::relative)))
                .list("models", map.models(), model -> ModelJson.write(references.add(model), paths))
                .list(
                        "markers",
                        map.markers(),
                        marker -> MarkerJson.write(references.add(marker)).onOneLine());
        keptKeys.restore(KeptKeys.ROOT, json);

        ChunkWriter heights = ChunkWriter.ofHeights(map.terrain().heights());
        Map<String, ChunkWriter> painted = new TreeMap<>();
        map.painted().forEach((name, layer) -> painted.put(name, ChunkWriter.ofPaint(layer)));
        JsonOutput.Streamed props = this::writeProps;
        json.put("heights", heights.isEmpty() ? null : heights)
                .put("tiles", grids(tileLayers()))
                .put("painted", grids(painted))
                .put("props", map.props().count() == 0 ? null : props);
        JsonOutput.write(json, out);
    }

    private void addLayers(List<Layer> layers) {
        for (Layer layer : layers) {
            references.add(layer);
            addLayers(layer.children());
        }
    }

    /** Returns the layers that have tiles. Those of a layer that is no longer in the tree went with it. */
    private Map<String, ChunkWriter> tileLayers() {
        Map<String, ChunkWriter> layers = new TreeMap<>();
        int[] chunk = new int[IntGrid.CHUNK_AREA];
        for (Layer layer : Layer.tileLayers(map.layers())) {
            IntGrid tiles = map.terrain().layer(layer.id());
            tiles.forEachChunk((x, y) -> {
                tiles.readChunk(x, y, chunk);
                for (int tile : chunk) {
                    references.checkTile(tile);
                }
            });
            layers.put(layer.id(), ChunkWriter.ofTiles(tiles));
        }
        layers.values().removeIf(ChunkWriter::isEmpty);
        return layers;
    }

    private static JsonOutput.@Nullable Streamed grids(Map<String, ChunkWriter> byName) {
        if (byName.isEmpty()) {
            return null;
        }
        return out -> {
            out.open('{');
            byName.forEach((name, grid) -> {
                out.key(name);
                grid.writeTo(out);
            });
            out.close('}');
        };
    }

    private void writeProps(JsonOutput out) {
        LongStream.Builder ids = LongStream.builder();
        out.open('[');
        map.props().forEach(prop -> {
            references.check(prop);
            ids.add(prop.id());
            JsonFields json = PropJson.write(prop);
            if (!keptKeys.isEmpty()) {
                keptKeys.restore(KeptKeys.addressOf("props", Ids.toText(prop.id())), json);
            }
            out.item(json);
        });
        out.close(']');
        References.findRepeated(ids.build().toArray()).ifPresent(id -> {
            throw new IllegalArgumentException("two props have the id " + Ids.toText(id));
        });
    }
}
