package dev.brume.benchmarks.cull;

import dev.brume.benchmarks.harness.Bench;
import dev.brume.benchmarks.harness.Suite;
import dev.brume.formats.level.Level;
import dev.brume.runtime.cull.CullMethod;
import dev.brume.runtime.cull.Culler;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Compares the culling methods by time, and by how many props they keep that are not on screen. Prints Markdown. */
public final class MethodsSuite implements Suite {
    private static final int PROPS = 100_000;
    private static final int FRAMES_CHECKED = 32;

    /** Creates the suite. */
    public MethodsSuite() {}

    @Override
    public List<String> rows() {
        return List.of("round-near", "round-far", "long-near", "long-far");
    }

    @Override
    public void run(Bench bench) {
        bench.note("| Props, camera | On screen | Method | Time | False positives |");
        bench.note("|---|--:|---|--:|--:|");
        for (String row : rows()) {
            if (bench.wants(row)) {
                compare(bench, row);
            }
        }
    }

    private static void compare(Bench bench, String row) {
        Scene scene = scene(row);
        Level level = scene.bake();
        Flight flight = row.endsWith("near") ? Flight.CLOSE : Flight.GROUND;
        Map<CullMethod, Long> kept = new EnumMap<>(CullMethod.class);
        long onScreen = 0;
        for (int frame = 0; frame < Flight.FRAMES; frame += Flight.FRAMES / FRAMES_CHECKED) {
            float[] camera = flight.camera(scene.side, frame);
            BitSet truth = new ExactView(camera).onScreen(scene.shape, level.props());
            onScreen += truth.cardinality();
            for (CullMethod method : CullMethod.values()) {
                BitSet ids = Comparison.ids(new BrumeSide(new Culler(level), method), camera);
                kept.merge(method, (long) ids.cardinality(), Long::sum);
                if (!truth.stream().allMatch(ids::get)) {
                    throw new IllegalStateException(method + " dropped a prop that is on screen, in frame " + frame);
                }
            }
        }
        String heading = row.replace("-", ", ") + " | " + onScreen / FRAMES_CHECKED;
        for (CullMethod method : CullMethod.values()) {
            double nanos = bench.time(() -> {
                Scene own = scene(row);
                return flight.fly(own.side, new BrumeSide(new Culler(own.bake()), method));
            });
            long extra = kept.getOrDefault(method, 0L) - onScreen;
            bench.note(String.format(
                    Locale.ROOT,
                    "| %s | `%s` | %s | %,.1f (%,.1f%%) |",
                    heading,
                    method,
                    Bench.duration(nanos),
                    (double) extra / FRAMES_CHECKED,
                    100.0 * extra / onScreen));
            heading = "|";
        }
    }

    private static Scene scene(String row) {
        return new Scene(PROPS, row.startsWith("round") ? PropShape.ROUND : PropShape.LONG);
    }
}
