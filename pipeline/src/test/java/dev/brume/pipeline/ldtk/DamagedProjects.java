package dev.brume.pipeline.ldtk;

import dev.brume.formats.io.Damage;
import dev.brume.pipeline.bake.Bake;
import dev.brume.pipeline.mapfile.MapFormats;
import dev.brume.pipeline.mapfile.MapSource;
import dev.brume.pipeline.model.ModelLibrary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Imports and bakes seeded mutations of a project and its rules, in a process with a small heap. */
final class DamagedProjects {
    private static final String RULES = """
            {"format": "brume-rules",
            "version": 1,
            "settings": {"fogCellsPerTile": 2, "wallTiers": 3},
            "rules": [
            {"layer": "Trees", "set": ["opaque", "area:wood"]},
            {"value": 3, "set": "solid", "ignore": "opaque"},
            {"property": "Key", "equals": "Red", "clear": "opaque", "set": "cover"}]}
            """;

    private DamagedProjects() {}

    public static void main(String[] args) throws IOException {
        Path project = TestProject.write(Path.of(args[0]), TestProject.TEXT);
        for (Path file : List.of(Files.writeString(project.resolveSibling("brume.json"), RULES), project)) {
            byte[] whole = Files.readAllBytes(file);
            Damage.assertTextHandled(whole, bytes -> bakeWith(project, file, bytes));
            Files.write(file, whole);
        }
    }

    private static void bakeWith(Path project, Path damaged, byte[] bytes) {
        try {
            Files.write(damaged, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        for (MapSource source : MapFormats.list(project)) {
            var unused = Bake.of(source.load(List.of()).map(), source.outputPath(), new ModelLibrary());
        }
    }
}
