package dev.brume.benchmarks.harness;

import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongSupplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The one JMH benchmark. Each fork runs a single {@link Workload}, so none shapes how another is compiled. */
@State(Scope.Thread)
public class Trial {
    /** The file in which {@link Bench} has put the workload. */
    @Param("")
    public String workloadFile = "";

    private LongSupplier operation = () -> 0;

    /** Prepares the workload. */
    @Setup
    public void prepare() throws Exception {
        try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(Path.of(workloadFile)))) {
            operation = ((Workload) in.readObject()).prepare();
        }
    }

    /** Runs one operation. */
    @Benchmark
    public long operate() {
        return operation.getAsLong();
    }
}
