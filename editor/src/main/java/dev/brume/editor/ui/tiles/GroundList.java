package dev.brume.editor.ui.tiles;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.tool.terrain.TerrainChoice;
import dev.brume.editor.tool.tileset.WangEdits;
import dev.brume.editor.ui.kit.Widgets;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;
import org.jspecify.annotations.Nullable;

/** Kinds of ground, each with a tile that shows it and the colour of its marks. */
final class GroundList extends JList<TerrainChoice> {
    private final TileArt art;
    private List<TerrainChoice> listed = List.of();

    /** Creates the list; {@code onChoice} hears of what the designer clicks. */
    GroundList(String name, TileArt art, int iconSize, Consumer<TerrainChoice> onChoice) {
        this.art = art;
        setName(name);
        setFocusable(false);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        ListCellRenderer<TerrainChoice> text = Widgets.textRenderer(this::title);
        setCellRenderer((list, choice, index, selected, focused) -> {
            JLabel label = (JLabel) text.getListCellRendererComponent(list, choice, index, selected, false);
            label.setIcon(new Swatch(choice, UIScale.scale(iconSize)));
            label.setIconTextGap(UIScale.scale(10));
            return label;
        });
        addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                if (getSelectedValue() != null) {
                    onChoice.accept(getSelectedValue());
                }
            }
        });
    }

    /** Lists some kinds of ground, with one of them selected. */
    void display(List<TerrainChoice> choices, @Nullable TerrainChoice selected) {
        if (!choices.equals(listed)) {
            listed = choices;
            setListData(choices.toArray(TerrainChoice[]::new));
        }
        setSelectedValue(selected, true);
        repaint();
    }

    private String title(TerrainChoice choice) {
        boolean severalSets = listed.stream().filter(each -> each.color() == 1).count() > 1;
        return choice.ground().name() + (severalSets ? "  (" + choice.set().name() + ")" : "");
    }

    private final class Swatch implements Icon {
        private final TerrainChoice choice;
        private final int size;

        Swatch(TerrainChoice choice, int size) {
            this.choice = choice;
            this.size = size;
        }

        @Override
        public void paintIcon(Component component, Graphics graphics, int x, int y) {
            int stripe = size / 6;
            graphics.setColor(new Color(choice.ground().argb()));
            int index = WangEdits.sampleTile(choice.set(), choice.color());
            graphics.fillRect(x, y, index < 0 ? getIconWidth() : stripe, size);
            if (index >= 0) {
                art.draw(
                        (Graphics2D) graphics,
                        choice.tileset().firstTile() + index,
                        new Rectangle(x + stripe + 1, y, size, size));
            }
        }

        @Override
        public int getIconWidth() {
            return size + size / 6 + 1;
        }

        @Override
        public int getIconHeight() {
            return size;
        }
    }
}
