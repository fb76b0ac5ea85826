package dev.brume.editor.ui.culling;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.culling.CullPreview;
import dev.brume.editor.culling.FrameStats;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.workspace.Workspace;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.UIManager;

/** Each figure of the last frame, over a graph of the frames before it. Triangles turn red past the map's budget. */
final class FrameGraph extends JPanel {
    private static final int ROW = 32;
    private static final int GAP = 3;

    private final Workspace workspace;

    FrameGraph(Workspace workspace) {
        this.workspace = workspace;
        setToolTipText("The last " + CullPreview.HISTORY
                + " frames. Props, triangles and draw calls leave out terrain and shadows");
        workspace.culling().onFrame(frame -> repaint());
    }

    @Override
    public Dimension getPreferredSize() {
        return UIScale.scale(new Dimension(0, Figure.values().length * ROW));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        List<FrameStats> frames = workspace.culling().frames();
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        for (Figure figure : Figure.values()) {
            paintRow(g, figure, frames, UIScale.scale(ROW - GAP));
            g.translate(0, UIScale.scale(ROW));
        }
        g.dispose();
    }

    private void paintRow(Graphics2D g, Figure figure, List<FrameStats> frames, int height) {
        int padding = UIScale.scale(7);
        int baseline =
                (height + g.getFontMetrics().getAscent() - g.getFontMetrics().getDescent()) / 2;
        g.setColor(UIManager.getColor("TextField.background"));
        g.fillRoundRect(0, 0, getWidth(), height, padding, padding);
        if (!frames.isEmpty()) {
            FrameStats last = frames.get(frames.size() - 1);
            boolean over = figure == Figure.TRIANGLES
                    && last.triangles() > workspace.map().style().camera().triangleBudget();
            Color color = over ? Theme.color("ink.erase") : UIManager.getColor("Component.accentColor");
            g.setColor(new Color(color.getRed(), color.getGreen(), color.getBlue(), 70));
            g.fill(area(figure, frames, height));
            g.setColor(over ? color : getForeground());
            String text = figure.text(last);
            FlatUIUtils.drawString(
                    this, g, text, getWidth() - padding - g.getFontMetrics().stringWidth(text), baseline);
        }
        g.setColor(getForeground());
        FlatUIUtils.drawString(this, g, figure.title, padding, baseline);
    }

    private Path2D area(Figure figure, List<FrameStats> frames, int height) {
        double peak = Math.max(1, frames.stream().mapToLong(figure::of).max().orElse(1));
        double step = (double) getWidth() / CullPreview.HISTORY;
        double left = getWidth() - frames.size() * step;
        Path2D.Double area = new Path2D.Double();
        area.moveTo(left, height);
        for (int i = 0; i < frames.size(); i++) {
            double y = height * (1 - 0.9 * figure.of(frames.get(i)) / peak);
            area.lineTo(left + i * step, y);
            area.lineTo(left + (i + 1) * step, y);
        }
        area.lineTo(getWidth(), height);
        return area;
    }
}
