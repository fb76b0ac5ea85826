package dev.brume.benchmarks.harness;

import java.io.Serializable;
import java.util.function.LongSupplier;

/** A recipe for something to time. It is sent to a new JVM, so a lambda may capture only what can be serialised. */
@FunctionalInterface
public interface Workload extends Serializable {
    /** Sets up, untimed, and returns one operation. That returns something of its result, so that it is not elided. */
    LongSupplier prepare() throws Exception;
}
