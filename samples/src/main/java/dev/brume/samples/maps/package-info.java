/** Generates the sample maps. */
@NullMarked
package dev.brume.samples.maps;

import org.jspecify.annotations.NullMarked;
