package dev.brume.editor.ui.models;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.pipeline.map.MapModel;
import java.awt.Color;
import java.awt.Component;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.ListCellRenderer;
import javax.swing.UIManager;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.swing.FontIcon;

/** One model of the palette: its picture, its name, how many props use it, and whether its file is missing. */
final class ModelTile extends JComponent implements ListCellRenderer<MapModel> {
    static final int PICTURE = 64;
    static final int LEAST_WIDTH = 84;
    static final int TILE_HEIGHT = 106;

    private final LiveAssets assets;
    private final ToIntFunction<MapModel> uses;
    private Optional<BufferedImage> picture = Optional.empty();
    private String name = "";
    private boolean missing;
    private boolean chosen;
    private int count;

    ModelTile(LiveAssets assets, ToIntFunction<MapModel> uses) {
        this.assets = assets;
        this.uses = uses;
    }

    @Override
    public Component getListCellRendererComponent(
            JList<? extends MapModel> list, MapModel model, int index, boolean selected, boolean focused) {
        missing = assets.problems().containsKey(model.file());
        picture = missing ? Optional.empty() : assets.thumbnail(model);
        chosen = selected;
        count = uses.applyAsInt(model);
        name = model.name();
        setFont(list.getFont().deriveFont(list.getFont().getSize2D() * 0.84f));
        setForeground(missing ? Theme.color("errorText") : list.getForeground());
        return this;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        int gap = UIScale.scale(2);
        g.setColor(chosen ? UIManager.getColor("List.selectionBackground") : Theme.color("card"));
        g.fillRoundRect(gap, gap, getWidth() - 2 * gap, getHeight() - 2 * gap, 4 * gap, 4 * gap);
        int side = UIScale.scale(PICTURE);
        int left = (getWidth() - side) / 2;
        int top = UIScale.scale(7);
        if (picture.isPresent()) {
            g.drawImage(picture.get(), left, top, side, side, null);
        } else {
            FontIcon.of(
                            missing ? MaterialDesignF.FILE_ALERT_OUTLINE : MaterialDesignC.CUBE_OUTLINE,
                            side / 2,
                            Theme.color(missing ? "errorText" : "iconDisabled"))
                    .paintIcon(this, g, left + side / 4, top + side / 4);
        }
        if (count > 0) {
            paintCount(g, gap);
        }
        paintName(g, top + side, getWidth() - 5 * gap);
        g.dispose();
    }

    private void paintName(Graphics2D g, int top, int width) {
        FontMetrics metrics = getFontMetrics(getFont());
        List<String> lines = lines(name, metrics, width);
        int step = metrics.getAscent() + UIScale.scale(1);
        int baseline = top + (getHeight() - top - lines.size() * step) / 2 + step - UIScale.scale(4);
        g.setFont(getFont());
        g.setColor(getForeground());
        for (String line : lines) {
            FlatUIUtils.drawString(this, g, line, (getWidth() - metrics.stringWidth(line)) / 2, baseline);
            baseline += step;
        }
    }

    /** Breaks a name in two. The models of a pack differ at the ends of their names, so it is the middle that goes. */
    private static List<String> lines(String name, FontMetrics metrics, int width) {
        int fits = 0;
        int lastBreak = 0;
        while (fits < name.length() && metrics.stringWidth(name.substring(0, fits + 1)) <= width) {
            lastBreak = " _-.".indexOf(name.charAt(fits++)) >= 0 ? fits : lastBreak;
        }
        if (fits == name.length()) {
            return List.of(name);
        }
        int end = lastBreak > 0 ? lastBreak : fits;
        String rest = name.substring(end);
        for (int from = Math.max(end + 1, name.length() - 2 * fits);
                from < name.length() && metrics.stringWidth(rest) > width;
                from++) {
            rest = "\u2026" + name.substring(from);
        }
        return List.of(name.substring(0, end), rest);
    }

    private void paintCount(Graphics2D g, int gap) {
        String text = String.format(Locale.ROOT, "%,d", count);
        Font small = getFont().deriveFont(getFont().getSize2D() * 0.88f);
        FontMetrics metrics = getFontMetrics(small);
        int width = metrics.stringWidth(text) + 4 * gap;
        int left = getWidth() - width - 2 * gap;
        Color strip = Theme.color("strip");
        g.setColor(new Color(strip.getRed(), strip.getGreen(), strip.getBlue(), 215));
        g.fillRoundRect(left, 2 * gap, width, metrics.getHeight(), 4 * gap, 4 * gap);
        g.setFont(small);
        g.setColor(Theme.color("quietText"));
        FlatUIUtils.drawString(this, g, text, left + 2 * gap, 2 * gap + metrics.getAscent());
    }
}
