package dev.brume.pipeline.export;

import dev.brume.formats.json.JsonFields;
import dev.brume.formats.json.MarkerJson;
import dev.brume.formats.json.PropertyJson;
import dev.brume.formats.level.Level;
import dev.brume.formats.level.Manifest;
import dev.brume.formats.level.Marker;
import dev.brume.formats.level.ModelInfo;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.prop.Props;
import dev.brume.formats.tile.Layer;
import dev.brume.runtime.terrain.Ground;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A level as a glTF scene: a node for each prop, marker and terrain chunk, under a root for each kind. */
final class LevelScene {
    private final Level level;
    private final Ground ground;
    private final GlbWriter glb;
    private final List<@Nullable Integer> meshOfModel = new ArrayList<>();

    /** The nodes that follow those of the props and the markers. */
    private final List<JsonFields> lastNodes = new ArrayList<>();

    LevelScene(Level level, Consumer<String> warnings) {
        this.level = level;
        ground = new Ground(level.terrain(), level.manifest().settings().tileSize());
        Images images = new Images(level, warnings);
        PaintedGround painted = new PaintedGround(level, images, warnings);
        glb = new GlbWriter(path -> Objects.requireNonNullElseGet(painted.png(path), () -> images.forGltf(path)));
        for (ModelInfo model : level.manifest().models()) {
            int number = meshOfModel.size();
            meshOfModel.add(glb.addMesh(model.name(), () -> level.mesh(number)));
        }
        for (int chunk = 0; chunk < painted.chunksWide() * painted.chunksHigh(); chunk++) {
            int x = chunk % painted.chunksWide();
            int y = chunk / painted.chunksWide();
            addChunk("Tiles_" + x + "_" + y, () -> painted.tiles(x, y));
            addChunk("Bare_" + x + "_" + y, () -> painted.bare(x, y));
        }
        int props = level.props().count();
        addRoot("Terrain", placedCount(), lastNodes.size());
        addRoot("Props", 0, props);
        addRoot("Markers", props, placedCount() - props);
        warnOfLosses(level.manifest().layers(), warnings);
    }

    void writeTo(OutputStream out) throws IOException {
        int count = placedCount() + lastNodes.size();
        Manifest manifest = level.manifest();
        JsonFields scene = new JsonFields()
                .put("name", manifest.name())
                .put("nodes", JsonLists.range(count - 3, 3))
                .put("extras", PropertyJson.owner(manifest.properties()).put("id", manifest.id()));
        glb.write(scene, count, this::node, out);
    }

    private int placedCount() {
        return level.props().count() + level.manifest().markers().size();
    }

    private void addChunk(String name, Supplier<Mesh> source) {
        Integer mesh = glb.addMesh(name, source);
        if (mesh != null) {
            lastNodes.add(new JsonFields().put("name", name).put("mesh", mesh));
        }
    }

    private void addRoot(String name, int firstChild, int count) {
        lastNodes.add(new JsonFields()
                .put("name", name)
                .put("children", count == 0 ? null : JsonLists.range(firstChild, count)));
    }

    private JsonFields node(int number) {
        Props props = level.props();
        if (number < props.count()) {
            JsonFields extras = LevelJson.identity(props, number);
            String model = level.manifest().models().get(props.model(number)).name();
            return Poses.of(props, number)
                    .put("name", extras.members().getOrDefault("name", model))
                    .put("mesh", meshOfModel.get(props.model(number)))
                    .put("extras", extras);
        }
        if (number < placedCount()) {
            Marker marker = level.manifest().markers().get(number - props.count());
            String unnamed = marker.type().isEmpty() ? "Marker" : marker.type();
            return Poses.of(marker, ground)
                    .put("name", marker.name().isEmpty() ? unnamed : marker.name())
                    .put("extras", MarkerJson.write(marker));
        }
        return lastNodes.get(number - placedCount());
    }

    private static void warnOfLosses(List<Layer> layers, Consumer<String> warnings) {
        for (Layer layer : layers) {
            if (!layer.style().visible()) {
                continue;
            }
            if (layer.backdrop() != null) {
                warnings.accept("the image layer \"" + layer.name() + "\" is not in the scene");
            } else if (layer.style().blend() != Layer.Blend.NORMAL) {
                warnings.accept("the layer \"" + layer.name() + "\" is painted without its blend mode");
            }
            warnOfLosses(layer.children(), warnings);
        }
    }
}
