package dev.brume.editor.ui.tiles;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.tool.paint.Cell;
import dev.brume.editor.tool.paint.CellBox;
import dev.brume.editor.tool.paint.Stamp;
import dev.brume.editor.tool.tileset.TileFlag;
import dev.brume.editor.tool.tileset.TileGrid;
import dev.brume.editor.tool.tileset.TilesetEdits;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.form.Note;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.ui.kit.ThemedIcon;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.tile.TileRef;
import dev.brume.formats.tile.Tileset;
import java.awt.CardLayout;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Picks the tiles to paint with, and marks what they mean for fog. */
final class TilePalette extends JPanel {
    private final Workspace workspace;
    private final Runnable toBrush;
    private final TileArt art;
    private final SheetView sheet;
    private final JComboBox<Tileset> tilesets = new JComboBox<>();
    private final Map<FlagLook, JToggleButton> flagButtons = new LinkedHashMap<>();
    private final Note advice = Note.quiet("");
    private final JButton relink = new JButton("Image missing: relink...");
    private final CardLayout cards = new CardLayout();
    private @Nullable FlagLook marking;
    private @Nullable Stamp stamp;
    private Set<Integer> chosen = Set.of();
    private List<Tileset> listed = List.of();

    /** Creates the panel; {@code toBrush} sees that the current tool is one that paints a stamp. */
    TilePalette(Editor editor, Runnable toBrush) {
        this.workspace = editor.workspace();
        this.toBrush = toBrush;
        art = new TileArt(workspace);
        sheet = new SheetView("Tiles", art, new Picking());
        TilesetCommands commands = new TilesetCommands(editor, this::shown);
        tilesets.setName("Tileset");
        tilesets.setToolTipText("The tileset that is shown");
        tilesets.setFocusable(false);
        tilesets.setRenderer(Widgets.textRenderer(Tileset::name));
        tilesets.addActionListener(event -> showChosenTileset());
        relink.setIcon(new ThemedIcon(MaterialDesignI.IMAGE_BROKEN_VARIANT, 16));
        relink.setToolTipText("Choose the file that this tileset's image is in now");
        relink.setFocusable(false);
        relink.addActionListener(editor.commands().get(TilesetCommands.RELINK));

        JPanel full = new JPanel(new MigLayout("insets 6 6 4 0, gap 2 4, wrap 1, hidemode 3", "[0:0, grow, fill]"));
        full.add(tilesets, "split 3, wmin 0");
        full.add(editor.commands().button(TilesetCommands.ADD), "growx 0");
        full.add(
                Buttons.menu("More for this tileset", MaterialDesignD.DOTS_VERTICAL, commands.forShown()),
                "growx 0, gapright 6");
        full.add(relink, "gapright 6");
        full.add(sheet.inPane(), "pushy, grow, hmin 0");
        full.add(advice, "wmin 0, gapx 2 6");
        full.add(footer(), "gapright 6");
        setLayout(cards);
        add(full, "full");
        add(
                Buttons.emptyState(
                        "This map has no tiles yet. Cut an image into tiles to paint with.",
                        editor.commands().get(TilesetCommands.ADD)),
                "empty");
        cards.show(this, "empty");
        workspace.onChange(this::refresh);
    }

    /** Returns the tileset that it shows, or null if the map has none. */
    @Nullable
    Tileset shown() {
        return tilesets.getSelectedItem() instanceof Tileset tileset
                ? TilesetEdits.find(workspace.map().tilesets(), tileset.id())
                : null;
    }

    private JPanel footer() {
        JPanel footer = new JPanel(new MigLayout("insets 0, gap 2, fillx"));
        footer.add(Widgets.label("Mark as", "quiet"), "gapx 2 4");
        for (FlagLook look : FlagLook.ALL) {
            JToggleButton button = Buttons.icon(
                    new JToggleButton(),
                    "Mark tiles as " + look.name(),
                    look.icon(),
                    () -> mark(look.equals(marking) ? null : look));
            flagButtons.put(look, button);
            footer.add(button);
        }
        footer.add(
                Buttons.icon("Zoom out (Ctrl+wheel)", MaterialDesignM.MAGNIFY_MINUS_OUTLINE, () -> sheet.zoom(-1)),
                "pushx, right");
        footer.add(Buttons.icon("Zoom in (Ctrl+wheel)", MaterialDesignM.MAGNIFY_PLUS_OUTLINE, () -> sheet.zoom(1)));
        return footer;
    }

