package dev.brume.formats.level;

import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.Tileset;
import java.util.List;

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

    /** Creates a manifest of the plain style. */
    public Manifest(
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
            int switchableCount) {
        this(
                id,
                name,
                settings,
                layout,
                tilesets,
                layers,
                models,
                markers,
                properties,
                propCount,
                switchableCount,
                MapStyle.PLAIN);
    }
}
