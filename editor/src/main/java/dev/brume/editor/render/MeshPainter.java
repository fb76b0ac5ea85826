package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Material.AlphaMode;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.tile.Tileset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws meshes with their materials in one pass, changing GL state only where a material differs from the last. */
final class MeshPainter {
    private static final double FAINTEST_ALPHA = 1.0 / 255;

    private final GL3 gl;
    private final Program program;
    private final Textures textures;
    private final int identityBuffer;
    private List<Tileset> tilesets = List.of();
    private @Nullable Material current;
    private long triangles;
    private int drawCalls;

    /** What has been drawn. */
    record Count(long triangles, int drawCalls) {}

    MeshPainter(GL3 gl, Program program, Textures textures, int identityBuffer) {
        this.gl = gl;
        this.program = program;
        this.textures = textures;
        this.identityBuffer = identityBuffer;
    }

    Program program() {
        return program;
    }

    /** Says which textures are sheets of tiles, whose tiles must not blur into one another. */
    void useSheetsOf(List<Tileset> tilesets) {
        this.tilesets = tilesets;
        current = null;
    }

    /** Draws a mesh that is already in world space. */
    void draw(GpuMesh mesh) {
        mesh.bind(identityBuffer, 0);
        mesh.parts().forEach(part -> draw(mesh, part, 1));
    }

    /** Draws a part of the mesh that is bound. */
    void draw(GpuMesh mesh, Mesh.Part part, int instances) {
        if (!part.material().equals(current)) {
            current = part.material();
            apply(current);
        }
        program.prepare();
        mesh.draw(part, instances);
        triangles += (long) part.indexCount() / 3 * instances;
        drawCalls++;
    }

    Count count() {
        return new Count(triangles, drawCalls);
    }

    /** Draws something without adding it to the count. */
    void uncounted(Runnable drawing) {
        Count before = count();
        drawing.run();
        triangles = before.triangles();
        drawCalls = before.drawCalls();
    }

    private void apply(Material material) {
        Material.Texture texture = material.texture();
        program.set("baseColor", material.red(), material.green(), material.blue(), material.alpha());
        program.define("textured", texture != null);
        program.define("blended", material.alphaMode() == AlphaMode.BLEND);
        program.define("cutOut", material.alphaMode() != AlphaMode.OPAQUE);
        program.set("alphaCutoff", material.alphaMode() == AlphaMode.MASK ? material.alphaCutoff() : FAINTEST_ALPHA);
        if (material.doubleSided()) {
            gl.glDisable(GL3.GL_CULL_FACE);
        } else {
            gl.glEnable(GL3.GL_CULL_FACE);
        }
        program.define("sheeted", texture != null && describeSheet(texture.image()));
        if (texture != null) {
            textures.bind(texture);
        }
    }

    /** Returns whether an image is a sheet of tiles, and if so tells the shader its grid. */
    private boolean describeSheet(String image) {
        for (Tileset tileset : tilesets) {
            Tileset.Sheet sheet = tileset.sheet();
            if (sheet != null && sheet.image().path().equals(image)) {
                program.set("sheetTile", sheet.tileWidth(), sheet.tileHeight(), sheet.margin(), sheet.spacing());
                return true;
            }
        }
        return false;
    }
}
