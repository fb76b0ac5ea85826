package dev.brume.samples.maps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.TestFiles;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenerateSamplesTest {
    @Test
    void theSamplesInTheCheckoutAreWhatTheGeneratorWrites(@TempDir Path folder) throws IOException {
        GenerateSamples.generate(folder);

        List<Path> written;
        try (Stream<Path> files = Files.walk(folder)) {
            written = files.filter(Files::isRegularFile).toList();
        }
        assertThat(written).hasSizeGreaterThan(20);
        for (Path file : written) {
            Path kept = TestFiles.inProject("samples").resolve(folder.relativize(file));
            if (file.toString().endsWith(".png")) {
                // zlib's bytes may differ between machines, so images are compared by their pixels.
                assertThat(Arrays.equals(pixels(kept), pixels(file)))
                        .as("%s is as generated", kept)
                        .isTrue();
            } else {
                assertThat(Files.mismatch(kept, file))
                        .as("first difference in %s", kept)
                        .isEqualTo(-1);
            }
        }
    }

    private static int[] pixels(Path file) throws IOException {
        BufferedImage image = ImageIO.read(file.toFile());
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
