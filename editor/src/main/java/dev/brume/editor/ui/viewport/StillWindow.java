package dev.brume.editor.ui.viewport;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.ui.kit.Theme;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.concurrent.CompletableFuture;
import javax.swing.JRootPane;
import javax.swing.UIManager;

/**
 * Keeps a window painted, with a progress card on it, while no events are handled. A dialog cannot do that: it lets
 * timers, finished jobs and repaints run, and it takes the focus, which ends a drag.
 */
final class StillWindow {
    private static final long FRAME_MILLIS = 40;
    private static final int BAR_STEPS = 40;

    private final JRootPane root;
    private final Rectangle card;
    private final Rectangle area;
    private final BufferedImage picture;
    private final double scale;

    /** Takes a picture of the whole window, or prepares to draw only the card. Call it before the work starts. */
    StillWindow(JRootPane root, boolean whole) {
        this.root = root;
        Dimension size = UIScale.scale(new Dimension(316, 76));
        card = new Rectangle(new Point((root.getWidth() - size.width) / 2, (root.getHeight() - size.height) / 2), size);
        area = whole ? new Rectangle(root.getSize()) : card;
        scale = root.getGraphicsConfiguration().getDefaultTransform().getScaleX();
        picture = new BufferedImage(
                (int) Math.ceil(area.width * scale), (int) Math.ceil(area.height * scale), BufferedImage.TYPE_INT_RGB);
        if (whole) {
            Graphics2D graphics = pictureGraphics();
            root.paint(graphics);
            graphics.dispose();
        }
    }

    /** Returns when the work is over, having shown nothing if that is within {@code patienceMillis}. */
    void showUntil(CompletableFuture<?> work, String title, long patienceMillis) {
        int frame = 0;
        for (long wait = patienceMillis; !WaitDialog.endsWithin(work, wait); wait = FRAME_MILLIS) {
            drawCard(title, frame++);
            Graphics screen = root.getGraphics();
            screen.drawImage(picture, area.x, area.y, area.width, area.height, null);
            screen.dispose();
            root.getToolkit().sync();
        }
        if (frame > 0) {
            root.repaint(area);
        }
    }

    private void drawCard(String title, int frame) {
        Graphics2D graphics = pictureGraphics();
        graphics.setColor(Theme.color("card"));
        graphics.fill(card);
        graphics.setColor(Theme.color("separator"));
        graphics.drawRect(card.x, card.y, card.width - 1, card.height - 1);
        int inset = UIScale.scale(18);
        Rectangle bar =
                new Rectangle(card.x + inset, card.y + UIScale.scale(52), card.width - 2 * inset, UIScale.scale(4));
        graphics.fill(bar);
        graphics.setColor(UIManager.getColor("ProgressBar.foreground"));
        int step = BAR_STEPS - Math.abs(frame % (2 * BAR_STEPS) - BAR_STEPS);
        graphics.fillRect(bar.x + bar.width * 3 / 4 * step / BAR_STEPS, bar.y, bar.width / 4, bar.height);
        graphics.setColor(UIManager.getColor("Label.foreground"));
        graphics.setFont(UIManager.getFont("Label.font"));
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.drawString(title + "...", bar.x, card.y + UIScale.scale(34));
        graphics.dispose();
    }

    private Graphics2D pictureGraphics() {
        Graphics2D graphics = picture.createGraphics();
        graphics.scale(scale, scale);
        graphics.translate(-area.x, -area.y);
        return graphics;
    }
}
