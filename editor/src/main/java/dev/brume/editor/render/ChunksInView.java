package dev.brume.editor.render;

import dev.brume.editor.view.Camera;
import dev.brume.formats.grid.IntGrid;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.runtime.cull.Depth;
import dev.brume.runtime.cull.Frustum;
import dev.brume.runtime.cull.VisibleChunks;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4dc;

/** The terrain chunks that the runtime's culler leaves for one view, sorted into near and distant. */
final class ChunksInView {
    /** Bounds the meshes that a frame needs, however large the map. */
    private static final int MAX_NEAR_CHUNKS = 300;

    /** Below this many pixels a tile, the overview shows as much as tiles and props would. */
    private static final double LEAST_PIXELS_A_TILE = 1.2;

    /** Nearest to the camera's target first. */
    final List<Point> near = new ArrayList<>();

    final List<Point> distant = new ArrayList<>();

    private final VisibleChunks chunks = new VisibleChunks();
    private final Frustum frustum = new Frustum();
    private boolean detailed;
    private Rectangle cells = new Rectangle();

    void cull(LiveLevel level, Camera camera, Matrix4dc viewProjection) {
        frustum.set(viewProjection.get(new double[16]), Depth.MINUS_ONE_TO_ONE);
        level.terrainCuller().cull(frustum, chunks);
        near.clear();
        distant.clear();
        Rectangle bounds = new Rectangle(0, 0, -1, -1);
        for (int i = 0; i < chunks.count(); i++) {
            distant.add(new Point(chunks.x(i), chunks.y(i)));
            bounds.add(new Rectangle(chunks.x(i), chunks.y(i), 1, 1));
        }
        cells = cellsUnder(level, bounds);
        double tileSize = level.map().settings().tileSize();
        detailed = chunks.count() <= MAX_NEAR_CHUNKS || tileSize / camera.unitsPerPixel() >= LEAST_PIXELS_A_TILE;
        if (detailed) {
            double chunkSize = IntGrid.CHUNK * tileSize;
            distant.sort(Comparator.comparingDouble(chunk -> chunk.distanceSq(
                    camera.target().x() / chunkSize - 0.5, camera.target().z() / chunkSize - 0.5)));
            List<Point> nearest = distant.subList(0, Math.min(MAX_NEAR_CHUNKS, distant.size()));
            near.addAll(nearest);
            nearest.clear();
        }
    }

    /** Treats some near chunks as distant for this frame. */
    void postpone(List<Point> waiting) {
        near.removeAll(Set.copyOf(waiting));
        distant.addAll(waiting);
    }

    /** Returns whether the view is close enough for tiles and props to be worth drawing. */
    boolean isDetailed() {
        return detailed;
    }

    /** Returns the fog cells under the chunks, starting on a multiple of 32. */
    Rectangle cells() {
        return cells;
    }

    private static Rectangle cellsUnder(LiveLevel level, Rectangle chunks) {
        Rectangle map = new Rectangle(level.fog().width(), level.fog().height());
        if (chunks.isEmpty()) {
            return new Rectangle();
        }
        if (!level.map().layout().isSquareGrid()) {
            return map;
        }
        int side = IntGrid.CHUNK * level.map().settings().fogCellsPerTile();
        return new Rectangle(chunks.x * side, chunks.y * side, chunks.width * side, chunks.height * side)
                .intersection(map);
    }
}
