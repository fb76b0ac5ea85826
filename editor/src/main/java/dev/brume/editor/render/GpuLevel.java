package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import dev.brume.editor.preview.Overview;
import dev.brume.editor.preview.Preview;

/** The GL objects that belong to one bake of one map. */
record GpuLevel(Overview bake, Textures textures, TerrainPass terrain, PropPass props, FogTexture fog) {
    static GpuLevel of(GL3 gl, Preview preview) {
        return new GpuLevel(
                preview.overview(),
                new Textures(gl, preview.pictures()),
                new TerrainPass(gl, preview),
                new PropPass(gl, preview.level()),
                new FogTexture(gl, preview));
    }

    /** A preview gets a new overview whenever it is baked anew. */
    boolean belongsTo(Preview preview) {
        return bake.equals(preview.overview());
    }

    void dispose() {
        textures.dispose();
        terrain.dispose();
        props.dispose();
        fog.dispose();
    }
}
