package dev.brume.editor.ui.outline;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.inspect.Outline;
import dev.brume.editor.inspect.PropIndex;
import dev.brume.editor.tool.arrange.SelectTool;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.form.Note;
import dev.brume.editor.ui.form.SearchField;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.ui.models.LivePropIndex;
import dev.brume.editor.workspace.Selection;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.level.Marker;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Prop;
import java.awt.Dimension;
import java.awt.event.ActionEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javax.swing.AbstractListModel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Lists the markers, and the props by model. What is selected here is selected in the viewport, and the reverse. */
@SuppressWarnings("ReferenceEquality") // What did not change is the very same object.
public final class Outliner extends JPanel {
    /** A search of a large map's names starts a pass over it, so it waits for a pause in the typing. */
    private static final int TYPING_PAUSE_MILLIS = 150;

    private final Editor editor;
    private final Workspace workspace;
    private final LivePropIndex all;
    private final Timer typing = new Timer(TYPING_PAUSE_MILLIS, event -> search());
    private final SearchField search = new SearchField("Search markers and props", typing::restart);
    private final Note empty = Note.quiet("");
    private final Rows rows = new Rows();
    private final JList<Outline.Row> list = new JList<>(rows);
    private final Set<String> open = new HashSet<>(Set.of(Outline.MARKERS));
    private final Set<String> closedInSearch = new HashSet<>();
    private Predicate<String> filter = text -> true;
    private LivePropIndex named;
    private @Nullable MapSnapshot listed;
    private List<Prop> selectedProps = List.of();
    private List<Marker> selectedMarkers = List.of();
    private boolean selecting;
    private int anchor;

    private static final class Rows extends AbstractListModel<Outline.Row> {
        private Outline outline = Outline.EMPTY;

        @Override
        public int getSize() {
            return outline.size();
        }

        @Override
        public Outline.Row getElementAt(int index) {
            return outline.row(index);
        }

        void show(Outline next) {
            outline = next;
            fireContentsChanged(this, 0, Integer.MAX_VALUE);
        }
    }

    public Outliner(Editor editor, LivePropIndex all) {
        super(new MigLayout("insets 6 0 0 0, gap 0 6, fill, wrap 1, hidemode 3", "[0:0, fill]"));
        this.editor = editor;
        this.workspace = editor.workspace();
        this.all = all;
        named = all;
        typing.setRepeats(false);
        list.setName("Outline");
        list.setFocusable(false);
        // With both sizes fixed, Swing measures no row.
        list.setFixedCellHeight(UIScale.scale(22));
        list.setFixedCellWidth(1);
        list.setCellRenderer(new OutlineCell(this::isSelected));
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                int row = list.locationToIndex(event.getPoint());
                if (SwingUtilities.isLeftMouseButton(event)
                        && row >= 0
                        && list.getCellBounds(row, row).contains(event.getPoint())) {
                    pressed(row, event);
                }
            }
        });
        add(search, "gap 8 8");
        add(empty, "gap 12 12 8");
        add(Widgets.scrolling(list), "h 0:0, grow, pushy");
        setPreferredSize(new Dimension());
        workspace.onChange(this::refresh);
    }

    private void pressed(int row, MouseEvent event) {
        boolean toggle = event.isControlDown() || event.isMetaDown();
        if (rows.getElementAt(row) instanceof Outline.Heading heading) {
            Set<String> flipped = isSearching() ? closedInSearch : open;
            if (!flipped.remove(heading.key())) {
                flipped.add(heading.key());
            }
            relist();
        } else if (event.getClickCount() == 2 && !toggle) {
            editor.commands().get("Frame Selection").actionPerformed(new ActionEvent(list, 0, ""));
        } else {
            anchor = event.isShiftDown() ? Math.min(anchor, rows.getSize() - 1) : row;
            select(Math.min(anchor, row), Math.max(anchor, row), toggle);
        }
    }

    private void select(int first, int last, boolean toggle) {
        List<Prop> props = new ArrayList<>();
        List<Marker> markers = new ArrayList<>();
        for (int number = first; number <= last; number++) {
            Outline.Row row = rows.getElementAt(number);
            if (row instanceof Outline.PropRow each) {
                props.add(each.prop());
            } else if (row instanceof Outline.MarkerRow each) {
                markers.add(each.marker());
            }
        }
        selecting = true;
        editor.driver().select(editor.tools().first(SelectTool.class));
        if (!toggle) {
            workspace.selection().set(props, markers);
        } else if (first == last && isSelected(rows.getElementAt(first))) {
            workspace.selection().remove(props, markers);
        } else {
            workspace.selection().add(props, markers);
        }
        selecting = false;
    }

    private boolean isSelected(Outline.Row row) {
        return row instanceof Outline.PropRow each
                ? workspace.selection().contains(each.prop())
                : row instanceof Outline.MarkerRow other
                        && workspace.selection().contains(other.marker());
    }

    private boolean isSearching() {
        return named != all;
    }

    private void search() {
        Predicate<String> words = search.filter();
        filter = words;
        named = search.getText().isBlank()
                ? all
                : new LivePropIndex(
                        workspace,
                        prop -> !prop.details().name().isEmpty()
                                && words.test(prop.details().name()));
        closedInSearch.clear();
        relist();
    }

    private void refresh() {
        MapSnapshot map = workspace.document().committedMap();
        if (listed == null
                || map.props() != listed.props()
                || map.markers() != listed.markers()
                || map.models() != listed.models()) {
            relist();
        }
        Selection selection = workspace.selection();
        if (selection.props() != selectedProps || selection.markers() != selectedMarkers) {
            Object leaderBefore = leader();
            selectedProps = selection.props();
            selectedMarkers = selection.markers();
            if (!selecting && !leader().equals(leaderBefore)) {
                revealLeader();
            }
            list.repaint();
        }
    }

    /** Returns the id of the first thing that is selected, which does not change when it is only moved. */
    private Object leader() {
        if (!selectedProps.isEmpty()) {
            return selectedProps.get(0).id();
        }
        return selectedMarkers.isEmpty() ? "" : selectedMarkers.get(0).id();
    }

    private void revealLeader() {
        if (selectedProps.isEmpty() && selectedMarkers.isEmpty()) {
            return;
        }
        if (open.add(
                selectedProps.isEmpty() ? Outline.MARKERS : selectedProps.get(0).model())) {
            relist();
        }
        int row = selectedProps.isEmpty()
                ? rows.outline.rowOf(selectedMarkers.get(0))
                : rows.outline.rowOf(selectedProps.get(0));
        if (row >= 0) {
            anchor = row;
            validate();
            list.scrollRectToVisible(list.getCellBounds(Math.max(0, row - 2), Math.min(rows.getSize() - 1, row + 2)));
        }
    }

    private void relist() {
        MapSnapshot map = workspace.document().committedMap();
        PropIndex everything = all.get();
        PropIndex matching = named.get();
        if (everything == null || matching == null) {
            listed = null;
            rows.show(Outline.EMPTY);
            empty.say("Listing the props...");
            return;
        }
        listed = map;
        rows.show(Outline.of(
                map,
                filter,
                everything,
                matching,
                isSearching() ? key -> !closedInSearch.contains(key) : open::contains));
        String nothing =
                isSearching() ? "Nothing has that name." : "Props and markers are listed here as you place them.";
        empty.say(rows.getSize() == 0 ? nothing : "");
    }
}
