package dev.brume.editor.tool.scout;

import dev.brume.editor.preview.Scout;
import dev.brume.editor.tool.navigate.Navigation;
import dev.brume.editor.view.Camera;
import dev.brume.editor.workspace.Workspace;
import org.joml.Vector3d;

/** Walks the selected scout in directions of the screen, and keeps it in view. */
public final class Walk {
    /** The camera follows once the scout is this share of the way from the middle of the view to its edge. */
    private static final double SLACK = 0.6;

    private Walk() {}

    /** Takes one step; {@code right} and {@code down} are each -1, 0 or 1. */
    public static void step(Workspace workspace, int right, int down) {
        if (right == 0 && down == 0) {
            return;
        }
        Camera camera = workspace.camera();
        Vector3d across = camera.view().positiveX(new Vector3d());
        double eighth = Math.PI / 4;
        double angle = eighth * Math.round((Math.atan2(across.z, across.x) + Math.atan2(down, right)) / eighth);
        Scout scout = workspace.preview().scouts().selected();
        double fromX = scout.x();
        double fromZ = scout.z();
        scout.walk((int) Math.round(Math.cos(angle)), (int) Math.round(Math.sin(angle)));

        Vector3d seen = camera.toScreen(ScoutSketch.groundOf(workspace).onGround(scout.x(), scout.z()));
        double out = Math.max(Math.abs(2 * seen.x / camera.width() - 1), Math.abs(2 * seen.y / camera.height() - 1));
        if (out > 1) {
            new Navigation(workspace).centreOn(scout.x(), scout.z());
        } else if (out > SLACK) {
            new Navigation(workspace)
                    .centreOn(
                            camera.target().x() + scout.x() - fromX,
                            camera.target().z() + scout.z() - fromZ);
        } else {
            workspace.changed();
        }
    }
}
