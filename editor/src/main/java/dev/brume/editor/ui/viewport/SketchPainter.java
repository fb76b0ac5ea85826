package dev.brume.editor.ui.viewport;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.view.Camera;
import dev.brume.formats.tile.Sprite;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/** Draws a sketch over the scene with Java2D, which gives smooth lines and text on any OpenGL. */
final class SketchPainter {
    private static final Color HALO = new Color(0, 0, 0, 110);
    private static final float PICTURE_OPACITY = 0.85f;
    private static final int FILL_ALPHA = 56;
    private static final int WASH_ALPHA = 130;

    private final Graphics2D graphics;
    private final Camera camera;
    private final Matrix4dc viewProjection;
    private final List<Shape> labels = new ArrayList<>();

    SketchPainter(Graphics2D graphics, Camera camera) {
        this.graphics = graphics;
        this.camera = camera;
        this.viewProjection = camera.viewProjection();
        FlatUIUtils.setRenderingHints(graphics);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    void paint(Sketch sketch) {
        sketch.pictures().forEach(this::paint);
        sketch.paths().forEach(this::paint);
        sketch.pins().forEach(this::paint);
    }

    /** Java2D has no perspective, so a picture is fitted to three of its corners, which is close for one tile. */
    private void paint(Sketch.Picture picture) {
        List<Vector4d> clips = picture.corners().stream().map(this::toClip).toList();
        if (clips.stream().anyMatch(clip -> pastNear(clip) < 0)) {
            return;
        }
        double x = screenX(clips.get(0));
        double y = screenY(clips.get(0));
        Graphics2D skewed = (Graphics2D) graphics.create();
        skewed.transform(new AffineTransform(
                screenX(clips.get(1)) - x,
                screenY(clips.get(1)) - y,
                screenX(clips.get(3)) - x,
                screenY(clips.get(3)) - y,
                x,
                y));
        skewed.setComposite(AlphaComposite.SrcOver.derive(PICTURE_OPACITY));
        Sprite part = picture.part();
        skewed.drawImage(
                picture.image(),
                0,
                0,
                1,
                1,
                part.x(),
                part.y(),
                part.x() + part.width(),
                part.y() + part.height(),
                null);
        skewed.dispose();
    }

    private void paint(Sketch.Path path) {
        Color color = color(path.ink());
        if (path.form() == Sketch.Form.DOTS) {
            paintDots(path, color);
            return;
        }
        Shape shape = project(path);
        if (path.form() == Sketch.Form.WASH) {
            graphics.setColor(new Color(color.getRed(), color.getGreen(), color.getBlue(), WASH_ALPHA));
            graphics.fill(shape);
            return;
        }
        if (path.form() == Sketch.Form.FILLED) {
            graphics.setColor(new Color(color.getRed(), color.getGreen(), color.getBlue(), FILL_ALPHA));
            graphics.fill(shape);
        }
        float width = path.form() == Sketch.Form.BOLD ? 3 : 1.5f;
        stroke(shape, HALO, width + 2);
        stroke(shape, color, width);
        if (path.form() == Sketch.Form.SOLID) {
            graphics.fill(shape);
        }
    }

    private void paintDots(Sketch.Path path, Color color) {
        Graphics2D plain = (Graphics2D) graphics.create();
        plain.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        plain.setColor(color);
        int size = UIScale.scale(4);
        for (var point : path.points()) {
            Vector4d clip = toClip(point);
            if (pastNear(clip) >= 0) {
                plain.fillRect((int) screenX(clip) - size / 2, (int) screenY(clip) - size / 2, size, size);
            }
        }
        plain.dispose();
    }

    private void paint(Sketch.Pin pin) {
        Vector4d clip = toClip(pin.at());
        if (pastNear(clip) < 0 || Math.abs(clip.x) > 1.2 * clip.w || Math.abs(clip.y) > 1.2 * clip.w) {
            return;
        }
        double x = screenX(clip);
        double y = screenY(clip);
        double radius = UIScale.scale((float) pin.radiusPixels());
        Shape dot = new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
        stroke(dot, HALO, 5);
        graphics.setColor(color(pin.ink()));
        graphics.fill(dot);
        stroke(dot, Color.WHITE, 1.8f);
        if (!pin.label().isEmpty()) {
            FontMetrics metrics = graphics.getFontMetrics();
            double width = metrics.stringWidth(pin.label());
            double padding = UIScale.scale(5);
            double above = y - radius - padding - metrics.getHeight();
            // A scout starts on a spawn, and both have a name.
            boolean taken = labels.stream()
                    .anyMatch(label -> label.intersects(x - width / 2, above, width, metrics.getHeight()));
            double top = taken ? y + radius + padding : above;
            graphics.setColor(new Color(0, 0, 0, 170));
            Shape plate = new RoundRectangle2D.Double(
                    x - width / 2 - padding, top, width + 2 * padding, metrics.getHeight(), 2 * padding, 2 * padding);
            labels.add(plate);
            graphics.fill(plate);
            graphics.setColor(Color.WHITE);
            graphics.drawString(pin.label(), (float) (x - width / 2), (float) (top + metrics.getAscent()));
        }
    }

    /** Projects a path, cutting off what is behind the camera. */
    private Shape project(Sketch.Path path) {
        Path2D.Double shape = new Path2D.Double();
        int count = path.points().size();
        boolean closed = path.form() != Sketch.Form.LINE && path.form() != Sketch.Form.BOLD;
        for (int i = 0; i < count; i++) {
            Vector4d from = toClip(path.points().get(i));
            Vector4d to = closed || i + 1 < count ? toClip(path.points().get((i + 1) % count)) : from;
            if (pastNear(from) >= 0) {
                extend(shape, from);
            }
            if (pastNear(from) >= 0 != pastNear(to) >= 0) {
                extend(shape, from.lerp(to, pastNear(from) / (pastNear(from) - pastNear(to))));
            }
        }
        if (closed && shape.getCurrentPoint() != null) {
            shape.closePath();
        }
        return shape;
    }

    private void extend(Path2D shape, Vector4d clip) {
        if (shape.getCurrentPoint() == null) {
            shape.moveTo(screenX(clip), screenY(clip));
        } else {
            shape.lineTo(screenX(clip), screenY(clip));
        }
    }

    private void stroke(Shape shape, Color color, float width) {
        graphics.setColor(color);
        graphics.setStroke(new BasicStroke(UIScale.scale(width), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    private Vector4d toClip(Vector3dc point) {
        return new Vector4d(point, 1).mul(viewProjection);
    }

    private double screenX(Vector4d clip) {
        return (clip.x / clip.w + 1) / 2 * camera.width();
    }

    private double screenY(Vector4d clip) {
        return (1 - clip.y / clip.w) / 2 * camera.height();
    }

    private static double pastNear(Vector4d clip) {
        return clip.z + clip.w;
    }

    private static Color color(Sketch.Ink ink) {
        return Theme.color("ink." + ink.name().toLowerCase(Locale.ROOT));
    }
}
