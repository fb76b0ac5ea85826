package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import dev.brume.editor.preview.Preview;

/** The GL objects that belong to one bake of one map. */
record GpuLevel(Textures textures, TerrainPass terrain, PropPass props, FogTexture fog) {
    static GpuLevel of(GL3 gl, Preview preview) {
        return new GpuLevel(
                new Textures(gl, preview.pictures()),
                new TerrainPass(gl, preview),
                new PropPass(gl, preview.level()),
                new FogTexture(gl, preview.mask()));
    }

    /** A preview gets a new mask whenever it is baked anew. */
    boolean belongsTo(Preview preview) {
        return fog.shows(preview.mask());
    }

    void dispose() {
        textures.dispose();
        terrain.dispose();
        props.dispose();
        fog.dispose();
    }
}
