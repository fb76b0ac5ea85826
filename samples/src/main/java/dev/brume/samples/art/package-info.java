/** Generates the tilesets and low-poly models of the samples. */
@NullMarked
package dev.brume.samples.art;

import org.jspecify.annotations.NullMarked;
