package dev.brume.runtime.cull;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.level.Level;
import dev.brume.formats.prop.Props;
import dev.brume.formats.property.PropertySet;
import dev.brume.runtime.cull.Camera.Lens;
import dev.brume.runtime.fog.FogOfWar;
import dev.brume.runtime.guide.Guide;
import java.io.InputStream;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Public, since the compiled examples use its renderer. */
public class CullingGuideTest {
    /** Counts what the guide's game would draw. */
    public static final class Renderer {
        private int chunks;
        private int instances;

        public void drawChunk(int x, int y) {
            chunks++;
        }

        public void drawInstances(int model, boolean mirrored, FloatBuffer transforms) {
            instances += transforms.remaining() / Props.TRANSFORM_FLOATS;
        }

        public double distanceToMesh(int handle) {
            return Double.POSITIVE_INFINITY;
        }
    }

    @Test
    void theGuidesExamplesRunAndDrawAWholeLevelFromAbove(@TempDir Path work) throws Throwable {
        Level level = levelWithAnOldOak();
        Lens lens = Lens.perspective(1, 1000, Depth.MINUS_ONE_TO_ONE);
        Camera above = Camera.looking(lens, new Vector(32, 300, 32), new Vector(0, -1, 0));
        Renderer renderer = new Renderer();
        ExecutorService executor = Executors.newSingleThreadExecutor();
        try {
            Guide.run(
                    "docs/culling.md",
                    work,
                    Map.of(
                            "Level level", level,
                            "FogOfWar fog", new FogOfWar(level, 1),
                            "float[] viewProjection", above.floatMatrix(),
                            "CullingGuideTest.Renderer renderer", renderer,
                            "ExecutorService executor", executor),
                    "dev.brume.formats.level",
                    "dev.brume.formats.volume",
                    "dev.brume.runtime.cull",
                    "dev.brume.runtime.fog",
                    "java.util.concurrent");
        } finally {
            executor.shutdown();
        }
        assertThat(renderer.chunks).isEqualTo(4);
        assertThat(renderer.instances).isEqualTo(100);
    }

    private static Level levelWithAnOldOak() {
        Random random = new Random(1);
        Level plain = BakedLevels.random(random, 64, 100, List.of(Solid.random(random)), 1000);
        Map<Integer, Props.Label> labels = Map.of(3, new Props.Label("old oak", PropertySet.EMPTY));
        Props props = new Props(new long[100], new int[100], plain.props().transforms(), labels, Map.of());
        return Level.of(
                plain.manifest(),
                plain.fog(),
                plain.bounds(),
                props,
                plain.terrain(),
                path -> InputStream.nullInputStream());
    }
}
