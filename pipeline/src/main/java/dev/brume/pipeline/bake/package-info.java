/** Turns a map into a level, all at once for files or edit by edit for a preview. */
@NullMarked
package dev.brume.pipeline.bake;

import org.jspecify.annotations.NullMarked;
