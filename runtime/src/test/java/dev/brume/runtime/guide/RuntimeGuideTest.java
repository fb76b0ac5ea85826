package dev.brume.runtime.guide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.level.GameCamera;
import dev.brume.formats.level.Level;
import dev.brume.formats.mesh.Mesh;
import dev.brume.runtime.terrain.Ground;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Public, since the compiled examples use its renderer. */
public class RuntimeGuideTest {
    /** Notes what the guide's game is handed. */
    public static final class Renderer {
        private final List<String> calls = new ArrayList<>();
        private int fogPixels;

        public void uploadFog(int x, int y, int width, int height, ByteBuffer pixels) {
            fogPixels += width * height;
        }

        public void showError(String message) {
            calls.add(message.substring(message.indexOf("atlantis")));
        }

        public void uploadModel(int model, float[] vertices, int[] indices) {
            calls.add("model of " + indices.length + " indices");
        }

        public void uploadTexture(String path, byte[] image) {
            calls.add(path + " of " + image.length + " bytes");
        }

        public void uploadChunk(int x, int y, Mesh tiles, Mesh bare) {
            calls.add("chunk of " + tiles.triangleCount() + " tiled triangles");
        }
    }

    @TempDir
    Path baked;

    @Test
    void theGuidesExamplesRunOnALevelInAFolderAZipAndTheClassPath(@TempDir Path work) throws Throwable {
        Path manifest = Island.write(baked);
        Path zip = Files.createDirectory(work.resolve("ship")).resolve("levels.zip");
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", zip.toString(), "-C", baked.toString(), ".");
        Renderer renderer = new Renderer();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {baked.toUri().toURL()})) {
            Guide.run(
                    "docs/runtime.md",
                    work,
                    Map.of(
                            "Path manifest", manifest,
                            "Path zip", zip,
                            "ClassLoader loader", loader,
                            "double x", 10.0,
                            "double z", 8.0,
                            "double[] viewProjection", GameCamera.DEFAULT.viewProjection(10, 0, 8),
                            "dev.brume.runtime.guide.RuntimeGuideTest.Renderer renderer", renderer),
                    "java.nio.file",
                    "java.util",
                    "dev.brume.formats",
                    "dev.brume.formats.level",
                    "dev.brume.formats.mesh",
                    "dev.brume.formats.prop",
                    "dev.brume.formats.volume",
                    "dev.brume.runtime.cull",
                    "dev.brume.runtime.fog",
                    "dev.brume.runtime.mask",
                    "dev.brume.runtime.terrain");
        }
        assertThat(renderer.fogPixels).isEqualTo(256 * 256);
        assertThat(renderer.calls)
                .containsExactly(
                        "atlantis.level.json: cannot be read: no such file or folder",
                        "model of 6 indices",
                        "bark 1.bin of 3 bytes",
                        "chunk of 2 tiled triangles");
    }

    @Test
    void aLoadedLevelGivesItsHeightsInWorldUnitsAndItsSheetsTransparentColor() throws Exception {
        Level level = Level.load(Island.write(baked));
        assertThat(new Ground(level).heightAt(10, 8)).isEqualTo(1.5);
        assertThat(level.manifest().transparentColor("tiles.png")).hasValue(Island.KEY_COLOR);
        assertThat(level.manifest().transparentColor("bark 1.bin")).isEmpty();
    }
}
