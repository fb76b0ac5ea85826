package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import dev.brume.editor.preview.Preview;
import dev.brume.editor.preview.Uploaded;
import dev.brume.runtime.mask.FogMask;
import dev.brume.runtime.mask.FogShader;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;

/** The runtime's fog mask as a texture, used exactly as a game would use it. */
final class FogTexture {
    private static final int UNIT = 1;

    private final GL3 gl;
    private final Preview preview;
    private final int texture;
    private final List<Uploaded> uploads = new ArrayList<>();
    private FogMask mask;

    FogTexture(GL3 gl, Preview preview) {
        this.gl = gl;
        this.preview = preview;
        mask = preview.mask();
        texture = GlNames.create(gl::glGenTextures);
        gl.glBindTexture(GL3.GL_TEXTURE_2D, texture);
        gl.glTexImage2D(
                GL3.GL_TEXTURE_2D,
                0,
                GL3.GL_R8,
                mask.width(),
                mask.height(),
                0,
                GL3.GL_RED,
                GL3.GL_UNSIGNED_BYTE,
                null);
        gl.glTexParameteri(GL3.GL_TEXTURE_2D, GL3.GL_TEXTURE_MIN_FILTER, GL3.GL_NEAREST);
        mask.invalidate();
    }

    /** Scrolls the mask over the cells in view, uploads what changed, and returns whether anything did. */
    boolean update(Rectangle cells) {
        if (!mask.equals(preview.mask())) {
            mask = preview.mask();
            mask.invalidate();
        }
        if (!cells.isEmpty()) {
            mask.show(cells.x, cells.y, cells.width, cells.height);
        }
        gl.glBindTexture(GL3.GL_TEXTURE_2D, texture);
        gl.glPixelStorei(GL3.GL_UNPACK_ALIGNMENT, 1);
        mask.flush((x, y, width, height, pixels) -> {
            gl.glTexSubImage2D(GL3.GL_TEXTURE_2D, 0, x, y, width, height, GL3.GL_RED, GL3.GL_UNSIGNED_BYTE, pixels);
            uploads.add(Uploaded.of(mask, x, y, width, height));
        });
        return !uploads.isEmpty();
    }

    /** Tells the preview what was uploaded for the frame that is being drawn. */
    void endFrame() {
        preview.noteUploads(uploads);
        uploads.clear();
    }

    void bind(Program program) {
        program.setTexture(FogShader.MASK, UNIT, texture);
        program.set(FogShader.TRANSFORM, mask.uvTransform(new float[4]));
        program.set(FogShader.BOUNDS, mask.uvBounds(new float[4]));
    }

    void dispose() {
        GlNames.delete(gl::glDeleteTextures, texture);
    }
}
