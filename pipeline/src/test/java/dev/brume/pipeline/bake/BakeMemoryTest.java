package dev.brume.pipeline.bake;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BakeMemoryTest {
    @Test
    void aMillionPropsOn4096By4096TilesBakeInOneGigabyte(@TempDir Path folder) throws Exception {
        Path log = folder.resolve("log.txt");
        Process bake = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx1g",
                        "-cp",
                        System.getProperty("java.class.path"),
                        LargeMap.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(bake.waitFor(5, TimeUnit.MINUTES)).isTrue();
        } finally {
            bake.destroyForcibly();
        }

        assertThat(Files.readAllLines(log)).last().isEqualTo("1010000");
    }
}
