/** Times whole processes of the brume command against Tiled's export. */
@NullMarked
package dev.brume.benchmarks.bake;

import org.jspecify.annotations.NullMarked;
