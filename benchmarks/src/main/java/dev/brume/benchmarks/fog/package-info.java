/** The {@code fog} suite: sight, ticks, reveals, masks and file sizes beside their peers. */
@NullMarked
package dev.brume.benchmarks.fog;

import org.jspecify.annotations.NullMarked;
