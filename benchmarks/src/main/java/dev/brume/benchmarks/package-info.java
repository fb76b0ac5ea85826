/** The command behind {@code benchmarks/run}. */
@NullMarked
package dev.brume.benchmarks;

import org.jspecify.annotations.NullMarked;
