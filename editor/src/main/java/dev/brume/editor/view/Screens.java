package dev.brume.editor.view;

import dev.brume.formats.level.GameCamera;
import java.awt.geom.Rectangle2D;

/** Where in the viewport the game's picture goes, in the units of mouse events. */
public final class Screens {
    private static final double INSET_SHARE = 0.36;
    private static final double MARGIN = 12;

    private Screens() {}

    /** Returns the largest centred rectangle of the game's shape. */
    public static Rectangle2D fitted(Camera camera, GameCamera game) {
        double width = Math.min(camera.width(), camera.height() * game.aspect());
        double height = width / game.aspect();
        return new Rectangle2D.Double((camera.width() - width) / 2, (camera.height() - height) / 2, width, height);
    }

    /** Returns a small rectangle of the game's shape in the bottom right corner. */
    public static Rectangle2D inset(Camera camera, GameCamera game) {
        Rectangle2D whole = fitted(camera, game);
        double width = Math.rint(INSET_SHARE * whole.getWidth());
        double height = Math.rint(INSET_SHARE * whole.getHeight());
        return new Rectangle2D.Double(
                camera.width() - width - MARGIN, camera.height() - height - MARGIN, width, height);
    }
}
