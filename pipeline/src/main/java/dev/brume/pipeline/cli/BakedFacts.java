package dev.brume.pipeline.cli;

import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.Level;
import dev.brume.formats.level.Manifest;
import dev.brume.formats.level.ModelInfo;
import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.prop.Props;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.volume.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Describes what comes out of a bake. */
final class BakedFacts {
    private BakedFacts() {}

    /** Loads every part and mesh of a level, and the images that they draw, so that a damaged one is an error. */
    static Facts of(Level level) {
        Manifest manifest = level.manifest();
        int[] uses = new int[level.bounds().models().size()];
        Props props = level.props();
        for (int prop = 0; prop < props.count(); prop++) {
            uses[props.model(prop)]++;
        }
        List<Facts> models = new ArrayList<>();
        for (ModelInfo info : manifest.models()) {
            texturesOf(level.mesh(models.size())).forEach(level::readAsset);
            models.add(new Facts()
                    .put("name", info.name())
                    .put("props", uses[models.size()])
                    .put("triangles", info.triangles()));
        }
        UnaryOperator<Image> check = image -> {
            level.readAsset(image.path());
            return image;
        };
        manifest.tilesets().forEach(tileset -> tileset.withImages(check));
        manifest.layers().forEach(layer -> layer.withImages(check));
        return SourceFacts.ofSpace(manifest.name(), manifest.layout(), manifest.settings())
                .put("id", manifest.id())
                .put("tileLayers", Layer.tileLayers(manifest.layers()).size())
                .put("tiles", countTiles(level.terrain()))
                .put("fogLayers", layersOf(level.fog()))
                .put("models", models)
                .put("props", props.count())
                .put("switchable", props.switchables().size())
                .put("markers", manifest.markers().size());
    }

    static Facts of(FogLayers fog) {
        return new Facts().put("width", fog.width()).put("height", fog.height()).put("fogLayers", layersOf(fog));
    }

    static Facts of(Bounds bounds) {
        return new Facts()
                .put("props", bounds.tree().count())
                .put("terrainChunks", bounds.terrainChunkCount())
                .put(
                        "models",
                        bounds.models().stream().map(SourceFacts::ofVolumes).toList());
    }

    static Facts of(Props props) {
        long models =
                IntStream.range(0, props.count()).map(props::model).distinct().count();
        return new Facts()
                .put("props", props.count())
                .put("models", models)
                .put("labelled", props.labels().size())
                .put("switchable", props.switchables().size());
    }

    static Facts of(Terrain terrain) {
        IntGrid heights = terrain.heights();
        IntGrid.Range range = heights.range(0, 0, heights.width(), heights.height());
        return new Facts()
                .put("width", heights.width() - 1)
                .put("height", heights.height() - 1)
                .put("tileLayers", terrain.tiles().size())
                .put("tiles", countTiles(terrain))
                .put("lowest", (double) range.least() / Terrain.STEPS_PER_UNIT)
                .put("highest", (double) range.greatest() / Terrain.STEPS_PER_UNIT);
    }

    static Facts of(Mesh mesh) {
        return sizeOf(mesh).put("textures", texturesOf(mesh));
    }

    static Facts sizeOf(Mesh mesh) {
        return new Facts()
                .put("triangles", mesh.triangleCount())
                .put("vertices", mesh.vertexCount())
                .put("materials", mesh.parts().size());
    }

    private static List<String> texturesOf(Mesh mesh) {
        return mesh.parts().stream()
                .map(part -> part.material().texture())
                .filter(Objects::nonNull)
                .map(Material.Texture::image)
                .distinct()
                .toList();
    }

    private static long countTiles(Terrain terrain) {
        return terrain.tiles().values().stream()
                .mapToLong(SourceFacts::countTiles)
                .sum();
    }

    private static List<Facts> layersOf(FogLayers fog) {
        return fog.names().stream()
                .map(name -> new Facts()
                        .put("name", name)
                        .put("cells", fog.layer(name).count()))
                .toList();
    }
}
