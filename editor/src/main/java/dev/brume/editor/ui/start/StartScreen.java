package dev.brume.editor.ui.start;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.document.Document;
import dev.brume.editor.starter.NewMap;
import dev.brume.editor.starter.StarterPack;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.files.MapFiles;
import dev.brume.editor.ui.kit.Logo;
import dev.brume.editor.ui.kit.Overlay;
import dev.brume.editor.ui.kit.ThemedIcon;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.pipeline.mapfile.MapFormats;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Offers new, open, recent and the samples, over whatever map is open. It goes when another map opens. */
public final class StartScreen {
    private static final int MOST_RECENT = 6;

    private final Editor editor;
    private final Overlay overlay;
    private Document behind;

    @SuppressWarnings("ReferenceEquality") // Each opening makes a document of its own.
    public StartScreen(Editor editor, Overlay overlay) {
        this.editor = editor;
        this.overlay = overlay;
        behind = editor.workspace().document();
        editor.workspace().onChange(() -> {
            if (editor.workspace().document() != behind) {
                behind = editor.workspace().document();
                overlay.close();
            }
        });
    }

    public void show() {
        MapFiles files = editor.files();
        JPanel card = new JPanel(new MigLayout("insets 24 28 24 28, gap 28 14", "[260!, fill][400!, fill]", "[][top]"));
        card.setName("Start screen");
        JButton close = Widgets.flat(new JButton(new ThemedIcon(MaterialDesignC.CLOSE, 20)));
        close.setToolTipText("Close (Esc)");
        close.addActionListener(event -> overlay.close());
        JPanel heading = clear("gap 12 0", "[][grow][]");
        heading.add(new JLabel(new Logo(52)), "spany 2");
        heading.add(Widgets.label("Brume", "title"));
        heading.add(close, "top, wrap");
        heading.add(Widgets.label("Levels for top-down games with fog of war", "quiet"));
        card.add(heading, "span, wrap");

        JPanel left = column("Start");
        JButton first = row(
                "New outdoor map",
                "A meadow to paint and build on",
                MaterialDesignI.IMAGE_FILTER_HDR,
                () -> files.create(NewMap.Kind.OUTDOOR));
        left.add(first);
        left.add(row(
                "New dungeon",
                "Bedrock to carve rooms into",
                MaterialDesignT.TORCH,
                () -> files.create(NewMap.Kind.DUNGEON)));
        left.add(row(
                "Open a map...",
                "Or drop one on the window",
                MaterialDesignF.FOLDER_OPEN_OUTLINE,
                files::chooseAndOpen));
        left.add(Widgets.label("Samples", "heading"), "gaptop 14, gapbottom 4");
        left.add(samples());
        card.add(left);
        card.add(recent());
        overlay.showCentred(card, first);
    }

    private JPanel recent() {
        JPanel column = column("Recent");
        List<Path> recent = editor.files().recent().all();
        recent.stream()
                .limit(MOST_RECENT)
                .forEach(file -> column.add(
                        row(
                                MapFormats.nameOf(file),
                                String.valueOf(file.getParent()),
                                MaterialDesignM.MAP_OUTLINE,
                                () -> editor.files().open(file)),
                        "wmin 0"));
        if (recent.isEmpty()) {
            column.add(Widgets.label("Maps that you open or save will be listed here.", "quiet"), "gaptop 6");
        }
        return column;
    }

    private JPanel samples() {
        JPanel samples = clear("gap 4, wrap 2", "");
        List<String> names = StarterPack.samples();
        int width = UIScale.scale(names.size() == 1 ? 244 : 112);
        for (String name : names) {
            JButton button = button(
                    name, "Open a copy of the sample", () -> editor.files().openSample(name));
            button.setText(name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1));
            URL picture = StarterPack.pictureOf(name);
            button.setIcon(
                    picture == null
                            ? new ThemedIcon(MaterialDesignM.MAP_OUTLINE, 48)
                            : new Picture(new ImageIcon(picture), width));
            button.setHorizontalTextPosition(SwingConstants.CENTER);
            button.setVerticalTextPosition(SwingConstants.BOTTOM);
            samples.add(button);
        }
        return samples;
    }

    private static JPanel column(String title) {
        JPanel column = clear("gap 2, wrap 1", "[grow, fill]");
        column.add(Widgets.label(title, "heading"), "gapbottom 4");
        return column;
    }

    private static JPanel clear(String layout, String columns) {
        JPanel panel = new JPanel(new MigLayout("insets 0, " + layout, columns));
        panel.setOpaque(false);
        return panel;
    }

    private static JButton row(String title, String detail, Ikon icon, Runnable action) {
        JButton button = button(title, detail, action);
        button.setLayout(new MigLayout("insets 2, gap 10 1", "[][0:0, grow, fill]"));
        button.add(new JLabel(new ThemedIcon(icon, 24)), "spany 2");
        button.add(Widgets.label(title), "wrap, wmin 0");
        button.add(Widgets.label(detail, "small"), "wmin 0");
        return button;
    }

    private static JButton button(String name, String tooltip, Runnable action) {
        JButton button = Widgets.flat(new JButton());
        button.setFocusable(true);
        button.setName(name);
        button.getAccessibleContext().setAccessibleName(name);
        button.setToolTipText(tooltip);
        button.addActionListener(event -> action.run());
        button.registerKeyboardAction(event -> action.run(), KeyStroke.getKeyStroke("ENTER"), JComponent.WHEN_FOCUSED);
        return button;
    }

    /** Scales while it paints, so that it is sharp on any screen. */
    private record Picture(ImageIcon source, int width) implements Icon {
        @Override
        public void paintIcon(Component component, Graphics graphics, int x, int y) {
            Graphics2D pen = (Graphics2D) graphics.create();
            pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            pen.drawImage(source.getImage(), x, y, width, getIconHeight(), null);
            pen.dispose();
        }

        @Override
        public int getIconWidth() {
            return width;
        }

        @Override
        public int getIconHeight() {
            return width * source.getIconHeight() / source.getIconWidth();
        }
    }
}
