package dev.brume.editor.ui.tiles;

import dev.brume.editor.tool.paint.Cell;
import dev.brume.editor.tool.terrain.Places;
import dev.brume.editor.tool.terrain.TerrainChoice;
import dev.brume.editor.tool.tileset.TileGrid;
import dev.brume.editor.tool.tileset.TilesetEdits;
import dev.brume.editor.tool.tileset.WangEdits;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.command.Command;
import dev.brume.editor.ui.form.FlagField;
import dev.brume.editor.ui.form.Form;
import dev.brume.editor.ui.form.Note;
import dev.brume.editor.ui.form.Syntax;
import dev.brume.editor.ui.form.TypedField;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.tile.Tileset;
import dev.brume.formats.tile.TilesetStyle;
import dev.brume.formats.tile.WangSet;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Marks a tileset up for the terrain brush. It stays open beside the map, and each change is an undo step. */
final class TerrainSetsDialog extends JDialog {
    private final Workspace workspace;
    private final TileArt art;
    private final SheetView sheet;
    private final GroundList grounds;
    private final JComboBox<WangSet> sets = new JComboBox<>();
    private final Form<Tileset> setForm = new Form<>();
    private final Form<WangSet> groundForm = new Form<>();
    private final JButton removeSet =
            Buttons.icon("Remove this terrain set", MaterialDesignD.DELETE_OUTLINE, this::removeSet);
    private final JButton addGround = Buttons.icon("Add a terrain", MaterialDesignP.PLUS, this::addGround);
    private final JButton removeGround =
            Buttons.icon("Remove this terrain", MaterialDesignD.DELETE_OUTLINE, this::removeGround);
    private final Note advice = Note.quiet("");
    private String tilesetId = "";
    private int setIndex;
    private int color = 1;

    TerrainSetsDialog(Editor editor) {
        super(editor.dialogs().owner());
        workspace = editor.workspace();
        art = new TileArt(workspace);
        sheet = new SheetView("Terrain marks", art, new Marks());
        grounds = new GroundList("Terrains of the set", art, 22, choice -> choose(setIndex, choice.color()));
        sets.setName("Terrain set");
        sets.setFocusable(false);
        sets.setRenderer(Widgets.textRenderer(set -> set.name() + " (" + placesOf(set.kind()) + ")"));
        sets.addActionListener(event -> choose(sets.getSelectedIndex(), 1));
        addRows();

        JPanel side = new JPanel(new MigLayout("insets 0, gap 0, wrap 1, hidemode 3", "[0:0, grow, fill]"));
        side.add(Widgets.header(
                "Terrain set", Buttons.menu("Add a terrain set", MaterialDesignP.PLUS, setAdders()), removeSet));
        side.add(sets, "gap 10 10 0 4, wmin 0");
        side.add(setForm);
        side.add(Widgets.header("Terrains", addGround, removeGround));
        side.add(Widgets.scrolling(grounds), "pushy, grow, h 60:60");
        side.add(groundForm, "gaptop 6");
        JButton close = new JButton("Close");
        close.addActionListener(event -> setVisible(false));
        JPanel content =
                new JPanel(new MigLayout("insets 6 0 10 10, gap 4 10, fill", "[270!][0:560, grow]", "[0:560, grow][]"));
        content.add(side, "grow");
        content.add(sheet.inPane(), "grow, wrap");
        content.add(advice, "span, split 2, w 0:0, growx, gapleft 10");
        content.add(close);
        setContentPane(content);
        bind(KeyStroke.getKeyStroke("ESCAPE"), event -> setVisible(false));
        for (String title : List.of("Undo", "Redo")) {
            Command command = editor.commands().get(title);
            bind((KeyStroke) command.getValue(Action.ACCELERATOR_KEY), command);
        }
        pack();
        setLocationRelativeTo(getOwner());
        workspace.onChange(() -> {
            if (isVisible() && art.refresh()) {
                refresh();
            }
        });
    }

    /** Shows the dialog for a tileset. */
    void open(String id) {
        tilesetId = id;
        art.refresh();
        setVisible(true);
        refresh();
    }

    private void bind(KeyStroke key, ActionListener action) {
        getRootPane().registerKeyboardAction(action, key, JComponent.WHEN_IN_FOCUSED_WINDOW);
    }

    private void addRows() {
        setForm.labelWidth(56);
        groundForm.labelWidth(56);
        setForm.row("Name", "What the set is called")
                .field(
                        "Terrain set name",
                        new TypedField<>(Syntax.NAME),
                        tileset -> tileset.wangSets().get(setIndex).name(),
                        (tileset, name) -> WangEdits.changeSet(tileset, setIndex, set -> WangEdits.renamed(set, name)));
        addTransform("Allow", "Flip horizontally", TilesetStyle.Transform.FLIP_HORIZONTAL);
        addTransform("", "Flip vertically", TilesetStyle.Transform.FLIP_VERTICAL);
        addTransform("", "Rotate", TilesetStyle.Transform.ROTATE);
        groundForm
                .row("Name", "What this terrain is called")
                .field(
                        "Terrain name",
                        new TypedField<>(Syntax.NAME),
                        set -> set.colors().get(color - 1).name(),
                        (set, name) -> WangEdits.restyled(
                                set, color, name, set.colors().get(color - 1).argb()));
        groundForm
                .row("Colour", "The colour of its marks")
                .field(
                        "Terrain colour",
                        new TypedField<>(Syntax.COLOR),
                        set -> set.colors().get(color - 1).argb(),
                        (set, argb) -> WangEdits.restyled(
                                set, color, set.colors().get(color - 1).name(), argb));
    }

