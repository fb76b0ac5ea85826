package dev.brume.pipeline.bake;

import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.Level;
import dev.brume.formats.level.Manifest;
import dev.brume.formats.level.ModelInfo;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.prop.Footprint;
import dev.brume.formats.tile.Terrain;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.runtime.cull.Culler;
import dev.brume.runtime.cull.TerrainCuller;
import dev.brume.runtime.fog.FogOfWar;
import dev.brume.runtime.terrain.Ground;
import dev.brume.runtime.terrain.TerrainChunks;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The runtime's fog and cullers, kept in step with a map while it is edited, so that an editor only has to draw. One
 * thread at a time may use it. After a {@link LevelPatch#restart} the fog, the cullers and model numbers are all new.
 */
public final class LiveLevel {
    private final LiveBake bake;
    private final int teams;
    private FogOfWar fog;
    private Culler culler;
    private TerrainCuller terrainCuller;
    private PropHandles handles;

    /** Bakes all of a map, with fog for a number of teams. */
    public LiveLevel(MapSnapshot map, ModelLibrary library, int teams) {
        this.bake = new LiveBake(map, library);
        this.teams = teams;
        start();
    }

    /** Follows the map to {@code next}, and returns what changed. Viewers see it after {@link FogOfWar#update}. */
    public LevelPatch update(MapSnapshot next) {
        return apply(bake.update(next));
    }

    /** See {@link LiveBake#reload}. */
    public LevelPatch reload(Set<Path> models, Map<Path, byte[]> images) {
        return apply(bake.reload(models, images));
    }

    private LevelPatch apply(LevelPatch patch) {
        if (patch.restart()) {
            start();
            return patch;
        }
        patch.fogBlocks().forEach(block -> fog.replaceBlock(block.layer(), block.x(), block.y(), block.cells()));
        applyFootprints(patch);
        addNewModels();
        for (Prop prop : patch.removed()) {
            for (int handle : handles.remove(prop.id())) {
                culler.remove(handle);
            }
        }
        for (BakedProp prop : patch.added()) {
            handles.add(culler.add(prop.model(), prop.transform(), 0, prop.box(), 0), prop.source());
        }
        float[] box = new float[BakedProp.BOX_FLOATS];
        for (LevelPatch.TerrainChunk chunk : patch.terrainChunks()) {
            terrainChunks().box(chunk.x(), chunk.y(), box, 0);
            terrainCuller.setBox(chunk.x(), chunk.y(), box, 0);
        }
        return patch;
    }

    /** Returns what a prop would be in the level, without adding it. Its models join the manifest's. */
    public List<BakedProp> preview(Prop prop) {
        List<BakedProp> pieces = bake.preview(prop);
        addNewModels();
        return pieces;
    }

    /** Returns the map that was last baked. */
    public MapSnapshot map() {
        return bake.map();
    }

    /** Returns the fog, in which a switchable prop's footprint has the prop's id. */
    public FogOfWar fog() {
        return fog;
    }

    /** Returns the culler of props. The caller may hide props and rebuild its tree. */
    public Culler culler() {
        return culler;
    }

    /** Returns the culler of terrain chunks. */
    public TerrainCuller terrainCuller() {
        return terrainCuller;
    }

    /** See {@link LiveBake#manifest}. */
    public Manifest manifest() {
        return bake.manifest();
    }

    /** See {@link LiveBake#bakedFog}. */
    public FogLayers bakedFog() {
        return bake.bakedFog();
    }

    /** Returns the tiles and heights. */
    public Terrain terrain() {
        return map().terrain();
    }

    /** Returns the terrain's meshes and boxes, whose texture paths are ready for {@link #readAsset}. */
    public TerrainChunks terrainChunks() {
        return bake.terrainChunks();
    }

    /** Returns the terrain's surface. */
    public Ground ground() {
        return terrainChunks().ground();
    }

    /** See {@link LiveBake#mesh}. */
    public Mesh mesh(int model) {
        return bake.mesh(model);
    }

    /** See {@link LiveBake#readAsset}. */
    public byte[] readAsset(String path) {
        return bake.readAsset(path);
    }

    /** See {@link LiveBake#warnings}. */
    public List<String> warnings() {
        return bake.warnings();
    }

    /**
     * Returns the map's prop that a handle of the culler stands for.
     *
     * @throws IllegalArgumentException if it stands for none
     */
    public Prop prop(int handle) {
        return handles.prop(handle);
    }

    /** Returns the culler's handles for a map's prop: two for a frame and its door, and none for an unknown id. */
    public int[] handles(long propId) {
        return handles.of(propId);
    }

    private void start() {
        Level level = bake.level();
        fog = new FogOfWar(level, teams);
        culler = new Culler(level);
        terrainCuller = new TerrainCuller(level);
        handles = new PropHandles(bake.sources());
    }

    private void addNewModels() {
        List<ModelInfo> models = manifest().models();
        for (int model = culler.modelCount(); model < models.size(); model++) {
            culler.addModel(bake.volumes(model), models.get(model).drawDistance());
        }
    }

    /** A footprint is replaced rather than removed and added, so that an open door stays open when it is moved. */
    private void applyFootprints(LevelPatch patch) {
        Map<Long, Footprint> footprints = new HashMap<>();
        for (BakedProp prop : patch.added()) {
            if (prop.switchable()) {
                footprints.put(prop.source().id(), prop.footprint());
            }
        }
        for (Prop prop : patch.removed()) {
            if (!footprints.containsKey(prop.id())) {
                fog.removeFootprint(prop.id());
            }
        }
        footprints.forEach(fog::setFootprint);
    }
}
