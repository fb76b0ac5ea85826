package dev.brume.editor.tool.ground;

import dev.brume.editor.tool.EditGesture;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.view.GroundPicker;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.tile.Terrain;
import dev.brume.runtime.terrain.Ground;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;

/** A drag over the ground as it was at the press. Ground that rose under the mouse would push the mouse's aim along. */
abstract class GroundGesture extends EditGesture {
    static final String FLAT_MAP_HINT =
            "This map stays flat: heights lie at the corners of square tiles, and its tiles are staggered or hexagonal";

    private final Workspace workspace;
    private final Ground ground;
    final double tileSize;

    GroundGesture(Workspace workspace, String title) {
        super(workspace.document(), title);
        this.workspace = workspace;
        tileSize = edit.before().settings().tileSize();
        ground = new Ground(edit.before().terrain(), tileSize);
    }

    /** Returns where the pointer is, in tiles. */
    final Vector2d aim(Pointer pointer) {
        Vector3d at = pointer.ray()
                .at(GroundPicker.distance(
                        ground, pointer.ray(), 1.5 * workspace.camera().far()));
        return new Vector2d(at.x, at.z).div(tileSize);
    }

    /** Returns the height in steps that a point, given in tiles, had at the press. */
    final double heightAt(Vector2dc point) {
        return ground.heightInTiles(point.x(), point.y()) * Terrain.STEPS_PER_UNIT;
    }

    /** Returns the ground as it was at the press, to be shaped with the workspace's symmetry. */
    final Clay freshClay() {
        return new Clay(edit.before(), workspace.symmetry().copies(edit.before().layout()));
    }
}
