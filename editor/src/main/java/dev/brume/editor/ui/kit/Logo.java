package dev.brume.editor.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.GradientPaint;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.Icon;

/** Brume's mark: a peak that rises out of bands of mist. It has the same colours in both themes. */
public record Logo(int size) implements Icon {
    /** Returns it in the sizes that title bars, task bars and docks ask for. */
    public static List<BufferedImage> images() {
        return IntStream.of(16, 24, 32, 48, 64, 128, 256).mapToObj(Logo::image).toList();
    }

    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
        paint(graphics.create(x, y, getIconWidth(), getIconHeight()), getIconWidth());
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(size);
    }

    @Override
    public int getIconHeight() {
        return getIconWidth();
    }

    /** Returns it as a square of so many pixels. */
    public static BufferedImage image(int pixels) {
        BufferedImage image = new BufferedImage(pixels, pixels, BufferedImage.TYPE_INT_ARGB);
        paint(image.getGraphics(), pixels);
        return image;
    }

    private static void paint(Graphics graphics, int pixels) {
        Graphics2D pen = (Graphics2D) graphics;
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.scale(pixels / 64.0, pixels / 64.0);
        pen.setPaint(new GradientPaint(0, 0, new Color(0x4aa3ef), 0, 64, new Color(0x1b3d70)));
        pen.fillRoundRect(2, 2, 60, 60, 26, 26);
        pen.setColor(Color.WHITE);
        pen.fillPolygon(new int[] {13, 27, 35, 40, 51}, new int[] {35, 12, 25, 19, 35}, 5);
        pen.setColor(new Color(0xd0ffffff, true));
        pen.fillRoundRect(10, 39, 33, 5, 5, 5);
        pen.fillRoundRect(46, 39, 8, 5, 5, 5);
        pen.setColor(new Color(0x80ffffff, true));
        pen.fillRoundRect(21, 48, 28, 5, 5, 5);
        pen.dispose();
    }
}
