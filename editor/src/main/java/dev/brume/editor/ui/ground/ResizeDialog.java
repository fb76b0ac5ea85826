package dev.brume.editor.ui.ground;

import dev.brume.editor.map.Anchor;
import dev.brume.editor.map.Resize;
import dev.brume.editor.tool.navigate.Navigation;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.SlowEdits;
import dev.brume.editor.ui.form.Prompt;
import dev.brume.editor.ui.form.Syntax;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.formats.Limits;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.Locale;
import java.util.function.Supplier;

/** Asks for a map's new size and its anchor, and says what would fall off. */
final class ResizeDialog {
    private ResizeDialog() {}

    private record Request(int width, int height, Anchor anchor) {
        Resize of(MapSnapshot map) {
            return new Resize(map, width, height, anchor);
        }
    }

    static void open(Editor editor) {
        MapSnapshot map = editor.workspace().document().committedMap();
        Syntax<Integer> side = Syntax.wholeBetween(
                1, Math.min(Limits.MAX_TILES, Limits.MAX_CELLS / map.settings().fogCellsPerTile()));
        Prompt prompt = new Prompt(editor.dialogs(), "Resize Map", "Resize");
        prompt.row(
                "Now", Widgets.label(map.layout().width() + " × " + map.layout().height() + " tiles", "quiet"));
        Supplier<Integer> width = prompt.typed("Width", side, map.layout().width());
        Supplier<Integer> height = prompt.typed("Height", side, map.layout().height());
        AnchorPicker anchor = new AnchorPicker(prompt::changed);
        prompt.row("Anchor", anchor);
        prompt.ask(() -> new Request(width.get(), height.get(), anchor.anchor()), request -> describe(map, request))
                .ifPresent(request -> SlowEdits.apply(
                        editor,
                        "Resize map",
                        now -> request.of(now).apply(),
                        new Navigation(editor.workspace())::frameMap));
    }

    private static String describe(MapSnapshot map, Request request) {
        Resize resize = request.of(map);
        int props = resize.lostProps();
        int markers = resize.lostMarkers();
        String losses = props + markers == 0
                ? "No props or markers fall off."
                : count(props, "prop") + " and " + count(markers, "marker") + " fall off and are deleted.";
        boolean cuts = request.width() < map.layout().width()
                || request.height() < map.layout().height();
        boolean grows = request.width() > map.layout().width()
                || request.height() > map.layout().height();
        return losses
                + (cuts ? "\nTiles, heights and paint past the new edge are cut." : "")
                + (grows ? "\nNew ground has no tiles, and the height of the old edge." : "");
    }

    private static String count(int number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
