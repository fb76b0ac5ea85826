package dev.brume.editor.ui.analysis;

import dev.brume.editor.tool.Sketch;
import dev.brume.editor.view.Camera;
import dev.brume.editor.workspace.ExtraOverlay;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.PropSet;
import dev.brume.pipeline.overlay.Overlay;
import java.util.concurrent.atomic.AtomicLong;

/** An analysis in the viewport. */
final class ShownOverlay implements ExtraOverlay {
    private static final AtomicLong SERIALS = new AtomicLong();

    /** Props are marked only this near the middle of the view, so that a frame's cost has a bound. */
    private static final double MARKED_TILES = 160;

    private final long serial = SERIALS.incrementAndGet();
    private final Workspace workspace;
    private final MapSnapshot map;
    private final Overlay overlay;

    ShownOverlay(Workspace workspace, MapSnapshot map, Overlay overlay) {
        this.workspace = workspace;
        this.map = map;
        this.overlay = overlay;
    }

    @Override
    public long fingerprint(int squareX, int squareY) {
        return serial;
    }

    @Override
    public void paint(int squareX, int squareY, int[] cells) {
        int columns = Math.min(SIDE, map.cellsWide() - squareX * SIDE);
        int rows = Math.min(SIDE, map.cellsHigh() - squareY * SIDE);
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                cells[y * SIDE + x] = SOLID | overlay.colorAt(squareX * SIDE + x, squareY * SIDE + y);
            }
        }
    }

    @Override
    public void addTo(Sketch sketch) {
        PropSet props = overlay.markedProps();
        if (props != null) {
            Camera camera = workspace.camera();
            double radius = Math.min(
                    2 * camera.distance(), MARKED_TILES * map.settings().tileSize());
            sketch.path(
                    props.near(camera.target().x(), camera.target().z(), radius).stream()
                            .map(prop -> sketch.onGround(
                                    prop.placement().x(), prop.placement().z()))
                            .toList(),
                    Sketch.Form.DOTS,
                    Sketch.Ink.BLOCKS_SIGHT);
        }
    }
}
