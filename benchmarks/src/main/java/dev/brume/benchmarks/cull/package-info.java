/** The culling suites, against JOML and libGDX. */
@NullMarked
package dev.brume.benchmarks.cull;

import org.jspecify.annotations.NullMarked;
