package dev.brume.benchmarks.editor;

import dev.brume.editor.preview.Spot;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.runtime.cull.CullMethod;
import dev.brume.samples.maps.StressMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** The process that holds the window. It prints a line for each row: its name, our time and the other, by tabs. */
final class EditorTrial {
    private static final int SAMPLES_A_ROUND = 20;

    private EditorTrial() {}

    /** Takes the number of rounds, and then the rows to measure. */
    public static void main(String[] args) {
        int rounds = Integer.parseInt(args[0]);
        List<String> rows = List.of(args).subList(1, args.length);
        OpenMap small = open(256, 4);
        TimedWindow window = new TimedWindow(small);
        try {
            List<String> sizeRows = rows.stream()
                    .filter(row -> !row.equals(EditorSuite.CULL_ROW))
                    .toList();
            if (!sizeRows.isEmpty()) {
                compareSizes(window, sizeRows, rounds, small, open(4096, 4));
            }
            if (rows.contains(EditorSuite.CULL_ROW)) {
                compareCulling(window, rounds);
            }
        } finally {
            window.close();
        }
        System.exit(0);
    }

    /** The maps take turns, so that neither has a warmer JVM. The first round only warms it. */
    private static void compareSizes(TimedWindow window, List<String> rows, int rounds, OpenMap small, OpenMap large) {
        Map<String, List<Long>> samples = new TreeMap<>();
        Map<String, List<Spot>> placesAfter = new TreeMap<>();
        for (int round = 0; round <= rounds; round++) {
            for (OpenMap map : List.of(small, large)) {
                window.open(map, 60);
                for (String row : rows) {
                    window.setPlaying(row.startsWith(EditorSuite.PLAYING));
                    List<Long> taken = sample(window.step(row), samplesOf(row, round));
                    if (round > 0) {
                        samples.computeIfAbsent(row + map.document().name(), unused -> new ArrayList<>())
                                .addAll(taken);
                    }
                    List<Spot> places = window.placesOfViewers();
                    if (!placesAfter
                            .computeIfAbsent(row + round, unused -> places)
                            .equals(places)) {
                        throw new IllegalStateException("the two maps' viewers went different ways in " + row);
                    }
                }
            }
        }
        System.gc();
        long used = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
        System.out.println("Both maps open: " + (used >> 20) + " MB of a 2048 MB heap, "
                + large.document().map().props().count() + " props. " + window.describe() + "\n");
        for (String row : rows) {
            print(
                    row,
                    samples.getOrDefault(row + large.document().name(), List.of()),
                    samples.getOrDefault(row + small.document().name(), List.of()));
        }
    }

    /** A whole frame is slow without a GPU but steady, so it needs fewer samples than an edit, and little warming. */
    private static int samplesOf(String row, int round) {
        if (row.endsWith("frame-size")) {
            return round == 0 ? 2 : SAMPLES_A_ROUND;
        }
        return round == 0 ? SAMPLES_A_ROUND : 2 * SAMPLES_A_ROUND;
    }

    private static void compareCulling(TimedWindow window, int rounds) {
        window.open(open(512, 512 / 316.5), 24);
        IntToLongFunction frame = window.step("frame-size");
        sample(frame, 5);
        List<Long> culled = sample(frame, SAMPLES_A_ROUND);
        window.cullWith(CullMethod.NONE);
        sample(frame, 1);
        print(EditorSuite.CULL_ROW, culled, sample(frame, rounds));
    }

    private static OpenMap open(int side, double spacing) {
        Path art = Path.of(System.getProperty("brume.root"), "samples", "art").toAbsolutePath();
        return OpenMap.of(StressMap.generate(side, spacing, art), "stress-" + side, null);
    }

    private static List<Long> sample(IntToLongFunction step, int count) {
        return IntStream.range(0, count).mapToLong(step).boxed().toList();
    }

    private static void print(String row, List<Long> ours, List<Long> other) {
        System.out.println(row + "\t" + percentile95(ours) + "\t" + percentile95(other));
    }

    private static long percentile95(List<Long> samples) {
        return samples.stream().sorted().toList().get((int) Math.ceil(0.95 * samples.size()) - 1);
    }
}
