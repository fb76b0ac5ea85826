package dev.brume.pipeline.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.FormatException;
import dev.brume.formats.TestFiles;
import dev.brume.pipeline.fit.LiteralFit;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedModelsTest {
    private static final int TRIALS = Integer.getInteger("brume.damageTrials", 150);
    private static final String[] NUMBERS = {
        "0",
        "1",
        "2",
        "3",
        "7",
        "-1",
        "0.5",
        "1e30",
        "1e-40",
        "5121",
        "65536",
        "2147483647",
        "null",
        "[]",
        "{}",
        "\"a\\n\""
    };

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "khronos/AnimatedMorphCube/glTF-Binary/AnimatedMorphCube.glb",
                "khronos/BoxInterleaved/glTF-Binary/BoxInterleaved.glb",
                "khronos/SimpleSkin/glTF-Embedded/SimpleSkin.gltf",
                "khronos/SimpleMorph/glTF-Embedded/SimpleMorph.gltf",
                "khronos/SimpleSparseAccessor/glTF-Embedded/SimpleSparseAccessor.gltf",
                "kaykit-medieval/obj/decoration/nature/rock_single_C.obj"
            })
    void damagedFileGivesOneClearLineOrAValidModel(String name) throws IOException {
        Path source = TestFiles.inCorpus("models/" + name);
        byte[] whole = Files.readAllBytes(source);
        Path file = folder.resolve(source.getFileName());
        Random random = new Random(6);
        int refused = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            Files.write(file, damage(whole, trial % 5, random));
            try {
                ModelPart part = TestGltf.whole(file);
                float[] vertices = part.mesh().vertices();
                assertThat(IntStream.range(0, vertices.length).allMatch(i -> Float.isFinite(vertices[i])))
                        .isTrue();
                LiteralFit.assertContain(part.volumes(), TestGltf.positions(part.mesh()));
            } catch (FormatException e) {
                assertThat(e.getMessage())
                        .startsWith(file.toString())
                        .hasLineCount(1)
                        .doesNotContain("Exception");
                refused++;
            }
        }
        assertThat(refused).isBetween(1, TRIALS - 1);
    }

    private static byte[] damage(byte[] whole, int kind, Random random) {
        if (kind == 0) {
            return Arrays.copyOf(whole, random.nextInt(whole.length));
        }
        if (kind == 1) {
            byte[] changed = whole.clone();
            changed[random.nextInt(random.nextBoolean() ? 24 : whole.length)] = (byte) random.nextInt();
            return changed;
        }
        String text = new String(whole, StandardCharsets.ISO_8859_1);
        List<MatchResult> numbers = Pattern.compile("(?<=[ :,\\[/])-?[0-9][0-9.]*")
                .matcher(text)
                .results()
                .toList();
        MatchResult old = numbers.get(random.nextInt(numbers.size()));
        // A GLB's JSON has to keep its length for the damage to get past the container.
        String number = text.startsWith("glTF")
                ? (random.nextInt(10) + "9".repeat(40)).substring(0, old.group().length())
                : NUMBERS[random.nextInt(NUMBERS.length)];
        return (text.substring(0, old.start()) + number + text.substring(old.end()))
                .getBytes(StandardCharsets.ISO_8859_1);
    }
}
