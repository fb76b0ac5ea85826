package dev.brume.editor;

import dev.brume.editor.ui.EditorApplication;
import dev.brume.pipeline.cli.MapOptions;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "edit",
        description = "Opens the editor, on a sample map unless you name one.",
        footerHeading = "%nExamples:%n",
        footer = {"  brume", "  brume edit maps/keep.map.json", "  brume edit world.ldtk --level Cave --opaque dirt"})
final class EditCommand implements Callable<Integer> {
    @Parameters(
            arity = "0..1",
            paramLabel = "MAP",
            description = "A Brume map to open, or a Tiled, LDtk or MovingAI map to import.")
    @Nullable
    Path map;

    @Mixin
    MapOptions options = new MapOptions();

    @Override
    public Integer call() {
        if (!hasDisplay()) {
            System.err.println("brume: the editor needs a display and there is none. Without one, try"
                    + " \"./brume bake samples/maps -o out\", or \"./brume --help\" for every command.");
            return ExitCode.SOFTWARE;
        }
        EditorApplication.runUntilClosed(map, options);
        return ExitCode.OK;
    }

    private static boolean hasDisplay() {
        try {
            return !GraphicsEnvironment.getLocalGraphicsEnvironment().isHeadlessInstance();
        } catch (AWTError unreachableDisplay) {
            return false;
        }
    }
}
