package dev.brume.benchmarks.harness;

import dev.brume.formats.FormatException;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One run of a suite: what was asked for, a stopwatch, and the report. */
public final class Bench {
    private static final String COLUMNS = "%-18s %10s %10s %8s %7s  %s%n";
    private static final int ROUNDS = 5;

    private final boolean quick;
    private final @Nullable Path maps;
    private final List<String> only;
    private final PrintStream out;
    private final List<String> ratios = new ArrayList<>();

    /** Creates a run of the rows in {@code only}, or of all if that is empty. */
    public Bench(boolean quick, @Nullable Path maps, List<String> only, PrintStream out) {
        this.quick = quick;
        this.maps = maps;
        this.only = List.copyOf(only);
        this.out = out;
    }

    /** Runs a suite, printing as it goes, and ends with one line for each ratio. */
    public void run(Suite suite) throws Exception {
        Runtime runtime = Runtime.getRuntime();
        note("JDK " + Runtime.version() + ", " + System.getProperty("os.name") + ", " + System.getProperty("os.arch")
                + ", " + runtime.availableProcessors() + " cores\n");
        suite.run(this);
        out.println();
        ratios.forEach(out::println);
    }

    /** Returns whether the whole suite should take under three minutes. */
    public boolean quick() {
        return quick;
    }

    /** Returns whether any of these rows is to be measured. */
    public boolean wants(String... rows) {
        return only.isEmpty() || Arrays.stream(rows).anyMatch(only::contains);
    }

    /** Returns the {@code .map} files below the folder of {@code --maps} in order, or none if it was not given. */
    public List<Path> mapFiles() throws IOException {
        if (maps == null) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(maps, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> found = files.filter(Files::isRegularFile)
                    .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".map"))
                    .sorted()
                    .toList();
            if (found.isEmpty()) {
                throw new FormatException(maps.toString(), "has no .map file below it");
            }
            return found;
        }
    }

    /** Returns the nanoseconds that an operation takes, in a JVM of its own: the median of five rounds after five. */
    public double time(Workload workload) {
        return time(workload, Duration.ofMillis(quick ? 120 : 400), ROUNDS);
    }

    /** As {@link #time(Workload)}, with rounds of another length and another number of them to warm up. */
    public double time(Workload workload, Duration round, int warmUpRounds) {
        try {
            Path file = Files.createTempFile("brume-workload", ".ser");
            try {
                try (ObjectOutputStream stream = new ObjectOutputStream(Files.newOutputStream(file))) {
                    stream.writeObject(workload);
                }
                return new Runner(options(file, round, warmUpRounds))
                        .runSingle()
                        .getPrimaryResult()
                        .getStatistics()
                        .getPercentile(50);
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (RunnerException e) {
            throw new IllegalStateException("a benchmark failed", e);
        }
    }

    /** Reports a row whose ratio is {@code theirNanos / ourNanos}, and says what it was measured against. */
    public void ratio(String row, double target, double ourNanos, double theirNanos, String against) {
        if (ratios.isEmpty()) {
            out.printf(Locale.ROOT, COLUMNS, "row", "Brume", "other", "ratio", "target", "the other");
        }
        double ratio = theirNanos / ourNanos;
        String goal = BigDecimal.valueOf(target).stripTrailingZeros().toPlainString();
        String remark = ratio >= target ? against : against + "  ** BELOW TARGET **";
        out.printf(Locale.ROOT, COLUMNS, row, duration(ourNanos), duration(theirNanos), digits(ratio), goal, remark);
        ratios.add(row + "\t" + String.format(Locale.ROOT, "%.3f", ratio));
    }

    /** Prints a line that is not a ratio. */
    public void note(String line) {
        out.println(line);
    }

    /** Returns a time in the unit that suits it, such as {@code 1.25 ms}. */
    public static String duration(double nanos) {
        List<String> units = List.of("ns", "us", "ms", "s");
        int unit = Math.max(0, Math.min(units.size() - 1, (int) (Math.log10(nanos) / 3)));
        return digits(nanos / Math.pow(1000, unit)) + " " + units.get(unit);
    }

    /** Returns a number with about three significant digits. */
    public static String digits(double value) {
        return String.format(Locale.ROOT, value >= 100 ? "%.0f" : value >= 10 ? "%.1f" : "%.2f", value);
    }

    private static Options options(Path workloadFile, Duration round, int warmUpRounds) {
        TimeValue length = TimeValue.milliseconds(round.toMillis());
        return new OptionsBuilder()
                .include(Trial.class.getName())
                .param("workloadFile", workloadFile.toString())
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .jvmArgsAppend("-Xms1g", "-Xmx2g")
                .warmupIterations(warmUpRounds)
                .warmupTime(length)
                .measurementIterations(ROUNDS)
                .measurementTime(length)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
    }
}
