package dev.brume.editor.assets;

import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.map.MapSnapshot;
import java.awt.Dimension;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The images of a map's tilesets and image layers. */
final class MapImages {
    private MapImages() {}

    static Set<Path> files(MapSnapshot map) {
        Set<Path> files = new LinkedHashSet<>();
        var unused = changed(map, image -> {
            files.add(Path.of(image.path()));
            return image;
        });
        return files;
    }

    /** Returns the map with each image replaced by what {@code change} makes of it: the same map if none differs. */
    static MapSnapshot changed(MapSnapshot map, UnaryOperator<Image> change) {
        List<Tileset> tilesets =
                map.tilesets().stream().map(set -> set.withImages(change)).toList();
        List<Layer> layers =
                map.layers().stream().map(layer -> layer.withImages(change)).toList();
        MapSnapshot next = tilesets.equals(map.tilesets()) ? map : map.withTilesets(tilesets);
        return layers.equals(map.layers()) ? next : next.withLayers(layers);
    }

    /** Returns the map with the true sizes of some images, without which their tiles would be drawn stretched. */
    static MapSnapshot resized(MapSnapshot map, Map<Path, Dimension> sizes) {
        return changed(map, image -> {
            Dimension size = sizes.get(Path.of(image.path()));
            return size == null ? image : new Image(image.path(), size.width, size.height, image.transparent());
        });
    }
}
