/** Reads LDtk projects, as a map for each level. */
@NullMarked
package dev.brume.pipeline.ldtk;

import org.jspecify.annotations.NullMarked;
