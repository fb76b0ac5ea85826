package dev.brume.editor.ui.models;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.inspect.PropIndex;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.command.Commands;
import dev.brume.editor.ui.form.Note;
import dev.brume.editor.ui.form.SearchField;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.pipeline.map.MapModel;
import java.awt.Dimension;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The map's models as pictures, from which one is picked to place or several to scatter. */
public final class ModelPalette extends JPanel {
    /** The name of its tab. */
    public static final String TITLE = "Props";

    private final Editor editor;
    private final LiveAssets assets;
    private final LivePropIndex props;
    private final ModelCommands commands;
    private final SearchField search = new SearchField("Search models", this::relist);
    private final Note empty = Note.quiet("");
    private final Note trouble = Note.problem();
    private final JButton relink;
    private final JList<MapModel> tiles = new JList<>() {
        @Override
        public @Nullable String getToolTipText(MouseEvent event) {
            return isOnTile(event) ? describe(listed.get(locationToIndex(event.getPoint()))) : null;
        }
    };
    private List<MapModel> models = List.of();
    private List<MapModel> listed = List.of();
    private List<MapModel> chosen = List.of();
    private @Nullable Object counted;
    private long assetRevision = -1;

    public ModelPalette(Editor editor, LiveAssets assets, LivePropIndex props, ModelCommands commands) {
        super(new MigLayout("insets 6 0 0 0, gap 2 6, fill, hidemode 3, nogrid"));
        this.editor = editor;
        this.assets = assets;
        this.props = props;
        this.commands = commands;
        relink = new JButton(editor.commands().get(ModelCommands.RELINK_MISSING));
        relink.setFocusable(false);
        add(search, "gapleft 8, w 0:0, growx");
        add(editor.commands().button(ModelCommands.ADD));
        add(editor.commands().button(ModelCommands.ADD_FOLDER));
        add(editor.commands().button(ModelCommands.REMOVE), "gapright 6, wrap");
        add(trouble, "gap 10 10, w 0:0, growx, wrap");
        add(relink, "gapleft 10, wrap");
        add(empty, "gap 12 12 8, w 0:0, growx, wrap");
        add(scrollingTiles(), "gap 6 2, w 0:0, h 0:0, grow, pushy");
        setPreferredSize(new Dimension());
        assets.onThumbnail(tiles::repaint);
        editor.workspace().onChange(this::refresh);
        relist();
    }

    private JScrollPane scrollingTiles() {
        Widgets.plainText(tiles).setName("Models");
        tiles.setFocusable(false);
        tiles.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        tiles.setVisibleRowCount(0);
        tiles.setFixedCellWidth(UIScale.scale(ModelTile.LEAST_WIDTH));
        tiles.setFixedCellHeight(UIScale.scale(ModelTile.TILE_HEIGHT));
        tiles.setCellRenderer(new ModelTile(assets, this::usesOf));
        tiles.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                clicked(event);
            }
        });
        JScrollPane pane = Widgets.scrolling(tiles);
        pane.setHorizontalScrollBarPolicy(JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
        pane.setVerticalScrollBarPolicy(JScrollPane.VERTICAL_SCROLLBAR_ALWAYS);
        pane.getViewport().addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                int width = Math.max(1, pane.getViewport().getWidth());
                tiles.setFixedCellWidth(width / Math.max(1, width / UIScale.scale(ModelTile.LEAST_WIDTH)));
            }
        });
        return pane;
    }

    private void clicked(MouseEvent event) {
        if (!isOnTile(event) || tiles.getSelectedValuesList().isEmpty()) {
            showChosen();
        }
        if (!isOnTile(event)) {
            return;
        }
        if (SwingUtilities.isRightMouseButton(event)) {
            MapModel model = listed.get(tiles.locationToIndex(event.getPoint()));
            commands.pick(chosen.contains(model) ? chosen : List.of(model));
            JPopupMenu menu = new JPopupMenu();
            List.of(ModelCommands.SELECT, ModelCommands.RENAME, ModelCommands.RELINK, ModelCommands.REMOVE)
                    .forEach(title -> menu.add(Commands.item(editor.commands().get(title))));
            menu.show(tiles, event.getX(), event.getY());
        } else if (!tiles.getSelectedValuesList().isEmpty()) {
            // Adding to the choice keeps the models that a search hides.
            Set<MapModel> picked = new HashSet<>(tiles.getSelectedValuesList());
            if (event.isControlDown() || event.isMetaDown()) {
                chosen.stream().filter(model -> !listed.contains(model)).forEach(picked::add);
            }
            commands.choose(models.stream().filter(picked::contains).toList());
        }
    }

    private boolean isOnTile(MouseEvent event) {
        int index = tiles.locationToIndex(event.getPoint());
        return index >= 0 && tiles.getCellBounds(index, index).contains(event.getPoint());
    }

    private int usesOf(MapModel model) {
        PropIndex index = props.get();
        return index == null ? 0 : index.count(model.id());
    }

    private String describe(MapModel model) {
        return Objects.requireNonNullElse(
                assets.problems().get(model.file()),
                model.file().getFileName() + ": " + model.name() + ", " + ModelCommands.counted(usesOf(model), "prop"));
    }

    @SuppressWarnings("ReferenceEquality") // What did not change is the very same object.
    private void refresh() {
        if (editor.workspace().map().models() != models) {
            models = editor.workspace().map().models();
            relist();
        }
        List<MapModel> now = editor.workspace().choices().models();
        if (!now.equals(chosen)) {
            chosen = now;
            showChosen();
        }
        PropIndex index = props.get();
        Object nowCounted = index == null ? null : index.props();
        if (nowCounted != counted || assets.revision() != assetRevision) {
            counted = nowCounted;
            assetRevision = assets.revision();
            int missing = assets.problems().size();
            trouble.say(missing == 0 ? "" : ModelCommands.counted(missing, "file") + " of this map cannot be read.");
            relink.setVisible(missing > 0);
            tiles.repaint();
        }
    }

    private void relist() {
        Predicate<String> filter = search.filter();
        listed = models.stream()
                .filter(model -> filter.test(model.name()))
                .sorted(Comparator.comparing(MapModel::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
        tiles.setListData(listed.toArray(MapModel[]::new));
        empty.say(
                models.isEmpty()
                        ? "No models yet. Drop .glb, .gltf or .obj files, or whole folders, anywhere on this window."
                        : listed.isEmpty() ? "No model has that name." : "");
        showChosen();
    }

    private void showChosen() {
        Set<MapModel> wanted = new HashSet<>(chosen);
        if (!wanted.equals(new HashSet<>(tiles.getSelectedValuesList()))) {
            tiles.setSelectedIndices(IntStream.range(0, listed.size())
                    .filter(index -> wanted.contains(listed.get(index)))
                    .toArray());
            tiles.ensureIndexIsVisible(tiles.getSelectedIndex());
        }
    }
}
