package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import dev.brume.editor.view.Camera;
import java.awt.geom.Rectangle2D;

/** Where the scene is drawn, with or without multisampling. It keeps the last picture, so a repaint need not redraw. */
final class FrameTarget {
    private final GL3 gl;
    private final int width;
    private final int height;
    private final int samples;
    private final int[] framebuffers = new int[2];
    private final int[] renderbuffers = new int[3];

    FrameTarget(GL3 gl, int width, int height, int samples) {
        this.gl = gl;
        this.width = width;
        this.height = height;
        this.samples = samples;
        gl.glGenFramebuffers(framebuffers.length, framebuffers, 0);
        gl.glGenRenderbuffers(renderbuffers.length, renderbuffers, 0);
        attach(0, 0, samples, GL3.GL_RGBA8, GL3.GL_COLOR_ATTACHMENT0);
        attach(0, 1, samples, GL3.GL_DEPTH_COMPONENT24, GL3.GL_DEPTH_ATTACHMENT);
        if (samples > 0) {
            attach(1, 2, 0, GL3.GL_RGBA8, GL3.GL_COLOR_ATTACHMENT0);
        }
    }

    boolean is(int width, int height, int samples) {
        return this.width == width && this.height == height && this.samples == samples;
    }

    /** Directs drawing here, and clears to an sRGB colour. */
    void begin(int rgb) {
        gl.glBindFramebuffer(GL3.GL_FRAMEBUFFER, framebuffers[0]);
        gl.glViewport(0, 0, width, height);
        gl.glClearColor((rgb >> 16 & 255) / 255f, (rgb >> 8 & 255) / 255f, (rgb & 255) / 255f, 1);
        gl.glClear(GL3.GL_COLOR_BUFFER_BIT | GL3.GL_DEPTH_BUFFER_BIT);
    }

    /** Confines drawing to a rectangle of the viewport, and clears it. */
    void beginInset(Rectangle2D inset, Camera camera) {
        double scale = (double) width / camera.width();
        int left = (int) (inset.getX() * scale);
        int bottom = height - (int) (inset.getMaxY() * scale);
        gl.glViewport(left, bottom, (int) (inset.getWidth() * scale), (int) (inset.getHeight() * scale));
        gl.glScissor(left, bottom, (int) (inset.getWidth() * scale), (int) (inset.getHeight() * scale));
        gl.glEnable(GL3.GL_SCISSOR_TEST);
        gl.glClear(GL3.GL_COLOR_BUFFER_BIT | GL3.GL_DEPTH_BUFFER_BIT);
    }

    /** Resolves the samples. That needs equal formats, which the panel's own buffer does not promise. */
    void end() {
        gl.glDisable(GL3.GL_SCISSOR_TEST);
        if (samples > 0) {
            blit(framebuffers[0], framebuffers[1]);
        }
    }

    /** Copies the last picture to the panel. */
    void present() {
        blit(framebuffers[samples > 0 ? 1 : 0], gl.getDefaultDrawFramebuffer());
        gl.glBindFramebuffer(GL3.GL_FRAMEBUFFER, gl.getDefaultDrawFramebuffer());
        gl.glViewport(0, 0, width, height);
    }

    void dispose() {
        GlNames.delete(gl::glDeleteFramebuffers, framebuffers);
        GlNames.delete(gl::glDeleteRenderbuffers, renderbuffers);
    }

    private void blit(int from, int to) {
        gl.glBindFramebuffer(GL3.GL_READ_FRAMEBUFFER, from);
        gl.glBindFramebuffer(GL3.GL_DRAW_FRAMEBUFFER, to);
        gl.glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL3.GL_COLOR_BUFFER_BIT, GL3.GL_NEAREST);
    }

    private void attach(int framebuffer, int renderbuffer, int sampleCount, int format, int attachment) {
        gl.glBindFramebuffer(GL3.GL_FRAMEBUFFER, framebuffers[framebuffer]);
        gl.glBindRenderbuffer(GL3.GL_RENDERBUFFER, renderbuffers[renderbuffer]);
        gl.glRenderbufferStorageMultisample(GL3.GL_RENDERBUFFER, sampleCount, format, width, height);
        gl.glFramebufferRenderbuffer(GL3.GL_FRAMEBUFFER, attachment, GL3.GL_RENDERBUFFER, renderbuffers[renderbuffer]);
    }
}
