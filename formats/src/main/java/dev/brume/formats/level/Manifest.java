package dev.brume.formats.level;

import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Sprite;
import dev.brume.formats.tile.Tile;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.Tileset;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * What is known of a level before any of its parts is loaded. Paths are relative to the manifest's folder.
 *
 * @param id the map's id, which stays the same from bake to bake
 * @param switchableCount how many of the props can be switched off
 */
public record Manifest(
        String id,
        String name,
        LevelSettings settings,
        TileLayout layout,
        List<Tileset> tilesets,
        List<Layer> layers,
        List<ModelInfo> models,
        List<Marker> markers,
        PropertySet properties,
        int propCount,
        int switchableCount,
        MapStyle style) {

    /** Copies the lists. */
    public Manifest {
        tilesets = List.copyOf(tilesets);
        layers = List.copyOf(layers);
        models = List.copyOf(models);
        markers = List.copyOf(markers);
    }

    /**
     * Returns the first marker with this name.
     *
     * @throws IllegalArgumentException if there is none
     */
    public Marker marker(String name) {
        return markers.stream()
                .filter(marker -> marker.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no marker is named \"" + name + "\""));
    }

    /** Returns the colour, as {@code 0xRRGGBB}, that is to be drawn as nothing in a tileset's image, if it has one. */
    public OptionalInt transparentColor(String imagePath) {
        return tilesets.stream()
                .flatMap(Manifest::images)
                .filter(image -> image.path().equals(imagePath))
                .map(Image::transparent)
                .filter(Objects::nonNull)
                .mapToInt(Integer::intValue)
                .findFirst();
    }

    private static Stream<Image> images(Tileset tileset) {
        Tileset.Sheet sheet = tileset.sheet();
        return sheet != null
                ? Stream.of(sheet.image())
                : tileset.tiles().values().stream()
                        .map(Tile::sprite)
                        .filter(Objects::nonNull)
                        .map(Sprite::image);
    }
}
