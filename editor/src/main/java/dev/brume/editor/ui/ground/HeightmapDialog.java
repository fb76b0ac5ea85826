package dev.brume.editor.ui.ground;

import dev.brume.editor.map.GreyImage;
import dev.brume.editor.tool.ground.Heightmap;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.SlowEdits;
import dev.brume.editor.ui.form.Prompt;
import dev.brume.editor.ui.form.Syntax;
import dev.brume.formats.level.LevelSettings;
import dev.brume.pipeline.map.MapSnapshot;
import java.nio.file.Path;
import java.util.function.Supplier;

/** Asks for a heightmap, and for the heights that its black and its white stand for. */
final class HeightmapDialog {
    private static final int FIRST_TIERS = 4;

    private HeightmapDialog() {}

    static void open(Editor editor) {
        for (Path file : editor.dialogs().filesToOpen("Import Heightmap", false, "PNG images", "png")) {
            editor.jobs()
                    .run(
                            "Reading " + file.getFileName(),
                            () -> GreyImage.read(file),
                            image -> askForRange(editor, image));
        }
    }

    private static void askForRange(Editor editor, GreyImage image) {
        MapSnapshot map = editor.workspace().map();
        Syntax<Double> height = Syntax.between(-Heightmap.FURTHEST_HEIGHT, Heightmap.FURTHEST_HEIGHT);
        Prompt prompt = new Prompt(editor.dialogs(), "Import Heightmap", "Import");
        Supplier<Double> black = prompt.typed("Height of black", height, 0.0);
        Supplier<Double> white = prompt.typed(
                "Height of white", height, FIRST_TIERS * map.settings().tierHeight());
        prompt.ask(() -> new Heightmap(image, black.get(), white.get()), heightmap -> describe(map, heightmap))
                .ifPresent(heightmap -> SlowEdits.apply(editor, "Import heightmap", heightmap::applyTo, () -> {}));
    }

    private static String describe(MapSnapshot map, Heightmap heightmap) {
        LevelSettings settings = map.settings();
        return "In world units. Black is tier " + settings.tierOf(heightmap.black()) + " and white is tier "
                + settings.tierOf(heightmap.white()) + ".\n" + heightmap.image().width() + " × "
                + heightmap.image().height()
                + " pixels are stretched over the " + (map.layout().width() + 1) + " × "
                + (map.layout().height() + 1)
                + " corners of the tiles, in place of the heights there.";
    }
}
