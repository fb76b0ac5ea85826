package dev.brume.editor.ui.tiles;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.tool.paint.BrushTool;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Sprite;
import dev.brume.formats.tile.Tileset;
import java.awt.BasicStroke;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;

/** Picks the tile to paint with, and the layer to paint on. */
public final class TilePalette extends JPanel {
    private final Editor editor;
    private final JComboBox<Layer> layer = new JComboBox<>();
    private final JList<Integer> tiles = new JList<>();
    private List<Layer> layers = List.of();
    private List<Tileset> tilesets = List.of();

    public TilePalette(Editor editor) {
        super(new BorderLayout());
        this.editor = editor;
        layer.setRenderer(Widgets.textRenderer(item -> "Layer: " + item.name()));
        layer.setFocusable(false);
        layer.addActionListener(event -> {
            if (layer.getSelectedItem() instanceof Layer chosen) {
                editor.workspace().choices().chooseLayer(chosen.id());
            }
        });
        tiles.setName("Tiles");
        tiles.setFocusable(false);
        tiles.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        tiles.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        tiles.setVisibleRowCount(0);
        tiles.setFixedCellWidth(UIScale.scale(37));
        tiles.setFixedCellHeight(UIScale.scale(37));
        tiles.setCellRenderer(new Swatch());
        tiles.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (tiles.getSelectedValue() != null) {
                    editor.workspace().choices().chooseTile(tiles.getSelectedValue());
                    editor.driver().select(editor.tools().first(BrushTool.class));
                }
            }
        });
        add(Widgets.header("Tiles", layer), BorderLayout.NORTH);
        add(Widgets.scrolling(tiles), BorderLayout.CENTER);
        setPreferredSize(new Dimension());
        editor.workspace().onChange(this::refresh);
    }

    private void refresh() {
        List<Tileset> current = editor.workspace().preview().level().manifest().tilesets();
        if (!current.equals(tilesets)) {
            tilesets = current;
            tiles.setListData(current.stream()
                    .flatMap(set -> IntStream.range(0, set.tileCount())
                            .filter(index -> set.sprite(index) != null)
                            .mapToObj(index -> set.firstTile() + index))
                    .toArray(Integer[]::new));
            tiles.setSelectedValue(editor.workspace().choices().tile(), false);
        }
        if (!editor.workspace().map().layers().equals(layers)) {
            layers = editor.workspace().map().layers();
            DefaultComboBoxModel<Layer> model =
                    new DefaultComboBoxModel<>(Layer.tileLayers(layers).toArray(Layer[]::new));
            model.setSelectedItem(editor.workspace().choices().tileLayer());
            layer.setModel(model);
        }
        layer.setVisible(layer.getItemCount() > 0);
    }

    private final class Swatch extends JComponent implements ListCellRenderer<Integer> {
        private int tile;
        private boolean selected;

        @Override
        public JComponent getListCellRendererComponent(
                JList<? extends Integer> list, Integer value, int index, boolean selected, boolean focused) {
            this.tile = value;
            this.selected = selected;
            return this;
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            Graphics2D g = (Graphics2D) graphics;
            Tileset tileset = Tileset.holding(tilesets, tile);
            Sprite sprite = tileset == null ? null : tileset.sprite(tileset.indexOf(tile));
            if (sprite != null) {
                g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
                g.drawImage(
                        editor.workspace()
                                .preview()
                                .pictures()
                                .get(sprite.image().path()),
                        1,
                        1,
                        getWidth(),
                        getHeight(),
                        sprite.x(),
                        sprite.y(),
                        sprite.x() + sprite.width(),
                        sprite.y() + sprite.height(),
                        null);
            }
            if (selected) {
                g.setColor(Theme.color("ink.cursor"));
                g.setStroke(new BasicStroke(UIScale.scale(2f)));
                g.drawRect(2, 2, getWidth() - 3, getHeight() - 3);
            }
        }
    }
}
