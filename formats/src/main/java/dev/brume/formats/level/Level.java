package dev.brume.formats.level;

import dev.brume.formats.FormatException;
import dev.brume.formats.Limits;
import dev.brume.formats.grid.FogFile;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.mesh.MeshFile;
import dev.brume.formats.prop.Footprint;
import dev.brume.formats.prop.Props;
import dev.brume.formats.prop.PropsFile;
import dev.brume.formats.prop.Switchables;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TerrainFile;
import dev.brume.formats.volume.Bounds;
import dev.brume.formats.volume.BoundsFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * A baked level. Loading reads only the manifest. Each part is read when it is first asked for, and then kept; so any
 * method may throw a {@link FormatException} for a file that is missing, damaged, or from another bake. Safe to share
 * between threads.
 */
public final class Level {
    private final Manifest manifest;
    private final LevelFolder folder;
    private final List<StoredFile> files;
    private final Lazy<FogLayers> fog;
    private final Lazy<Bounds> bounds;
    private final Lazy<Props> props;
    private final Lazy<Switchables> switchables;
    private final Lazy<Terrain> terrain;
    private final List<Lazy<Mesh>> meshes = new ArrayList<>();

    private Level(ManifestFile stored, LevelFolder folder) {
        this.manifest = stored.manifest();
        this.folder = folder;
        Agreement check = new Agreement(manifest);
        fog = part(stored.fog(), FogFile::read, check::fog);
        bounds = part(stored.bounds(), BoundsFile::read, check::bounds);
        props = part(stored.props(), PropsFile::read, check::props);
        Lazy<Switchables> apart = part(stored.props(), PropsFile::readSwitchables, check::switchables);
        switchables = manifest.switchableCount() == 0
                ? new Lazy<>(() -> Switchables.NONE)
                : new Lazy<>(() -> props.isLoaded() ? Switchables.of(props.get()) : apart.get());
        terrain = part(stored.terrain(), TerrainFile::read, check::terrain);
        for (StoredFile file : stored.meshes()) {
            int model = meshes.size();
            meshes.add(part(file, MeshFile::read, mesh -> withTexturePaths(check.mesh(model, mesh), file.path())));
        }
        List<StoredFile> all =
                new ArrayList<>(List.of(stored.fog(), stored.bounds(), stored.props(), stored.terrain()));
        all.addAll(stored.meshes());
        files = List.copyOf(all);
    }

    private Level(Manifest manifest, FogLayers fog, Bounds bounds, Props props, Terrain terrain, LevelSource assets) {
        this.manifest = manifest;
        this.folder = new LevelFolder(assets, "");
        this.files = List.of();
        this.fog = new Lazy<>(() -> fog);
        this.bounds = new Lazy<>(() -> bounds);
        this.props = new Lazy<>(() -> props);
        this.switchables = new Lazy<>(() -> Switchables.of(props));
        this.terrain = new Lazy<>(() -> terrain);
        for (ModelInfo model : manifest.models()) {
            meshes.add(new Lazy<>(() -> readMesh(model.mesh())));
        }
    }

    /** Opens the level whose {@code .level.json} this is, on any file system. */
    public static Level load(Path manifest) {
        Path name = manifest.getFileName();
        if (name == null || Files.isDirectory(manifest)) {
            throw new FormatException(
                    manifest.toString(), "is a folder; name the " + LevelFiles.SUFFIX + " file in it");
        }
        return load(LevelSource.folder(manifest.resolveSibling("")), name.toString());
    }

    /** Opens the level whose {@code .level.json} has this path, separated by {@code /}, in a source. */
    public static Level load(LevelSource source, String manifestPath) {
        String name = source.describe(manifestPath);
        try (InputStream in = source.open(manifestPath)) {
            return new Level(ManifestFile.read(name, in), new LevelFolder(source, manifestPath));
        } catch (IOException e) {
            throw FormatException.unreadable(name, e);
        }
    }

    /**
     * Returns a level made of parts in memory.
     *
     * @param assets opens meshes and images by their paths in the manifest
     * @throws IllegalArgumentException if a part disagrees with the manifest
     */
    public static Level of(
            Manifest manifest, FogLayers fog, Bounds bounds, Props props, Terrain terrain, LevelSource assets) {
        Agreement check = new Agreement(manifest);
        return new Level(
                manifest, check.fog(fog), check.bounds(bounds), check.props(props), check.terrain(terrain), assets);
    }

    /** Returns the settings, layout, tilesets, models, markers and properties. */
    public Manifest manifest() {
        return manifest;
    }

    /** Returns the fog layers. Their {@code opaque} and {@code solid} leave out the {@link #switchables}. */
    public FogLayers fog() {
        return fog.get();
    }

    /** Returns the volumes and the culling tree. */
    public Bounds bounds() {
        return bounds.get();
    }

    /** Returns the props. */
    public Props props() {
        return props.get();
    }

    /** Returns what {@link Props#switchables} does, without keeping every prop in memory for it. */
    public Map<Integer, Footprint> switchables() {
        return switchables.get().footprints();
    }

    /** Returns, by prop number, the {@link Props#id} of each of the {@link #switchables}, as cheaply. */
    public Map<Integer, Long> switchableIds() {
        return switchables.get().ids();
    }

    /** Returns the heights and tiles. */
    public Terrain terrain() {
        return terrain.get();
    }

    /** Returns the mesh of one of the manifest's models. The paths of its textures are for {@link #readAsset}. */
    public Mesh mesh(int model) {
        return meshes.get(Limits.checkRange("the model", model, 0, meshes.size() - 1))
                .get();
    }

    /** As {@link #mesh}, for a mesh that the manifest need not list, by its path from the manifest's folder. */
    public Mesh readMesh(String path) {
        return withTexturePaths(MeshFile.read(folder.describe(path), folder.read(path)), path);
    }

    /** Reads a file, such as a tileset's image or a texture, by its path from the manifest's folder. */
    public byte[] readAsset(String path) {
        return folder.read(path);
    }

    /** Returns the fog, bounds, props and terrain files, and then each model's mesh; none for a level in memory. */
    public List<StoredFile> files() {
        return files;
    }

    /** Loads and checks every part now, as a loading screen might, and returns this level. */
    public Level loadAll() {
        fog().names().forEach(fog()::layer);
        bounds.get();
        props.get();
        terrain.get();
        meshes.forEach(Lazy::get);
        return this;
    }

    private <T> Lazy<T> part(StoredFile file, BiFunction<String, byte[], T> reader, UnaryOperator<T> check) {
        return new Lazy<>(() -> {
            String name = folder.describe(file.path());
            T part = reader.apply(name, folder.read(file));
            try {
                return check.apply(part);
            } catch (IllegalArgumentException e) {
                throw new FormatException(name, String.valueOf(e.getMessage()), e);
            }
        });
    }

    private static Mesh withTexturePaths(Mesh mesh, String meshPath) {
        List<Mesh.Part> parts = new ArrayList<>(mesh.parts());
        parts.replaceAll(part -> {
            Material.Texture texture = part.material().texture();
            if (texture == null) {
                return part;
            }
            Material.Texture found = new Material.Texture(
                    LevelFolder.beside(meshPath, texture.image()),
                    texture.wrapU(),
                    texture.wrapV(),
                    texture.pixelated());
            return new Mesh.Part(part.material().withTexture(found), part.firstIndex(), part.indexCount());
        });
        return parts.equals(mesh.parts()) ? mesh : new Mesh(mesh.vertices(), mesh.indices(), parts);
    }
}
