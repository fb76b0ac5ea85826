package dev.brume.benchmarks.harness;

import java.util.List;

/** A group of measurements that {@code benchmarks/run} knows by name. */
public interface Suite {
    /** Returns the names that {@code --only} accepts: those of its ratios, and of any other sections. */
    List<String> rows();

    /** Measures the rows that {@link Bench#wants} asks for, and reports them. */
    void run(Bench bench) throws Exception;
}