    private void addTransform(String label, String text, TilesetStyle.Transform transform) {
        setForm.row(label, "Lets the brush change this tileset's tiles so, to make them fit")
                .field(
                        text,
                        new FlagField(text),
                        tileset -> tileset.style().transforms().contains(transform),
                        (tileset, allowed) -> WangEdits.allowing(tileset, transform, allowed));
    }

    private List<Action> setAdders() {
        return Arrays.stream(WangSet.Kind.values())
                .<Action>map(kind -> new AbstractAction("Set of " + placesOf(kind)) {
                    @Override
                    public void actionPerformed(ActionEvent event) {
                        change("Add terrain set", tileset -> WangEdits.addSet(tileset, kind));
                        choose(Integer.MAX_VALUE, 1);
                    }
                })
                .toList();
    }

    private static String placesOf(WangSet.Kind kind) {
        return switch (kind) {
            case CORNER -> "corners";
            case EDGE -> "edges";
            case MIXED -> "corners and edges";
        };
    }

    private void removeSet() {
        change("Remove terrain set", tileset -> WangEdits.removeSet(tileset, setIndex));
    }

    private void addGround() {
        changeSet("Add terrain", WangEdits::addColor);
        choose(setIndex, Integer.MAX_VALUE);
    }

    private void removeGround() {
        changeSet("Remove terrain", set -> WangEdits.removeColor(set, color));
    }

    private void changeSet(String title, UnaryOperator<WangSet> change) {
        change(title, tileset -> WangEdits.changeSet(tileset, setIndex, change));
    }

    private void change(String title, UnaryOperator<Tileset> change) {
        workspace.document().apply(title, map -> TilesetEdits.change(map, tilesetId, change));
    }

    private void choose(int setIndex, int color) {
        this.setIndex = setIndex;
        this.color = color;
        refresh();
    }

    private void refresh() {
        Tileset tileset = TilesetEdits.find(workspace.map().tilesets(), tilesetId);
        if (tileset == null) {
            setVisible(false);
            return;
        }
        setTitle("Terrain Sets of " + tileset.name());
        setIndex = Math.max(0, Math.min(setIndex, tileset.wangSets().size() - 1));
        WangSet set = tileset.wangSets().isEmpty() ? null : tileset.wangSets().get(setIndex);
        int colors = set == null ? 0 : set.colors().size();
        color = Math.max(1, Math.min(color, colors));
        DefaultComboBoxModel<WangSet> model =
                new DefaultComboBoxModel<>(tileset.wangSets().toArray(WangSet[]::new));
        model.setSelectedItem(set);
        sets.setModel(model);
        Stream.<JComponent>of(sets, setForm).forEach(part -> part.setVisible(set != null));
        Stream.of(removeSet, addGround).forEach(button -> button.setEnabled(set != null));
        removeGround.setEnabled(colors > 0);
        groundForm.setVisible(colors > 0);
        if (set != null) {
            setForm.show(List.of(tileset), this::change);
        }
        if (set != null && colors > 0) {
            groundForm.show(List.of(set), this::changeSet);
        }
        grounds.display(
                IntStream.rangeClosed(1, colors)
                        .mapToObj(each -> new TerrainChoice(tileset, setIndex, each))
                        .toList(),
                colors > 0 ? new TerrainChoice(tileset, setIndex, color) : null);
        advice.say(
                set == null
                        ? "Add a terrain set with the + button: corners for ground such as grass and sand, edges for roads and fences."
                        : "Drag over the " + placesOf(set.kind())
                                + " where the chosen terrain lies. Shift: whole tiles. Right button: clear.");
        sheet.display(tileset);
    }

    private final class Marks implements SheetView.Use {
        @Override
        public void decorate(Graphics2D graphics, TileGrid grid, Cell place, Rectangle box) {
            if (setIndex < grid.tileset().wangSets().size()) {
                TerrainMarks.draw(
                        graphics, grid.tileset().wangSets().get(setIndex), grid.indexAt(place.x(), place.y()), box);
            }
        }

        @Override
        public SheetView.@Nullable Drag press(TileGrid grid, MouseEvent event, SheetView.Spot spot) {
            if (!removeGround.isEnabled() || SwingUtilities.isMiddleMouseButton(event)) {
                return null;
            }
            int mark = SwingUtilities.isRightMouseButton(event) || event.isControlDown() ? 0 : color;
            int marked = setIndex;
            return new Marking(
                    workspace,
                    mark == 0 ? "Clear terrain marks" : "Mark terrain",
                    sheet,
                    grid,
                    (tileset, index, x, y) -> WangEdits.changeSet(
                            tileset,
                            marked,
                            set -> WangEdits.marked(
                                    set,
                                    index,
                                    place -> event.isShiftDown() || place == Places.nearest(set.kind(), x, y),
                                    mark)));
        }

        @Override
        public String describe(Tileset tileset, int index) {
            return "Tile " + index;
        }
    }
}
