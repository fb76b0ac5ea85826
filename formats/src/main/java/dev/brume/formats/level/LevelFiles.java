package dev.brume.formats.level;

import dev.brume.formats.grid.FogFile;
import dev.brume.formats.prop.PropsFile;
import dev.brume.formats.tile.TerrainFile;
import dev.brume.formats.volume.BoundsFile;
import java.util.LinkedHashMap;
import java.util.Map;

/** Turns a level into the files that {@link Level#load} reads. */
public final class LevelFiles {
    /** What a manifest's name ends with. */
    public static final String SUFFIX = ".level.json";

    private LevelFiles() {}

    /**
     * Returns the bytes of each file by its name, with the manifest last: write them in that order. Assets are not
     * among them, but the manifest records each mesh as {@link Level#readAsset} gives it.
     *
     * @param compress whether to compress fog and terrain; the other parts never are
     */
    public static Map<String, byte[]> encode(Level level, boolean compress) {
        Manifest manifest = level.manifest();
        String name = manifest.name();
        if (name.contains("/") || name.contains("\\")) {
            throw new IllegalArgumentException("the level's name \"" + name + "\" must not have a slash in it");
        }
        // Terrain can be the largest array, so it goes first, before the other parts split up the free heap.
        byte[] terrain = TerrainFile.write(level.terrain(), compress);
        Map<String, byte[]> files = new LinkedHashMap<>();
        ManifestFile stored = new ManifestFile(
                manifest,
                add(files, name + FogFile.SUFFIX, FogFile.write(level.fog(), compress)),
                add(files, name + ".bounds", BoundsFile.write(level.bounds())),
                add(files, name + PropsFile.SUFFIX, PropsFile.write(level.props())),
                add(files, name + TerrainFile.SUFFIX, terrain),
                manifest.models().stream()
                        .map(model -> StoredFile.of(model.mesh(), level.readAsset(model.mesh())))
                        .toList());
        files.put(name + SUFFIX, stored.toBytes());
        return files;
    }

    private static StoredFile add(Map<String, byte[]> files, String name, byte[] bytes) {
        files.put(name, bytes);
        return StoredFile.of(name, bytes);
    }
}
