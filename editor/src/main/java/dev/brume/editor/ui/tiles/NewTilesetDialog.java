package dev.brume.editor.ui.tiles;

import dev.brume.editor.tool.tileset.SheetCut;
import dev.brume.editor.tool.tileset.TileImage;
import dev.brume.editor.ui.form.Note;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.TileLayout;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.geom.AffineTransform;
import java.util.function.BiConsumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.SpinnerNumberModel;
import javax.swing.text.DefaultFormatter;
import net.miginfocom.swing.MigLayout;

/** Asks how an image is to be cut into tiles, and shows the cuts on it. */
final class NewTilesetDialog extends JDialog {
    private final TileImage source;
    private final JTextField name = new JTextField();
    private final JSpinner tileWidth;
    private final JSpinner tileHeight;
    private final JSpinner margin;
    private final JSpinner spacing;
    private final Note summary = Note.quiet("");
    private final JButton add = new JButton("Add Tileset");
    private final JPanel fields = new JPanel(new MigLayout("insets 0, wrap 2, gap 8 6", "[][130!, fill]"));

    NewTilesetDialog(Window owner, TileImage source, TileLayout layout, BiConsumer<String, SheetCut> then) {
        super(owner, "New Tileset", ModalityType.DOCUMENT_MODAL);
        this.source = source;
        SheetCut guess = SheetCut.guess(source.image(), layout);
        name.setName("Tileset name");
        name.setText(source.title());
        fields.add(Widgets.label("Name"));
        fields.add(name);
        tileWidth = pixels("Tile width", guess.tileWidth(), 1, "A tile's width in pixels");
        tileHeight = pixels("Tile height", guess.tileHeight(), 1, "A tile's height in pixels");
        margin = pixels("Margin", guess.margin(), 0, "Pixels between the image's edge and the first tiles");
        spacing = pixels("Spacing", guess.spacing(), 0, "Pixels between one tile and the next");
        fields.add(summary, "span, w 0:0, growx, gaptop 6");
        JButton cancel = new JButton("Cancel");
        cancel.addActionListener(event -> dispose());
        add.addActionListener(event -> {
            dispose();
            then.accept(
                    name.getText().isBlank() ? source.title() : name.getText().strip(), cut());
        });

        JPanel content = new JPanel(new MigLayout("insets 14, gap 14 12, fill", "[][grow]", "[grow, top][]"));
        content.add(fields);
        content.add(new Cuts(), "w 200:440, h 200:440, grow, wrap");
        content.add(add, "span, split 2, tag ok");
        content.add(cancel, "tag cancel");
        setContentPane(content);
        getRootPane().setDefaultButton(add);
        getRootPane()
                .registerKeyboardAction(
                        event -> dispose(), KeyStroke.getKeyStroke("ESCAPE"), JComponent.WHEN_IN_FOCUSED_WINDOW);
        setDefaultCloseOperation(DISPOSE_ON_CLOSE);
        describe();
        pack();
        setLocationRelativeTo(owner);
    }

    private JSpinner pixels(String label, int value, int least, String help) {
        JSpinner spinner = new JSpinner(new SpinnerNumberModel(value, least, 16_384, 1));
        spinner.setName(label);
        spinner.setToolTipText(help);
        JSpinner.NumberEditor editor = new JSpinner.NumberEditor(spinner, "0");
        ((DefaultFormatter) editor.getTextField().getFormatter()).setCommitsOnValidEdit(true);
        spinner.setEditor(editor);
        spinner.addChangeListener(event -> describe());
        fields.add(Widgets.label(label));
        fields.add(spinner);
        return spinner;
    }

    private SheetCut cut() {
        return new SheetCut((int) tileWidth.getValue(), (int) tileHeight.getValue(), (int) margin.getValue(), (int)
                spacing.getValue());
    }

    private void describe() {
        Image image = source.image();
        int columns = cut().columns(image);
        int rows = cut().rows(image);
        add.setEnabled(columns * rows > 0);
        summary.say("The image is " + image.width() + " by " + image.height() + " pixels. "
                + (columns * rows == 0
                        ? "No tile of that size fits in it."
                        : "That makes " + columns + " by " + rows + " tiles"
                                + (cut().isExact(image) ? "." : ", with some pixels left over.")));
        repaint();
    }

    /** The image, dimmed where no tile is cut from it. */
    private final class Cuts extends JComponent {
        @Override
        protected void paintComponent(Graphics graphics) {
            Graphics2D g = (Graphics2D) graphics.create();
            Image image = source.image();
            double scale = Math.min((getWidth() - 1.0) / image.width(), (getHeight() - 1.0) / image.height());
            Rectangle box = new Rectangle((int) (image.width() * scale), (int) (image.height() * scale));
            g.translate((getWidth() - box.width) / 2, 0);
            TileArt.chequer(g, box);
            TileArt.smoothIfShrunk(g, scale);
            g.drawImage(source.preview(), 0, 0, box.width, box.height, null);
            SheetCut cut = cut();
            shadeGaps(g, box.width, box.height, cut.columns(image), cut.tileWidth(), scale);
            g.transform(new AffineTransform(0, 1, 1, 0, 0, 0));
            shadeGaps(g, box.height, box.width, cut.rows(image), cut.tileHeight(), scale);
            g.dispose();
        }

        /** Shades the upright strips before, between and after some columns, each at least a line wide. */
        private void shadeGaps(Graphics2D g, int width, int height, int count, int tile, double scale) {
            SheetCut cut = cut();
            g.setColor(Theme.color("tiles.badge"));
            for (int i = 0; i <= count; i++) {
                int start = cut.margin() + i * (tile + cut.spacing());
                int from = i == 0 ? 0 : (int) ((start - cut.spacing()) * scale);
                int to = i == count ? width : (int) (start * scale);
                g.fillRect(from, 0, Math.max(1, to - from), height);
            }
        }
    }
}
