/** The editable map, as an immutable snapshot. */
@NullMarked
package dev.brume.pipeline.map;

import org.jspecify.annotations.NullMarked;
