package dev.brume.pipeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.pipeline.bake.Workshop;
import dev.brume.pipeline.mapfile.MapFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportCommandTest {
    @TempDir
    Path folder;

    @Test
    void exportsAForeignMapAndListsItsFiles() throws IOException {
        Path grid = Files.writeString(folder.resolve("den.map"), "type octile\nheight 1\nwidth 3\nmap\n.@.\n");

        Run run = Run.brume("export", grid, "-o", folder.resolve("out"));

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out().lines().map(Path::of))
                .contains(folder.resolve("out/den.glb"), folder.resolve("out/den.export.json"))
                .allMatch(Files::isRegularFile);
    }

    @Test
    void refusesAHugeSceneAndSaysHowToGetTheRest() {
        Path map = folder.resolve("huge.map.json");
        MapFile.write(Workshop.in(folder).map(2049, 2048), map);
        Path out = folder.resolve("out");

        Run refused = Run.brume("export", map, "-o", out);
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err())
                .contains("huge.map.json", "2049x2048", "--no-scene")
                .hasLineCount(1);
        assertThat(out).doesNotExist();

        assertThat(Run.brume("export", map, "-o", out, "--no-scene").status()).isZero();
        assertThat(out.resolve("huge.opaque.png")).exists();
        assertThat(out.resolve("huge.glb")).doesNotExist();
    }
}
