package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import dev.brume.formats.mesh.Mesh;
import dev.brume.runtime.cull.VisibleChunks;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** A mesh for each terrain chunk, built when it comes into view and dropped when it changes or has long been out. */
final class ChunkMeshes {
    private static final int KEPT_OUT_OF_VIEW = 256;

    private final GL3 gl;
    private final BiFunction<Integer, Integer, Mesh> source;

    /** Least recently drawn first. An empty mesh has no GL objects. */
    private final Map<Integer, Optional<GpuMesh>> meshes = new LinkedHashMap<>(64, 0.75f, true);

    ChunkMeshes(GL3 gl, BiFunction<Integer, Integer, Mesh> source) {
        this.gl = gl;
        this.source = source;
    }

    void draw(MeshPainter painter, VisibleChunks chunks) {
        for (int i = 0; i < chunks.count(); i++) {
            int x = chunks.x(i);
            int y = chunks.y(i);
            meshes.computeIfAbsent(key(x, y), unused -> upload(source.apply(x, y)))
                    .ifPresent(painter::draw);
        }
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
        Optional<GpuMesh> stale = meshes.remove(key(chunkX, chunkY));
        if (stale != null) {
            stale.ifPresent(GpuMesh::dispose);
        }
    }

    void dispose() {
        meshes.values().forEach(mesh -> mesh.ifPresent(GpuMesh::dispose));
        meshes.clear();
    }

    private Optional<GpuMesh> upload(Mesh mesh) {
        return mesh.triangleCount() == 0 ? Optional.empty() : Optional.of(new GpuMesh(gl, mesh));
    }

    private static int key(int chunkX, int chunkY) {
        return chunkY << 16 | chunkX;
    }
}
