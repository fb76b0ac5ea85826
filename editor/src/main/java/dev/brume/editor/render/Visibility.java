package dev.brume.editor.render;

import dev.brume.editor.view.ViewOption;
import dev.brume.pipeline.bake.LiveLevel;
import java.awt.Rectangle;
import org.joml.Matrix4dc;

/** What a frame draws: the chunks and props of the viewport, and those of a frozen game camera. */
final class Visibility {
    final ChunksInView chunks = new ChunksInView();
    final ChunksInView insetChunks = new ChunksInView();

    /** What the game's camera keeps, or else the editor's. */
    final PropsInView props = new PropsInView();

    /** All that the editor's camera sees while the game's is frozen, to be drawn faintly. */
    final PropsInView ghosts = new PropsInView();

    private Rectangle cells = new Rectangle();
    private long cullNanos;

    /** Culls, has the chunks meshed, and returns whether there was time for them all. */
    boolean update(Frame frame, TerrainPass terrain) {
        LiveLevel level = frame.preview().level();
        Matrix4dc editorView = frame.camera().viewProjection();
        Matrix4dc frozenView = frame.frozenView();
        chunks.cull(level, frame.camera(), editorView);
        boolean complete = terrain.prepare(chunks);
        cells = chunks.cells();
        if (frozenView != null) {
            insetChunks.cull(level, frame.camera(), frozenView);
            complete &= terrain.prepare(insetChunks);
            cells = cells.union(insetChunks.cells());
        }

        props.clear();
        ghosts.clear();
        long start = System.nanoTime();
        if (frame.shows(ViewOption.PROPS) && (chunks.isDetailed() || frame.gameView() != null)) {
            props.cull(
                    frame,
                    frame.gameView() != null ? frame.gameView() : editorView,
                    frame.culling(),
                    frame.gameView() != null);
        }
        cullNanos = System.nanoTime() - start;
        if (frozenView != null && frame.culling().ghosts() && frame.shows(ViewOption.PROPS) && chunks.isDetailed()) {
            ghosts.cull(frame, editorView);
        }
        return complete;
    }

    /** Returns the fog cells that any view may show. */
    Rectangle cells() {
        return cells;
    }

    long cullNanos() {
        return cullNanos;
    }
}
