package dev.brume.editor.ui.inspect;

import dev.brume.editor.document.Document;
import dev.brume.editor.layer.LayerTree;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.form.Column;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.ui.models.LiveAssets;
import dev.brume.editor.ui.models.ModelCommands;
import dev.brume.editor.workspace.Selection;
import dev.brume.editor.workspace.Subject;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.level.Marker;
import dev.brume.formats.tile.Layer;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Prop;
import java.awt.BorderLayout;
import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;

/** Shows the page for whatever was last chosen, or for the map when that is gone. */
@SuppressWarnings("ReferenceEquality") // What did not change is the very same object.
final class Inspector extends JPanel {
    static final String TITLE = "Inspector";
    static final String MAP_SETTINGS = "Map Settings";

    private final Workspace workspace;
    private final LiveAssets assets;
    private final JLabel title = Widgets.label("", "heading");
    private final JPanel stack = new Column();
    private final JScrollPane scroller = Widgets.scrolling(stack);
    private final PropsPage propsPage;
    private final MarkersPage markersPage;
    private final ModelsPage modelsPage;
    private final LayerPage layerPage;
    private final MapPage mapPage;
    private List<Page<?>> pages = List.of();
    private Seen seen;

    /** All that the pages depend on. */
    private record Seen(
            Document document,
            String name,
            MapSnapshot map,
            MapSnapshot committed,
            Subject subject,
            List<Prop> props,
            List<Marker> markers,
            long assetRevision) {
        boolean hasSelectionOf(Seen other) {
            return props == other.props && markers == other.markers;
        }

        boolean hasEditsOf(Seen other) {
            return map == other.map && committed == other.committed;
        }

        boolean showsAs(Seen other) {
            return hasSelectionOf(other)
                    && committed == other.committed
                    && subject == other.subject
                    && assetRevision == other.assetRevision
                    && name.equals(other.name);
        }
    }

    Inspector(Editor editor, LiveAssets assets) {
        super(new BorderLayout());
        this.workspace = editor.workspace();
        this.assets = assets;
        propsPage = new PropsPage(editor, assets);
        markersPage = new MarkersPage(workspace);
        modelsPage = new ModelsPage(editor, assets);
        layerPage = new LayerPage(workspace);
        mapPage = new MapPage(editor);
        allPages().forEach(stack::add);
        title.setName("Inspected");
        JPanel header = new JPanel(new MigLayout("insets 4 10 2 6, fillx", "[0:0, grow, fill][]"));
        header.add(title);
        header.add(editor.commands().button(MAP_SETTINGS));
        add(header, BorderLayout.NORTH);
        add(scroller, BorderLayout.CENTER);
        seen = look();
        showPages();
        workspace.onChange(this::refresh);
    }

    private List<Page<?>> allPages() {
        return List.of(propsPage, markersPage, modelsPage, layerPage, mapPage);
    }

    private Seen look() {
        Document document = workspace.document();
        Selection selection = workspace.selection();
        return new Seen(
                document,
                document.name(),
                document.map(),
                document.committedMap(),
                workspace.inspected(),
                selection.props(),
                selection.markers(),
                assets.revision());
    }

    private void refresh() {
        // While a long bake is waited for, the selection is still that of the map before.
        if (workspace.preview().level().map() != workspace.map()) {
            return;
        }
        Seen before = seen;
        seen = look();
        // A selection also changes when an edit changes what is in it, and that is no choice of the designer's.
        boolean selected = !seen.hasSelectionOf(before)
                && seen.hasEditsOf(before)
                && !workspace.selection().isEmpty();
        if (selected && !(seen.subject instanceof Subject.Selected)) {
            workspace.inspect(new Subject.Selected());
        } else if (seen.document != before.document) {
            workspace.inspect(new Subject.WholeMap());
        } else if (!seen.showsAs(before)) {
            showPages();
        }
    }

    private void showPages() {
        List<Page<?>> next = new ArrayList<>();
        List<String> titles = new ArrayList<>();
        if (seen.subject instanceof Subject.Selected) {
            offer(propsPage, seen.props, "prop", next, titles);
            offer(markersPage, seen.markers, "marker", next, titles);
        } else if (seen.subject instanceof Subject.Models chosen) {
            List<MapModel> models = seen.map.models().stream()
                    .filter(model -> chosen.ids().contains(model.id()))
                    .toList();
            offer(modelsPage, models, "model", next, titles);
        } else if (seen.subject instanceof Subject.OneLayer chosen) {
            Optional<Layer> layer = Optional.ofNullable(LayerTree.find(seen.map, chosen.id()));
            offer(layerPage, layer.stream().toList(), "layer", next, titles);
        }
        if (next.isEmpty()) {
            offer(mapPage, List.of(seen.committed), "map", next, titles);
        }
        String text = String.join(" and ", titles);
        title.setText(Character.toUpperCase(text.charAt(0)) + text.substring(1));
        if (!next.equals(pages)) {
            pages = next;
            allPages().forEach(page -> page.setVisible(next.contains(page)));
            scroller.getViewport().setViewPosition(new Point());
        }
    }

    private static <S> void offer(
            Page<S> page, List<S> subjects, String noun, List<Page<?>> pages, List<String> titles) {
        if (!subjects.isEmpty()) {
            page.show(subjects);
            pages.add(page);
            titles.add(subjects.size() == 1 ? noun : ModelCommands.counted(subjects.size(), noun));
        }
    }
}
