package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import dev.brume.editor.preview.Preview;
import dev.brume.formats.grid.FogLayers;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.pipeline.map.PaintedLayer;
import dev.brume.runtime.terrain.TerrainChunks;
import java.awt.Point;
import java.util.ArrayList;
import java.util.List;

/** Draws the tiles, the bare ground between them and the painted walls, re-meshing only the chunks that changed. */
final class TerrainPass {
    /** A view meshes chunks for no longer than this in a frame; the rest follow in the next ones. */
    private static final long MESHING_NANOS = 40_000_000;

    private final GL3 gl;
    private final LiveLevel level;
    private final ChunkMeshes tiles;
    private final ChunkMeshes bareGround;
    private final ChunkMeshes walls;
    private final DistantGround distantGround;
    private TerrainChunks meshedTerrain;
    private PaintedLayer meshedWalls;

    TerrainPass(GL3 gl, Preview preview) {
        this.gl = gl;
        level = preview.level();
        meshedTerrain = level.terrainChunks();
        meshedWalls = level.map().paintedLayer(FogLayers.OPAQUE);
        tiles = new ChunkMeshes(gl, (x, y) -> level.terrainChunks().mesh(x, y));
        bareGround = new ChunkMeshes(gl, (x, y) -> level.terrainChunks().bareMesh(x, y));
        walls = new ChunkMeshes(gl, (x, y) -> WallBlocks.mesh(level.map(), level.ground(), x, y));
        distantGround = new DistantGround(gl, level, preview.overview());
    }

    /** Drops the meshes that edits have outdated. */
    void catchUp() {
        level.terrainChunks().forEachChanged(meshedTerrain, (x, y) -> {
            all().forEach(meshes -> meshes.invalidate(x, y));
            distantGround.invalidate(x, y);
        });
        meshedTerrain = level.terrainChunks();
        PaintedLayer painted = level.map().paintedLayer(FogLayers.OPAQUE);
        int cellsPerTile = level.map().settings().fogCellsPerTile();
        painted.forEachDifference(meshedWalls, (x, y) -> walls.invalidate(x / cellsPerTile, y / cellsPerTile));
        meshedWalls = painted;
    }

    /** Meshes near chunks until a deadline, moves those still left to the distant ones, and returns whether none was. */
    boolean prepare(ChunksInView view) {
        long deadlineNanos = System.nanoTime() + MESHING_NANOS;
        List<Point> waiting = new ArrayList<>();
        for (Point chunk : view.near) {
            if (tiles.has(chunk) || System.nanoTime() - deadlineNanos < 0) {
                all().forEach(meshes -> meshes.get(chunk));
            } else {
                waiting.add(chunk);
            }
        }
        view.postpone(waiting);
        return waiting.isEmpty();
    }

    void drawDistantGround(MeshPainter painter, ChunksInView view) {
        distantGround.draw(painter, view.distant);
    }

    void drawGround(MeshPainter painter, ChunksInView view) {
        // The shadow map has no colour, and an offset of its own.
        boolean overlapping = level.terrainChunks().hasOverhang() && !gl.glIsEnabled(GL3.GL_POLYGON_OFFSET_FILL);
        if (overlapping) {
            // Pictures that overlap in one plane would fight, so depth goes in first, pushed back, and then colour.
            gl.glEnable(GL3.GL_POLYGON_OFFSET_FILL);
            gl.glPolygonOffset(1, 4);
        }
        painter.program().define("surface", Surface.BARE_GROUND);
        bareGround.draw(painter, view.near);
        painter.program().define("surface", Surface.TILES);
        painter.useSheetsOf(level.manifest().tilesets());
        if (overlapping) {
            gl.glColorMask(false, false, false, false);
            tiles.draw(painter, view.near);
            gl.glColorMask(true, true, true, true);
            gl.glDisable(GL3.GL_POLYGON_OFFSET_FILL);
            gl.glDepthMask(false);
        }
        tiles.draw(painter, view.near);
        gl.glDepthMask(true);
        painter.useSheetsOf(List.of());
    }

    void drawWalls(MeshPainter painter, ChunksInView view) {
        painter.program().define("surface", Surface.WALLS);
        walls.draw(painter, view.near);
    }

    void trim(int inView) {
        all().forEach(meshes -> meshes.trim(inView));
    }

    void dispose() {
        all().forEach(ChunkMeshes::dispose);
        distantGround.dispose();
    }

    private List<ChunkMeshes> all() {
        return List.of(tiles, bareGround, walls);
    }
}
