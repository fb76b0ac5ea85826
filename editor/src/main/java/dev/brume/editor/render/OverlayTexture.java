package dev.brume.editor.render;

import com.jogamp.opengl.GL3;
import dev.brume.editor.view.CellOverlay;
import dev.brume.formats.level.LevelSettings;
import java.awt.Rectangle;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3dc;

/** The overlays of the cells in view, in a texture with wrap-around. Only squares that changed are uploaded. */
final class OverlayTexture {
    private static final int UNIT = 3;
    private static final int SIDE = CellOverlay.SIDE;
    private static final int SQUARES = 64;

    private final GL3 gl;
    private final int texture;
    private final long[] fingerprints = new long[SQUARES * SQUARES];
    private final int[] cells = new int[SIDE * SIDE];
    private Rectangle shown = new Rectangle();

    OverlayTexture(GL3 gl) {
        this.gl = gl;
        texture = GlNames.create(gl::glGenTextures);
        gl.glBindTexture(GL3.GL_TEXTURE_2D, texture);
        gl.glTexImage2D(
                GL3.GL_TEXTURE_2D,
                0,
                GL3.GL_RGBA8,
                SQUARES * SIDE,
                SQUARES * SIDE,
                0,
                GL3.GL_BGRA,
                GL3.GL_UNSIGNED_BYTE,
                null);
        gl.glTexParameteri(GL3.GL_TEXTURE_2D, GL3.GL_TEXTURE_MIN_FILTER, GL3.GL_NEAREST);
    }

    /** Covers as much of {@code inView}, in cells, as fits around a target, and returns whether anything changed. */
    boolean update(List<CellOverlay> overlays, Rectangle inView, Vector3dc target, LevelSettings settings) {
        double squareSize = SIDE * settings.cellSize();
        Rectangle before = shown;
        shown = overlays.isEmpty()
                ? new Rectangle()
                : window(inView, (int) (target.x() / squareSize), (int) (target.z() / squareSize));
        boolean changed = !shown.equals(before);
        gl.glBindTexture(GL3.GL_TEXTURE_2D, texture);
        for (int y = shown.y; y < shown.y + shown.height; y++) {
            for (int x = shown.x; x < shown.x + shown.width; x++) {
                changed |= refresh(overlays, x, y);
            }
        }
        return changed;
    }

    void bind(Program program, LevelSettings settings) {
        program.setTexture("overlay", UNIT, texture);
        program.define("overlays", !shown.isEmpty());
        program.set("cellSize", settings.cellSize());
        program.set(
                "overlayBounds",
                shown.x * SIDE,
                shown.y * SIDE,
                (shown.x + shown.width) * SIDE,
                (shown.y + shown.height) * SIDE);
    }

    private static Rectangle window(Rectangle inView, int centreX, int centreY) {
        Rectangle squares = new Rectangle(
                inView.x / SIDE, inView.y / SIDE, (inView.width + SIDE - 1) / SIDE, (inView.height + SIDE - 1) / SIDE);
        int width = Math.min(SQUARES, squares.width);
        int height = Math.min(SQUARES, squares.height);
        return new Rectangle(
                Math.max(squares.x, Math.min(squares.x + squares.width - width, centreX - width / 2)),
                Math.max(squares.y, Math.min(squares.y + squares.height - height, centreY - height / 2)),
                width,
                height);
    }

    private boolean refresh(List<CellOverlay> overlays, int x, int y) {
        long fingerprint = CellOverlay.mix(x + 1L, y);
        for (CellOverlay overlay : overlays) {
            fingerprint = CellOverlay.mix(fingerprint, overlay.fingerprint(x, y));
        }
        int slot = y % SQUARES * SQUARES + x % SQUARES;
        if (fingerprints[slot] == fingerprint) {
            return false;
        }
        fingerprints[slot] = fingerprint;
        Arrays.fill(cells, 0);
        overlays.forEach(overlay -> overlay.paint(x, y, cells));
        gl.glTexSubImage2D(
                GL3.GL_TEXTURE_2D,
                0,
                x % SQUARES * SIDE,
                y % SQUARES * SIDE,
                SIDE,
                SIDE,
                GL3.GL_BGRA,
                GL3.GL_UNSIGNED_INT_8_8_8_8_REV,
                IntBuffer.wrap(cells));
        return true;
    }
}
