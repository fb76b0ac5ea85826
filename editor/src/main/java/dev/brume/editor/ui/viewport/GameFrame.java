package dev.brume.editor.ui.viewport;

import dev.brume.editor.culling.CullPreview;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.view.Camera;
import dev.brume.editor.view.Screens;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.level.GameCamera;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;

/** Frames the game's picture: bars around it when it fills the viewport, and a border when it is inset. */
final class GameFrame {
    private GameFrame() {}

    /** Paints the frame, and clips {@code graphics} to where the editor's own marks belong. */
    static void paintAndClip(Graphics2D graphics, Workspace workspace) {
        Camera camera = workspace.camera();
        GameCamera lens = camera.lens();
        Area rest = new Area(new Rectangle(camera.width(), camera.height()));
        if (lens != null) {
            rest.subtract(new Area(Screens.fitted(camera, lens)));
            graphics.setColor(Theme.color("viewport"));
            graphics.fill(rest);
        } else if (workspace.culling().mode() == CullPreview.Mode.FROZEN) {
            Rectangle2D inset = Screens.inset(camera, workspace.map().style().camera());
            graphics.setColor(Theme.color("ink.selection"));
            graphics.setStroke(new BasicStroke(2));
            graphics.draw(inset);
            rest.subtract(new Area(inset));
            graphics.clip(rest);
        }
    }
}
