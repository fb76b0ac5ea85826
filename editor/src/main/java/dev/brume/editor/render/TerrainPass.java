package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import dev.brume.formats.grid.FogLayers;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.pipeline.map.PaintedLayer;
import dev.brume.runtime.cull.VisibleChunks;
import dev.brume.runtime.terrain.TerrainChunks;
import java.util.List;

/** Draws the tiles, the bare ground between them and the painted walls, re-meshing only the chunks that changed. */
final class TerrainPass {
    private final LiveLevel level;
    private final ChunkMeshes tiles;
    private final ChunkMeshes bareGround;
    private final ChunkMeshes walls;
    private TerrainChunks meshedTerrain;
    private PaintedLayer meshedWalls;

    TerrainPass(GL3 gl, LiveLevel level) {
        this.level = level;
        meshedTerrain = level.terrainChunks();
        meshedWalls = level.map().paintedLayer(FogLayers.OPAQUE);
        tiles = new ChunkMeshes(gl, (x, y) -> level.terrainChunks().mesh(x, y));
        bareGround = new ChunkMeshes(gl, (x, y) -> level.terrainChunks().bareMesh(x, y));
        walls = new ChunkMeshes(gl, (x, y) -> WallBlocks.mesh(level.map(), level.ground(), x, y));
    }

    /** Drops the meshes that edits have outdated. */
    void catchUp() {
        level.terrainChunks().forEachChanged(meshedTerrain, (x, y) -> all().forEach(meshes -> meshes.invalidate(x, y)));
        meshedTerrain = level.terrainChunks();
        PaintedLayer painted = level.map().paintedLayer(FogLayers.OPAQUE);
        int cellsPerTile = level.map().settings().fogCellsPerTile();
        painted.forEachDifference(meshedWalls, (x, y) -> walls.invalidate(x / cellsPerTile, y / cellsPerTile));
        meshedWalls = painted;
    }

    void drawGround(MeshPainter painter, VisibleChunks chunks) {
        painter.program().setInt("surface", Surface.BARE_GROUND);
        bareGround.draw(painter, chunks);
        painter.program().setInt("surface", Surface.TILES);
        painter.useSheetsOf(level.manifest().tilesets());
        tiles.draw(painter, chunks);
        painter.useSheetsOf(List.of());
    }

    void drawWalls(MeshPainter painter, VisibleChunks chunks) {
        painter.program().setInt("surface", Surface.OBJECT);
        walls.draw(painter, chunks);
    }

    void trim(int inView) {
        all().forEach(meshes -> meshes.trim(inView));
    }

    void dispose() {
        all().forEach(ChunkMeshes::dispose);
    }

    private List<ChunkMeshes> all() {
        return List.of(tiles, bareGround, walls);
    }
}
