package dev.brume.pipeline.bake;

import dev.brume.formats.FormatException;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.Level;
import dev.brume.formats.level.Manifest;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.volume.Volumes;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.runtime.terrain.TerrainChunks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Keeps a map baked while it is edited, with the code of the full {@link Bake}. An update costs in proportion to what
 * the two snapshots do not share. A model or an image that cannot be read is a placeholder and a warning, so that the
 * map still opens. One thread at a time may use it.
 */
public final class LiveBake {
    private final ModelLibrary library;
    private final Map<Integer, Mesh> meshes = new HashMap<>();
    private MapSnapshot map;
    private LevelBaker baker;
    private LevelBaker.Result first;
    private SwitchableIndex switchables;
    private TerrainChunks terrain;
    private int propCount;
    private int switchableCount;

    /** Bakes all of a map. */
    public LiveBake(MapSnapshot map, ModelLibrary library) {
        this.library = library;
        start(map);
    }

    /** Returns the level as it was first baked, or as it was at the last {@link LevelPatch#restart}. */
    public Level level() {
        return first.level();
    }

    /** Bakes what differs in {@code next}, which may be any map, and returns what that changed in the level. */
    public LevelPatch update(MapSnapshot next) {
        if (!next.layout().equals(map.layout()) || !next.settings().equals(map.settings())) {
            start(next);
            return LevelPatch.RESTART;
        }
        return rebake(next, baker.props().changedModels(next.models()));
    }

    /**
     * Bakes again what uses some files, and returns what that changed in the level.
     *
     * @param models files that the library has forgotten or adopted
     * @param images what image files now hold; no bytes for one that is to be looked for again
     */
    public LevelPatch reload(Set<Path> models, Map<Path, byte[]> images) {
        baker.images().reload(images);
        return rebake(
                map,
                map.models().stream()
                        .filter(model -> models.contains(model.file()))
                        .map(MapModel::id)
                        .collect(Collectors.toSet()));
    }

    private LevelPatch rebake(MapSnapshot next, Set<String> changedModels) {
        PropChanges changes = PropChanges.between(map, next, changedModels);
        // Baking is pure, so baking a prop again as it was tells which cells it had.
        baker.props().bake(changes.removed(), terrain.ground(), this::takeAway);
        baker.props().forget(changedModels);
        baker.props().useModels(next.models());
        List<LevelPatch.TerrainChunk> chunks = updateTerrain(next);
        map = next;

        List<BakedProp> added = new ArrayList<>();
        baker.props().bake(changes.added(), terrain.ground(), added::add);
        propCount += added.size();
        added.stream()
                .filter(prop -> !prop.switchable())
                .forEach(prop -> baker.fog().add(prop.footprint()));
        List<LevelPatch.FogBlock> blocks = new ArrayList<>();
        List<Prop> overruled = List.copyOf(switchables.refresh(baker.fog().update(next, blocks::add)));
        for (BakedProp prop : added) {
            if (prop.switchable()) {
                switchables.add(prop.source(), prop.footprint());
                switchableCount++;
            }
        }

        List<Prop> removed = new ArrayList<>(changes.removed());
        removed.addAll(overruled);
        baker.props().bake(overruled, terrain.ground(), added::add);
        added.replaceAll(
                prop -> prop.switchable() ? prop.withFootprint(baker.fog().overruled(prop.footprint())) : prop);
        return new LevelPatch(false, blocks, removed, added, chunks);
    }

    /** Returns what a prop would be in the level, without adding it. Its models join the manifest's. */
    public List<BakedProp> preview(Prop prop) {
        List<BakedProp> pieces = new ArrayList<>();
        baker.props().bake(List.of(prop), terrain.ground(), pieces::add);
        return pieces;
    }

    /** Returns the map that was last baked. */
    public MapSnapshot map() {
        return map;
    }

    /** Returns the manifest as it is now. Its models keep their numbers, and may include ones no longer in use. */
    public Manifest manifest() {
        return baker.manifest(map, propCount, switchableCount);
    }

    /** Returns a copy of the fog's layers as an export would store them now, without the switchable props. */
    public FogLayers bakedFog() {
        return baker.fog().layers();
    }

    /** Returns the terrain as it is now. */
    public TerrainChunks terrainChunks() {
        return terrain;
    }

    /** Returns the volumes of a model of the manifest. */
    public Volumes volumes(int model) {
        return baker.models().volumes(model);
    }

    /** Returns the mesh of a model of the manifest, whose texture paths are ready for {@link #readAsset}. */
    public Mesh mesh(int model) {
        return meshes.computeIfAbsent(
                model,
                unused -> level().readMesh(baker.models().infos().get(model).mesh()));
    }

    /**
     * Returns the bytes of an image or another asset, by the path that the manifest or a mesh gives.
     *
     * @throws FormatException if there is no such asset
     */
    public byte[] readAsset(String path) {
        return level().readAsset(path);
    }

    /** Returns what is wrong with the map's images and models, one line each. */
    public List<String> warnings() {
        return baker.warnings();
    }

    /** Returns those of the {@link #warnings} that are about the images of tilesets and layers. */
    public List<String> imageWarnings() {
        return baker.images().warnings();
    }

    /** Returns, by prop number in {@link #level}, the map's prop that it came from. */
    public List<Prop> sources() {
        return first.sources();
    }

    private void start(MapSnapshot next) {
        map = next;
        meshes.clear();
        baker = LevelBaker.of(next, "preview", 0, library, true);
        List<BakedProp> pending = new ArrayList<>();
        first = baker.bakeAll(next, pending::add);
        switchables = new SwitchableIndex(baker.fog());
        for (BakedProp prop : pending) {
            switchables.add(prop.source(), prop.footprint());
        }
        terrain = baker.terrainChunks(next);
        propCount = first.sources().size();
        switchableCount = pending.size();
    }

    private void takeAway(BakedProp prop) {
        propCount--;
        if (prop.switchable()) {
            switchables.remove(prop.source(), prop.footprint());
            switchableCount--;
        } else {
            baker.fog().remove(prop.footprint());
        }
    }

    private List<LevelPatch.TerrainChunk> updateTerrain(MapSnapshot next) {
        baker.images().update(next);
        TerrainChunks before = terrain;
        terrain = baker.terrainChunks(next);
        List<LevelPatch.TerrainChunk> chunks = new ArrayList<>();
        terrain.forEachChanged(before, (x, y) -> chunks.add(new LevelPatch.TerrainChunk(x, y)));
        return chunks;
    }
}
