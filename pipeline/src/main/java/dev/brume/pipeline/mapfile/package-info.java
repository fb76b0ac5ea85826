/** The editable map's file, and the choice of a reader for any kind of map. */
@NullMarked
package dev.brume.pipeline.mapfile;

import org.jspecify.annotations.NullMarked;
