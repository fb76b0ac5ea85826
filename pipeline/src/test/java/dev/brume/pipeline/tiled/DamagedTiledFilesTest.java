package dev.brume.pipeline.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.TestFiles;
import dev.brume.formats.io.Damage;
import dev.brume.pipeline.bake.Bake;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.MapFile;
import dev.brume.pipeline.model.ModelLibrary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamagedTiledFilesTest {
    private static final List<String> FILES = List.of("map.tmx", "set.tsx", "crate.tx", "map.tmj", "set.tsj");

    @Test
    void seededDamageGivesAClearErrorOrAMapThatBakesWithin64Megabytes(@TempDir Path folder) throws Exception {
        for (String name : FILES) {
            Files.copy(TestFiles.inProject("pipeline/src/test/resources/tiled/" + name), folder.resolve(name));
        }
        Path log = folder.resolve("log.txt");
        Process reading = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx64m",
                        "-XX:TieredStopAtLevel=1",
                        "-Dsun.misc.unsafe.memory.access=allow",
                        "-cp",
                        System.getProperty("java.class.path"),
                        DamagedTiledFilesTest.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(reading.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            reading.destroyForcibly();
        }
        assertThat(Files.readAllLines(log)).isEqualTo(FILES);
    }

    /** Damages each file in a folder in turn, and prints its name if all went well. */
    public static void main(String[] args) throws IOException {
        for (String name : FILES) {
            Path file = Path.of(args[0], name);
            byte[] whole = Files.readAllBytes(file);
            Path map = file.resolveSibling(name.endsWith("j") ? "map.tmj" : "map.tmx");
            int[] accepted = {0};
            Damage.assertTextHandled(whole, bytes -> {
                write(file, bytes);
                MapSnapshot read = TiledMap.read(map).map();
                assertSaves(read, file.resolveSibling("saved.map.json"), accepted[0]++ % 16 == 0);
            });
            write(file, whole);
            System.out.println(name);
        }
    }

    /** Any failure here is not one that the reader should have let through. */
    private static void assertSaves(MapSnapshot map, Path file, boolean toDisk) {
        try {
            Bake.of(map, "map", new ModelLibrary());
            if (toDisk) {
                MapFile.write(map, file);
                MapFile.read(file);
            }
        } catch (RuntimeException e) {
            throw new AssertionError(e);
        }
    }

    private static void write(Path file, byte[] bytes) {
        try {
            // Overwriting in place would make some file systems flush each version to the disk.
            Files.delete(file);
            Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
