package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import dev.brume.editor.view.Camera;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The depth of the scene around the camera's target as the sun sees it. It is redrawn only when it goes stale. */
final class ShadowMap {
    /** Towards the sun, which stands low in the south-west so that relief is easy to read from the south. */
    static final Vector3dc SUN = new Vector3d(-0.56, 0.74, 0.37).normalize();

    private static final int UNIT = 2;
    private static final int SIZE = 3072;

    private final GL3 gl;
    private final int framebuffer;
    private final int texture;
    private Matrix4dc sunView = new Matrix4d();
    private double radius;
    private Object drawn = "";

    ShadowMap(GL3 gl) {
        this.gl = gl;
        texture = GlNames.create(gl::glGenTextures);
        gl.glBindTexture(GL3.GL_TEXTURE_2D, texture);
        gl.glTexImage2D(
                GL3.GL_TEXTURE_2D,
                0,
                GL3.GL_DEPTH_COMPONENT24,
                SIZE,
                SIZE,
                0,
                GL3.GL_DEPTH_COMPONENT,
                GL3.GL_FLOAT,
                null);
        gl.glTexParameteri(GL3.GL_TEXTURE_2D, GL3.GL_TEXTURE_MIN_FILTER, GL3.GL_LINEAR);
        gl.glTexParameteri(GL3.GL_TEXTURE_2D, GL3.GL_TEXTURE_COMPARE_MODE, GL3.GL_COMPARE_REF_TO_TEXTURE);
        gl.glBindTexture(GL3.GL_TEXTURE_2D, 0);
        framebuffer = GlNames.create(gl::glGenFramebuffers);
        gl.glBindFramebuffer(GL3.GL_FRAMEBUFFER, framebuffer);
        gl.glFramebufferTexture2D(GL3.GL_FRAMEBUFFER, GL3.GL_DEPTH_ATTACHMENT, GL3.GL_TEXTURE_2D, texture, 0);
        gl.glDrawBuffer(GL3.GL_NONE);
        gl.glReadBuffer(GL3.GL_NONE);
    }

    /** Has {@code casters} draw from the sun unless an equal {@code content} is there, and returns whether all is. */
    boolean update(Camera camera, Object content, Predicate<Matrix4dc> casters) {
        // The area moves in coarse steps, so that shadows do not shimmer and a small pan redraws nothing.
        double needed = 0.8 * camera.unitsPerPixel() * Math.hypot(camera.width(), camera.height());
        radius = Math.pow(1.25, Math.ceil(Math.log(needed) / Math.log(1.25)));
        Matrix4d rotation = new Matrix4d().lookAlong(new Vector3d(SUN).negate(), new Vector3d(0, 1, 0));
        double step = radius / 16;
        Vector3d centre = rotation.transformPosition(new Vector3d(camera.target()))
                .div(step)
                .round()
                .mul(step);
        sunView = new Matrix4d()
                .orthoSymmetric(2 * radius, 2 * radius, -2 * radius, 2 * radius)
                .translate(centre.negate())
                .mul(rotation);
        Object wanted = List.of(sunView, content);
        if (wanted.equals(drawn)) {
            return true;
        }

        gl.glBindFramebuffer(GL3.GL_FRAMEBUFFER, framebuffer);
        gl.glViewport(0, 0, SIZE, SIZE);
        gl.glClear(GL3.GL_DEPTH_BUFFER_BIT);
        gl.glEnable(GL3.GL_POLYGON_OFFSET_FILL);
        gl.glPolygonOffset(2, 2);
        boolean complete = casters.test(sunView);
        gl.glDisable(GL3.GL_POLYGON_OFFSET_FILL);
        drawn = complete ? wanted : "";
        return complete;
    }

    void bind(Program program) {
        program.setTexture("shadowMap", UNIT, texture);
        program.set("sunView", sunView);
        program.set("shadowTexel", 2 * radius / SIZE);
    }
}
