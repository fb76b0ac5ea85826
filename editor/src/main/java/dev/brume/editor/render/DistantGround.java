package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import dev.brume.editor.preview.Overview;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.bake.LiveLevel;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;

/** Draws the overview on a coarse surface, in place of the chunks that are too far away or not meshed yet. */
final class DistantGround {
    private static final int UNIT = 4;
    private static final int CHUNKS_A_REGION = 8;
    private static final int QUADS = 24;

    private final GL3 gl;
    private final LiveLevel level;
    private final Overview overview;
    private final ChunkMeshes regions;
    private final int texture;
    private boolean uploaded;

    DistantGround(GL3 gl, LiveLevel level, Overview overview) {
        this.gl = gl;
        this.level = level;
        this.overview = overview;
        regions = new ChunkMeshes(gl, this::mesh);
        texture = GlNames.create(gl::glGenTextures);
    }

    void invalidate(int chunkX, int chunkY) {
        regions.invalidate(chunkX / CHUNKS_A_REGION, chunkY / CHUNKS_A_REGION);
    }

    /** Draws the regions that hold some chunks, and then clears depth so that anything else lies over them. */
    void draw(MeshPainter painter, List<Point> chunks) {
        if (chunks.isEmpty()) {
            return;
        }
        upload();
        painter.program().setTexture("overview", UNIT, texture);
        painter.program().define("surface", Surface.DISTANT_GROUND);
        regions.draw(
                painter,
                chunks.stream()
                        .map(chunk -> new Point(chunk.x / CHUNKS_A_REGION, chunk.y / CHUNKS_A_REGION))
                        .distinct()
                        .toList());
        gl.glClear(GL3.GL_DEPTH_BUFFER_BIT);
    }

    void dispose() {
        regions.dispose();
        GlNames.delete(gl::glDeleteTextures, texture);
    }

    private void upload() {
        BufferedImage image = overview.image();
        List<Rectangle> changes = overview.takeChanges();
        gl.glBindTexture(GL3.GL_TEXTURE_2D, texture);
        if (!uploaded) {
            gl.glTexImage2D(
                    GL3.GL_TEXTURE_2D,
                    0,
                    GL3.GL_RGB8,
                    image.getWidth(),
                    image.getHeight(),
                    0,
                    GL3.GL_BGRA,
                    GL3.GL_UNSIGNED_BYTE,
                    null);
            gl.glTexParameteri(GL3.GL_TEXTURE_2D, GL3.GL_TEXTURE_MIN_FILTER, GL3.GL_LINEAR);
            gl.glTexParameteri(GL3.GL_TEXTURE_2D, GL3.GL_TEXTURE_WRAP_S, GL3.GL_CLAMP_TO_EDGE);
            gl.glTexParameteri(GL3.GL_TEXTURE_2D, GL3.GL_TEXTURE_WRAP_T, GL3.GL_CLAMP_TO_EDGE);
            changes = List.of(new Rectangle(image.getWidth(), image.getHeight()));
            uploaded = true;
        }
        IntBuffer pixels = IntBuffer.wrap(((DataBufferInt) image.getRaster().getDataBuffer()).getData());
        gl.glPixelStorei(GL3.GL_UNPACK_ROW_LENGTH, image.getWidth());
        for (Rectangle area : changes) {
            gl.glPixelStorei(GL3.GL_UNPACK_SKIP_PIXELS, area.x);
            gl.glPixelStorei(GL3.GL_UNPACK_SKIP_ROWS, area.y);
            gl.glTexSubImage2D(
                    GL3.GL_TEXTURE_2D,
                    0,
                    area.x,
                    area.y,
                    area.width,
                    area.height,
                    GL3.GL_BGRA,
                    GL3.GL_UNSIGNED_INT_8_8_8_8_REV,
                    pixels);
        }
        gl.glPixelStorei(GL3.GL_UNPACK_ROW_LENGTH, 0);
        gl.glPixelStorei(GL3.GL_UNPACK_SKIP_PIXELS, 0);
        gl.glPixelStorei(GL3.GL_UNPACK_SKIP_ROWS, 0);
    }

    private Mesh mesh(int regionX, int regionY) {
        TileLayout layout = level.map().layout();
        double tileSize = level.map().settings().tileSize();
        float[] vertices = new float[(QUADS + 1) * (QUADS + 1) * Mesh.STRIDE];
        int[] indices = new int[QUADS * QUADS * 6];
        for (int vertex = 0; vertex < (QUADS + 1) * (QUADS + 1); vertex++) {
            double x = along(regionX, vertex % (QUADS + 1), layout.width()) * layout.groundWidth() * tileSize;
            double z = along(regionY, vertex / (QUADS + 1), layout.height()) * layout.groundHeight() * tileSize;
            int at = vertex * Mesh.STRIDE;
            vertices[at + Mesh.POSITION] = (float) x;
            vertices[at + Mesh.POSITION + 1] = (float) level.ground().heightAt(x, z);
            vertices[at + Mesh.POSITION + 2] = (float) z;
            vertices[at + Mesh.NORMAL + 1] = 1;
            vertices[at + Mesh.UV] =
                    (float) (x / overview.pixelSize() / overview.image().getWidth());
            vertices[at + Mesh.UV + 1] =
                    (float) (z / overview.pixelSize() / overview.image().getHeight());
            Arrays.fill(vertices, at + Mesh.COLOR, at + Mesh.COLOR + 4, 1);
        }
        int[] corners = {0, QUADS + 2, 1, 0, QUADS + 1, QUADS + 2};
        for (int i = 0; i < indices.length; i++) {
            indices[i] = i / 6 / QUADS * (QUADS + 1) + i / 6 % QUADS + corners[i % 6];
        }
        return new Mesh(vertices, indices, List.of(new Mesh.Part(Material.PLAIN, 0, indices.length)));
    }

    /** Returns how far across the map, from 0 to 1, a line of a region's vertices is. */
    private static double along(int region, int line, int tiles) {
        int side = CHUNKS_A_REGION * IntGrid.CHUNK;
        return (region * side + Math.min(side, tiles - region * side) * (double) line / QUADS) / tiles;
    }
}
