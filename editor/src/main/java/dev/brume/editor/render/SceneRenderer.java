package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import dev.brume.editor.view.ViewOption;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.runtime.cull.VisibleProps;
import dev.brume.runtime.mask.FogShader;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Locale;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Draws frames in one GL context. When the context goes, so does this, and the next one starts afresh. */
public final class SceneRenderer {
    private static final int SAMPLES = 4;

    /** A frame meshes chunks for no longer than this; the rest follow in the next frames. */
    private static final long MESHING_NANOS = 40_000_000;

    private static final float[] IDENTITY = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0};

    private final GL3 gl;
    private final Program lit;
    private final Program depthOnly;
    private final ShadowMap shadows;
    private final OverlayTexture overlays;
    private final int identityBuffer;
    private final String driverName;
    private final InView fromCamera = new InView();
    private final InView fromSun = new InView();
    private @Nullable GpuLevel level;
    private @Nullable FrameTarget target;
    private @Nullable Object drawn;
    private boolean complete;
    private long updateNanos;

    public SceneRenderer(GL3 gl) {
        this.gl = gl;
        driverName = gl.glGetString(GL3.GL_RENDERER);
        String vertex = Program.source("scene.vert");
        String material = Program.source("material.glsl");
        lit = new Program(gl, vertex, FogShader.GLSL + material + Program.source("scene.frag"));
        depthOnly = new Program(gl, vertex, material + Program.source("depth.frag"));
        shadows = new ShadowMap(gl);
        overlays = new OverlayTexture(gl);
        identityBuffer = GlNames.create(gl::glGenBuffers);
        gl.glBindBuffer(GL3.GL_ARRAY_BUFFER, identityBuffer);
        gl.glBufferData(GL3.GL_ARRAY_BUFFER, 4L * IDENTITY.length, FloatBuffer.wrap(IDENTITY), GL3.GL_STATIC_DRAW);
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

    /** Returns the props of the last frame. */
    public VisibleProps visibleProps() {
        return fromCamera.props;
    }

    /** Returns whether the last frame had every chunk that it wanted, so that no other need follow. */
    public boolean isComplete() {
        return complete;
    }

    /** Puts a frame in the panel, whose size in real pixels is given. */
    public void render(Frame frame, int width, int height) {
        long start = System.nanoTime();
        gl.glActiveTexture(GL3.GL_TEXTURE0);
        GpuLevel gpuLevel = levelFor(frame);
        FrameTarget frameTarget = targetFor(width, height, frame.shows(ViewOption.FINE_SHADING) ? SAMPLES : 0);
        LiveLevel live = frame.preview().level();
        boolean changed = !complete || !frame.key().equals(drawn);
        if (changed) {
            fromCamera.cull(live, frame.camera(), frame.camera().viewProjection());
            gpuLevel.terrain().catchUp();
            complete = gpuLevel.terrain().prepare(fromCamera, System.nanoTime() + MESHING_NANOS);
        }
        changed |= frame.shows(ViewOption.FOG) && gpuLevel.fog().update(fromCamera.cells());
        changed |= overlays.update(
                frame.overlays(),
                fromCamera.cells(),
                frame.camera().target(),
                live.map().settings());
        updateNanos = System.nanoTime() - start;
        if (changed) {
            draw(frame, gpuLevel, frameTarget);
            drawn = frame.key();
        }
        // The panel draws with this context too, and stays black unless its own vertex array is bound.
        gl.glBindVertexArray(gl.getContext().getDefaultVAO());
        frameTarget.present();
    }

    private GpuLevel levelFor(Frame frame) {
        if (level == null || !level.belongsTo(frame.preview())) {
            if (level != null) {
                level.dispose();
            }
            level = GpuLevel.of(gl, frame.preview());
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

    private void draw(Frame frame, GpuLevel gpuLevel, FrameTarget frameTarget) {
        LiveLevel live = frame.preview().level();
        gl.glEnable(GL3.GL_DEPTH_TEST);
        gl.glDepthFunc(GL3.GL_LEQUAL);
        boolean shadowed = frame.shows(ViewOption.FINE_SHADING) && fromCamera.showsProps();
        if (shadowed) {
            shadows.update(frame.camera(), List.of(gpuLevel, frame.revision(), frame.shown()), sunView -> {
                fromSun.cull(live, frame.camera(), sunView);
                boolean whole = gpuLevel.terrain().prepare(fromSun, System.nanoTime() + MESHING_NANOS);
                drawLevel(frame, gpuLevel, begin(depthOnly, gpuLevel, sunView), fromSun);
                complete &= whole;
                return whole;
            });
        }

        frameTarget.begin(frame.background());
        gl.glEnable(GL3.GL_BLEND);
        gl.glBlendFuncSeparate(GL3.GL_SRC_ALPHA, GL3.GL_ONE_MINUS_SRC_ALPHA, GL3.GL_ZERO, GL3.GL_ONE);
        MeshPainter painter = begin(lit, gpuLevel, frame.camera().viewProjection());
        describeScene(frame);
        gpuLevel.fog().bind(lit);
        shadows.bind(lit);
        lit.set("shadowed", shadowed);
        overlays.bind(lit, live.map().settings());
        gpuLevel.terrain().drawDistantGround(painter, fromCamera);
        drawLevel(frame, gpuLevel, painter, fromCamera);
        gpuLevel.props().drawGhosts(painter, frame.ghosts());
        frameTarget.end();
        gpuLevel.terrain().trim(fromCamera.near.size() + fromSun.near.size());

        gl.glDisable(GL3.GL_BLEND);
        gl.glDisable(GL3.GL_CULL_FACE);
        gl.glDisable(GL3.GL_DEPTH_TEST);
        gl.glUseProgram(0);
    }

    private MeshPainter begin(Program program, GpuLevel gpuLevel, Matrix4dc viewProjection) {
        program.use();
        program.set("viewProjection", viewProjection);
        return new MeshPainter(gl, program, gpuLevel.textures(), identityBuffer);
    }

    private void describeScene(Frame frame) {
        int background = frame.background();
        lit.set("sun", ShadowMap.SUN);

        lit.set("fogged", frame.shows(ViewOption.FOG));
        lit.set(
                "gridded",
                frame.shows(ViewOption.GRID)
                        && frame.preview().level().map().layout().isSquareGrid());
        lit.set("tileSize", frame.preview().level().map().settings().tileSize());
        lit.set("far", frame.camera().far());
        lit.set("background", new Vector3d(background >> 16 & 255, background >> 8 & 255, background & 255).div(255));
    }

    private static void drawLevel(Frame frame, GpuLevel gpuLevel, MeshPainter painter, InView inView) {
        gpuLevel.terrain().drawGround(painter, inView);
        if (frame.shows(ViewOption.WALLS)) {
            gpuLevel.terrain().drawWalls(painter, inView);
        }
        if (frame.shows(ViewOption.PROPS) && inView.showsProps()) {
            gpuLevel.props().draw(painter, inView.props);
        }
    }
}