    private void mark(@Nullable FlagLook look) {
        marking = look;
        flagButtons.forEach((each, button) -> button.setSelected(each.equals(look)));
        advice.say(
                look == null
                        ? ""
                        : "Click or drag over tiles to make them " + look.name() + ": " + look.meaning()
                                + ". Press the button again when done.");
        sheet.repaint();
    }

    private void refresh() {
        boolean redrawn = art.refresh();
        if (redrawn || !workspace.map().tilesets().equals(listed)) {
            Tileset kept = shown();
            listed = workspace.map().tilesets();
            DefaultComboBoxModel<Tileset> model = new DefaultComboBoxModel<>(listed.toArray(Tileset[]::new));
            if (kept != null) {
                model.setSelectedItem(kept);
            }
            tilesets.setModel(model);
            cards.show(this, listed.isEmpty() ? "empty" : "full");
            showChosenTileset();
        }
        Stamp current = workspace.choices().stamp();
        if (current != stamp) {
            stamp = current;
            mark(null);
            int[] tiles = current == null ? new int[0] : current.values();
            chosen = Arrays.stream(tiles).mapToObj(TileRef::number).collect(Collectors.toSet());
            Tileset holder = tiles.length == 0 ? null : Tileset.holding(listed, tiles[0]);
            if (holder != null && !holder.equals(shown())) {
                tilesets.setSelectedItem(holder);
            }
            sheet.repaint();
        }
    }

    private void showChosenTileset() {
        Tileset tileset = shown();
        sheet.display(tileset);
        relink.setVisible(
                tileset != null && !TilesetCommands.missingImages(tileset).isEmpty());
    }

    private final class Picking implements SheetView.Use {
        @Override
        public void decorate(Graphics2D graphics, TileGrid grid, Cell place, Rectangle box) {
            int index = grid.indexAt(place.x(), place.y());
            if (marking == null && isChosen(grid, place.x(), place.y())) {
                graphics.setColor(Theme.color("tiles.chosenWash"));
                graphics.fill(box);
                drawRim(graphics, grid, place, box, "tiles.badge", UIScale.scale(4));
                drawRim(graphics, grid, place, box, "tiles.chosen", UIScale.scale(3));
            }
            FlagLook.drawBadges(graphics, grid.tileset().tile(index), box);
        }

        /** Draws those sides of a chosen tile that have no chosen tile beyond them. */
        private void drawRim(Graphics2D graphics, TileGrid grid, Cell place, Rectangle box, String color, int width) {
            graphics.setColor(Theme.color(color));
            for (int step = -1; step <= 1; step += 2) {
                if (!isChosen(grid, place.x() + step, place.y())) {
                    graphics.fillRect(step < 0 ? box.x : box.x + box.width - width, box.y, width, box.height + 1);
                }
                if (!isChosen(grid, place.x(), place.y() + step)) {
                    graphics.fillRect(box.x, step < 0 ? box.y : box.y + box.height - width, box.width + 1, width);
                }
            }
        }

        private boolean isChosen(TileGrid grid, int column, int row) {
            int index = grid.indexAt(column, row);
            return index >= 0 && chosen.contains(grid.tileset().firstTile() + index);
        }

        @Override
        public SheetView.@Nullable Drag press(TileGrid grid, MouseEvent event, SheetView.Spot start) {
            int pressed = grid.indexAt(start.cell().x(), start.cell().y());
            if (pressed < 0 || !SwingUtilities.isLeftMouseButton(event)) {
                return null;
            }
            if (marking != null) {
                TileFlag flag = marking.flag();
                boolean on = !flag.isOn(grid.tileset().tile(pressed));
                return new Marking(
                        workspace,
                        "Mark tiles as " + (on ? "" : "not ") + marking.name(),
                        sheet,
                        grid,
                        (tileset, index, x, y) -> flag.set(tileset, index, on));
            }
            return new SheetView.Drag() {
                private @Nullable CellBox last;

                @Override
                public void move(SheetView.Spot spot) {
                    CellBox box = CellBox.between(start.cell(), spot.cell())
                            .within(CellBox.at(0, 0, grid.columns(), grid.rows()));
                    if (!box.equals(last)) {
                        last = box;
                        workspace.choices().chooseStamp(grid.stamp(box));
                    }
                }

                @Override
                public void end() {
                    toBrush.run();
                }
            };
        }

        @Override
        public String describe(Tileset tileset, int index) {
            return "Tile " + index
                    + FlagLook.on(tileset.tile(index)).stream()
                            .map(look -> ", " + look.name())
                            .collect(Collectors.joining());
        }
    }
}
