package dev.brume.editor.ui.preview;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.preview.Overview;
import dev.brume.editor.preview.Preview;
import dev.brume.editor.preview.Scout;
import dev.brume.editor.tool.navigate.Navigation;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.view.Camera;
import dev.brume.editor.view.Ray;
import dev.brume.editor.view.ViewOption;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.tile.TileLayout;
import java.awt.BasicStroke;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import javax.swing.JPanel;
import org.joml.Vector3d;

/** The whole map under its fog, with what the camera sees outlined. A click or a drag moves the camera there. */
final class Minimap extends JPanel {
    private final Workspace workspace;
    private MinimapFog fog;
    private Object shown = "";
    private BufferedImage buffer = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);

    Minimap(Workspace workspace) {
        this.workspace = workspace;
        fog = new MinimapFog(workspace.preview().team());
        setName("Minimap");
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                mouseDragged(event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                AffineTransform toPanel = worldToPanel();
                new Navigation(workspace)
                        .centreOn(
                                (event.getX() - toPanel.getTranslateX()) / toPanel.getScaleX(),
                                (event.getY() - toPanel.getTranslateY()) / toPanel.getScaleY());
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        workspace.onChange(this::refresh);
    }

    private void refresh() {
        Preview preview = workspace.preview();
        if (!fog.isOf(preview.team())) {
            fog = new MinimapFog(preview.team());
        }
        Object current = List.of(
                preview.overview(),
                preview.overview().revision(),
                preview.level().fog().tick(),
                workspace.camera(),
                workspace.shown());
        boolean fogChanged = fog.update();
        if (fogChanged || !current.equals(shown)) {
            shown = current;
            repaint();
        }
    }

    /** Scales in memory first: drawn straight to the screen, the whole overview would be sent after every edit. */
    @Override
    protected void paintComponent(Graphics graphics) {
        double scale = UIScale.getSystemScaleFactor((Graphics2D) graphics);
        int width = (int) Math.ceil(getWidth() * scale);
        int height = (int) Math.ceil(getHeight() * scale);
        if (buffer.getWidth() != width || buffer.getHeight() != height) {
            buffer = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        }
        Graphics2D g = buffer.createGraphics();
        g.scale(scale, scale);
        g.setColor(getBackground());
        g.fillRect(0, 0, getWidth(), getHeight());
        paintMap(g);
        g.dispose();
        graphics.drawImage(buffer, 0, 0, getWidth(), getHeight(), null);
    }

    private void paintMap(Graphics2D g) {
        Preview preview = workspace.preview();
        Overview overview = preview.overview();
        AffineTransform toPanel = worldToPanel();

        g.clip(toPanel.createTransformedShape(mapBounds()).getBounds());
        FlatUIUtils.setRenderingHints(g);
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        draw(g, overview.image(), toPanel, overview.pixelSize());
        if (workspace.shown().contains(ViewOption.FOG)) {
            fog.update();
            draw(
                    g,
                    fog.image(),
                    toPanel,
                    fog.cellsPerPixel() * preview.level().fog().cellSize());
            paintScouts(g, toPanel);
            if (fog.isFading()) {
                repaint();
            }
        }
        g.setColor(Theme.color("ink.cursor"));
        g.setStroke(new BasicStroke(UIScale.scale(1.2f)));
        g.draw(toPanel.createTransformedShape(groundInView(workspace.camera())));
    }

    /** The crowd is left out: its fog shows where it is, and its dots would hide that. */
    private void paintScouts(Graphics2D g, AffineTransform toPanel) {
        double radius = UIScale.scale(3f);
        for (Scout scout : workspace.preview().scouts().all()) {
            Point2D at = toPanel.transform(new Point2D.Double(scout.x(), scout.z()), null);
            g.setColor(ScoutList.colorOf(scout));
            g.fill(new Ellipse2D.Double(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius));
        }
    }

    private static void draw(Graphics2D g, BufferedImage image, AffineTransform toPanel, double pixelSize) {
        AffineTransform transform = new AffineTransform(toPanel);
        transform.scale(pixelSize, pixelSize);
        g.drawImage(image, transform, null);
    }

    private static Shape groundInView(Camera camera) {
        Path2D.Double outline = new Path2D.Double();
        for (int corner = 0; corner < 4; corner++) {
            Ray ray = camera.ray(corner == 1 || corner == 2 ? camera.width() : 0, corner < 2 ? 0 : camera.height());
            double distance = ray.distanceToLevel(camera.target().y());
            Vector3d point = ray.at(distance > 0 ? Math.min(distance, camera.far()) : camera.far());
            if (corner == 0) {
                outline.moveTo(point.x, point.z);
            }
            outline.lineTo(point.x, point.z);
        }
        outline.closePath();
        return outline;
    }

    private Rectangle2D mapBounds() {
        TileLayout layout = workspace.preview().level().map().layout();
        double tileSize = workspace.preview().level().map().settings().tileSize();
        return new Rectangle2D.Double(0, 0, layout.groundWidth() * tileSize, layout.groundHeight() * tileSize);
    }

    private AffineTransform worldToPanel() {
        Rectangle2D map = mapBounds();
        int margin = UIScale.scale(12);
        double scale = Math.min(
                Math.max(1, getWidth() - margin) / map.getWidth(), Math.max(1, getHeight() - margin) / map.getHeight());
        return new AffineTransform(
                scale,
                0,
                0,
                scale,
                (getWidth() - scale * map.getWidth()) / 2,
                (getHeight() - scale * map.getHeight()) / 2);
    }
}
