package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import dev.brume.formats.mesh.Mesh;
import java.awt.Point;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** A mesh for each square of a grid, built when it is needed and dropped when it changes or has long been out of view. */
final class ChunkMeshes {
    private static final int KEPT_OUT_OF_VIEW = 256;

    private final GL3 gl;
    private final BiFunction<Integer, Integer, Mesh> source;

    /** Least recently drawn first. An empty mesh has no GL objects. */
    private final Map<Point, Optional<GpuMesh>> meshes = new LinkedHashMap<>(64, 0.75f, true);

    ChunkMeshes(GL3 gl, BiFunction<Integer, Integer, Mesh> source) {
        this.gl = gl;
        this.source = source;
    }

    boolean has(Point chunk) {
        return meshes.containsKey(chunk);
    }

    Optional<GpuMesh> get(Point chunk) {
        return meshes.computeIfAbsent(chunk, unused -> {
            Mesh mesh = source.apply(chunk.x, chunk.y);
            return mesh.triangleCount() == 0 ? Optional.empty() : Optional.of(new GpuMesh(gl, mesh));
        });
    }

    void draw(MeshPainter painter, List<Point> chunks) {
        chunks.forEach(chunk -> get(chunk).ifPresent(painter::draw));
    }

    /** Frees the meshes that were drawn longest ago, once a frame has drawn {@code inView} of them. */
    void trim(int inView) {
        Iterator<Optional<GpuMesh>> oldest = meshes.values().iterator();
        while (meshes.size() > inView + KEPT_OUT_OF_VIEW) {
            oldest.next().ifPresent(GpuMesh::dispose);
            oldest.remove();
        }
    }

    void invalidate(int chunkX, int chunkY) {
        Optional<GpuMesh> stale = meshes.remove(new Point(chunkX, chunkY));
        if (stale != null) {
            stale.ifPresent(GpuMesh::dispose);
        }
    }

    void dispose() {
        meshes.values().forEach(mesh -> mesh.ifPresent(GpuMesh::dispose));
        meshes.clear();
    }
}
