package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import dev.brume.editor.culling.FrameStats;
import dev.brume.editor.view.ViewOption;
import dev.brume.runtime.cull.VisibleProps;
import java.awt.Rectangle;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Puts frames in the panel, redrawing only when something changed. It lasts as long as its GL context. */
public final class SceneRenderer {
    private static final int SAMPLES = 4;

    private final GL3 gl;
    private final ScenePasses passes;
    private final OverlayTexture overlays;
    private final String driverName;
    private final Visibility visibility = new Visibility();
    private @Nullable GpuLevel level;
    private @Nullable FrameTarget target;
    private @Nullable Object drawn;
    private boolean complete;
    private long updateNanos;

    public SceneRenderer(GL3 gl) {
        this.gl = gl;
        driverName = gl.glGetString(GL3.GL_RENDERER);
        overlays = new OverlayTexture(gl);
        passes = new ScenePasses(gl, overlays);
    }

    /** Returns whether a GPU does the drawing, rather than the processor. */
    public boolean hasGpu() {
        String name = driverName.toLowerCase(Locale.ROOT);
        return !name.contains("llvmpipe") && !name.contains("soft") && !name.contains("basic render");
    }

    /** Returns what OpenGL calls the device that draws. */
    public String driverName() {
        return driverName;
    }

    /** Returns how long the last frame took to cull and to bring its meshes and textures up to date. */
    public long updateNanos() {
        return updateNanos;
    }

    /** Returns the level's props in the last frame. */
    public VisibleProps visibleProps() {
        return visibility.props.ofLevel();
    }

    /** Returns whether the last frame had every chunk that it wanted, so that no other need follow. */
    public boolean isComplete() {
        return complete;
    }

    /** Puts a frame in the panel, whose size in real pixels is given. Returns its cost, or null if it was unchanged. */
    public @Nullable FrameStats render(Frame frame, int width, int height) {
        long start = System.nanoTime();
        gl.glActiveTexture(GL3.GL_TEXTURE0);
        GpuLevel gpuLevel = levelFor(frame);
        FrameTarget frameTarget = targetFor(width, height, frame.shows(ViewOption.FINE_SHADING) ? SAMPLES : 0);
        boolean changed = !complete || !frame.key().equals(drawn);
        if (changed) {
            gpuLevel.terrain().catchUp();
            complete = visibility.update(frame, gpuLevel.terrain());
        }
        Rectangle cells = visibility.cells();
        changed |= frame.shows(ViewOption.FOG) && gpuLevel.fog().update(cells);
        changed |= overlays.update(
                frame.overlays(),
                cells,
                frame.camera().target(),
                frame.preview().level().map().settings());
        updateNanos = System.nanoTime() - start;
        FrameStats stats = null;
        if (changed) {
            complete &= passes.drawShadows(frame, gpuLevel, visibility);
            MeshPainter.Count count = passes.draw(frame, gpuLevel, visibility, frameTarget);
            drawn = frame.key();
            gpuLevel.fog().endFrame();
            // The panel is about to wait for the pixels anyway.
            gl.glFinish();
            stats = new FrameStats(
                    visibility.props.count(),
                    count.triangles(),
                    count.drawCalls(),
                    visibility.cullNanos(),
                    System.nanoTime() - start);
        }
        // The panel draws with this context too, and stays black unless its own vertex array is bound.
        gl.glBindVertexArray(gl.getContext().getDefaultVAO());
        frameTarget.present();
        return stats;
    }

    private GpuLevel levelFor(Frame frame) {
        if (level == null || !level.belongsTo(frame.preview())) {
            if (level != null) {
                level.dispose();
            }
            level = GpuLevel.of(gl, frame.preview());
            drawn = null;
        }
        return level;
    }

    private FrameTarget targetFor(int width, int height, int samples) {
        if (target == null || !target.is(width, height, samples)) {
            if (target != null) {
                target.dispose();
            }
            target = new FrameTarget(gl, width, height, samples);
            drawn = null;
        }
        return target;
    }
}
