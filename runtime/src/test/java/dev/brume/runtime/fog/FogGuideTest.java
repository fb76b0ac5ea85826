package dev.brume.runtime.fog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.TestFiles;
import dev.brume.runtime.guide.Guide;
import dev.brume.runtime.mask.FogShader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FogGuideTest {
    @Test
    void theExamplesCompileAndTheirAssertionsHold(@TempDir Path work) throws Throwable {
        Guide.run(
                "docs/fog.md",
                work,
                Map.of("dev.brume.formats.level.Level level", Keep.level("keep")),
                "java.util",
                "dev.brume.formats.grid",
                "dev.brume.formats.prop",
                "dev.brume.runtime.fog",
                "dev.brume.runtime.mask",
                "dev.brume.runtime.sight");
    }

    @ParameterizedTest
    @ValueSource(strings = {"330 core", "300 es"})
    void theShaderIsValid(String version, @TempDir Path work) throws Exception {
        String main = Guide.blocks(Files.readString(TestFiles.inProject("docs/fog.md")), "glsl");
        Path shader = Files.writeString(work.resolve("fog.frag"), "#version " + version + "\n" + FogShader.GLSL + main);
        Process validator = validate(shader);
        String output = new String(validator.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(validator.waitFor()).as(output).isZero();
    }

    private static Process validate(Path shader) {
        try {
            return new ProcessBuilder("glslangValidator", shader.toString())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException e) {
            return Assumptions.abort("glslangValidator, of the package glslang-tools, is not installed");
        }
    }
}
