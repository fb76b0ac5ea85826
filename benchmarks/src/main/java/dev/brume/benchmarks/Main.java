package dev.brume.benchmarks;

import dev.brume.benchmarks.bake.BakeSuite;
import dev.brume.benchmarks.cull.CullSuite;
import dev.brume.benchmarks.cull.MethodsSuite;
import dev.brume.benchmarks.editor.EditorSuite;
import dev.brume.benchmarks.fog.AnalysisSuite;
import dev.brume.benchmarks.fog.FogSuite;
import dev.brume.benchmarks.harness.Bench;
import dev.brume.benchmarks.harness.Suite;
import dev.brume.formats.FormatException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** Runs one suite of benchmarks. */
@Command(
        name = "benchmarks/run",
        description = "Compares Brume with its peers. Prints a table, and then NAME<TAB>RATIO for each row.")
public final class Main implements Callable<Integer> {
    private static final Map<String, Suite> SUITES = new TreeMap<>();

    static {
        SUITES.put("analysis", new AnalysisSuite());
        SUITES.put("bake", new BakeSuite());
        SUITES.put("cull", new CullSuite());
        SUITES.put("cull-methods", new MethodsSuite());
        SUITES.put("editor", new EditorSuite());
        SUITES.put("fog", new FogSuite());
    }

    private final CommandSpec spec = CommandSpec.forAnnotatedObject(this);

    @Parameters(paramLabel = "SUITE", completionCandidates = SuiteNames.class, description = "${COMPLETION-CANDIDATES}")
    String suiteName = "";

    @Option(names = "--quick", description = "Measure for less long.")
    boolean quick;

    @Option(names = "--maps", paramLabel = "DIR", description = "Use the MovingAI .map files below DIR.")
    @Nullable
    Path maps;

    @Option(names = "--only", paramLabel = "ROW", split = ",", description = "Measure only these rows.")
    List<String> only = new ArrayList<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private Main() {}

    /** Exits with 0 if the suite ran, whatever its figures; 1 if it failed; and 2 for wrong usage. */
    public static void main(String[] args) {
        System.exit(new CommandLine(new Main().spec).execute(args));
    }

    @Override
    public Integer call() throws Exception {
        Suite suite = SUITES.get(suiteName);
        if (suite == null) {
            throw usage("no suite is called \"" + suiteName + "\"; there are " + SUITES.keySet());
        }
        for (String row : only) {
            if (!suite.rows().contains(row)) {
                throw usage(suiteName + " has no row \"" + row + "\"; it has " + suite.rows());
            }
        }
        if (maps != null && !Files.isDirectory(maps)) {
            throw usage(maps + ": is not a folder");
        }
        Bench bench = new Bench(quick, maps, only, System.out);
        try {
            bench.run(suite);
            return 0;
        } catch (FormatException e) {
            System.err.println(e.getMessage());
            return 1;
        }
    }

    private ParameterException usage(String problem) {
        return new ParameterException(spec.commandLine(), problem);
    }

    static final class SuiteNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return SUITES.keySet().iterator();
        }
    }
}
