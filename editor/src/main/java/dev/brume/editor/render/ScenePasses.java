package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import dev.brume.editor.view.Screens;
import dev.brume.editor.view.ViewOption;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.runtime.mask.FogShader;
import java.nio.FloatBuffer;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Draws a frame's shadows, its scene and its inset, in order. */
final class ScenePasses {
    private static final float[] IDENTITY = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0};

    private final GL3 gl;
    private final Program lit;
    private final Program depthOnly;
    private final ShadowMap shadows;
    private final OverlayTexture overlays;
    private final int identityBuffer;
    private final ChunksInView sunChunks = new ChunksInView();
    private final PropsInView sunProps = new PropsInView();

    ScenePasses(GL3 gl, OverlayTexture overlays) {
        this.gl = gl;
        this.overlays = overlays;
        String vertex = Program.source("scene.vert");
        String material = Program.source("material.glsl");
        lit = new Program(gl, vertex, FogShader.GLSL + material + Program.source("scene.frag"));
        depthOnly = new Program(gl, vertex, material + Program.source("depth.frag"));
        shadows = new ShadowMap(gl);
        identityBuffer = GlNames.create(gl::glGenBuffers);
        gl.glBindBuffer(GL3.GL_ARRAY_BUFFER, identityBuffer);
        gl.glBufferData(GL3.GL_ARRAY_BUFFER, 4L * IDENTITY.length, FloatBuffer.wrap(IDENTITY), GL3.GL_STATIC_DRAW);
    }

    /** Brings the shadows up to date, and returns whether every chunk that casts one was meshed in time. */
    boolean drawShadows(Frame frame, GpuLevel level, Visibility visibility) {
        return !isShadowed(frame, visibility)
                || shadows.update(frame.camera(), frame.contentKey(), sunView -> {
                    sunChunks.cull(frame.preview().level(), frame.camera(), sunView);
                    boolean complete = level.terrain().prepare(sunChunks);
                    MeshPainter painter = begin(depthOnly, level, sunView);
                    if (frame.shows(ViewOption.PROPS)) {
                        sunProps.cull(frame, sunView);
                    }
                    level.props().draw(painter, sunProps, () -> drawTerrain(frame, level, painter, sunChunks));
                    sunProps.clear();
                    return complete;
                });
    }

    /** Draws the scene, and returns what its props took. */
    MeshPainter.Count draw(Frame frame, GpuLevel level, Visibility visibility, FrameTarget target) {
        target.begin(frame.background());
        gl.glEnable(GL3.GL_BLEND);
        gl.glBlendFuncSeparate(GL3.GL_SRC_ALPHA, GL3.GL_ONE_MINUS_SRC_ALPHA, GL3.GL_ZERO, GL3.GL_ONE);
        MeshPainter painter = begin(lit, level, frame.camera().viewProjection());
        describeScene(frame, level, isShadowed(frame, visibility));
        drawView(frame, level, painter, visibility.chunks, visibility.props);
        MeshPainter.Count count = painter.count();
        level.props().drawCulled(painter, visibility.ghosts);
        level.props().drawGhosts(painter, frame.ghosts());

        Matrix4dc frozenView = frame.frozenView();
        if (frozenView != null) {
            target.beginInset(
                    Screens.inset(
                            frame.camera(),
                            frame.preview().level().map().style().camera()),
                    frame.camera());
            lit.set("far", Float.MAX_VALUE);
            drawView(frame, level, begin(lit, level, frozenView), visibility.insetChunks, visibility.props);
        }
        target.end();
        level.terrain()
                .trim(visibility.chunks.near.size() + visibility.insetChunks.near.size() + sunChunks.near.size());

        gl.glDisable(GL3.GL_BLEND);
        gl.glDisable(GL3.GL_CULL_FACE);
        gl.glDisable(GL3.GL_DEPTH_TEST);
        gl.glUseProgram(0);
        return count;
    }

    private MeshPainter begin(Program program, GpuLevel level, Matrix4dc viewProjection) {
        gl.glEnable(GL3.GL_DEPTH_TEST);
        gl.glDepthFunc(GL3.GL_LEQUAL);
        program.begin();
        program.set("viewProjection", viewProjection);
        return new MeshPainter(gl, program, level.textures(), identityBuffer);
    }

    private void describeScene(Frame frame, GpuLevel level, boolean shadowed) {
        MapSnapshot map = frame.preview().level().map();
        int background = frame.background();
        level.fog().bind(lit);
        shadows.bind(lit);
        overlays.bind(lit, map.settings());
        lit.set("sun", ShadowMap.SUN);
        lit.define("shadowed", shadowed);
        lit.define("fogged", frame.shows(ViewOption.FOG));
        lit.define("gridded", frame.shows(ViewOption.GRID) && map.layout().isSquareGrid());
        lit.set("tileSize", map.settings().tileSize());
        // The game's far plane cuts sharply; only the editor's fades.
        lit.set("far", frame.camera().lens() == null ? frame.camera().far() : Float.MAX_VALUE);
        lit.set("background", new Vector3d(background >> 16 & 255, background >> 8 & 255, background & 255).div(255));
    }

    private static boolean isShadowed(Frame frame, Visibility visibility) {
        return frame.shows(ViewOption.FINE_SHADING) && visibility.chunks.isDetailed();
    }

    private static void drawView(
            Frame frame, GpuLevel level, MeshPainter painter, ChunksInView chunks, PropsInView props) {
        painter.uncounted(() -> level.terrain().drawDistantGround(painter, chunks));
        level.props().draw(painter, props, () -> drawTerrain(frame, level, painter, chunks));
    }

    private static void drawTerrain(Frame frame, GpuLevel level, MeshPainter painter, ChunksInView chunks) {
        level.terrain().drawGround(painter, chunks);
        if (frame.shows(ViewOption.WALLS)) {
            level.terrain().drawWalls(painter, chunks);
        }
    }
}
