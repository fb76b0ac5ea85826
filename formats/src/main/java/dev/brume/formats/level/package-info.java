/** A baked level: its manifest, and the parts that load on demand. */
@NullMarked
package dev.brume.formats.level;

import org.jspecify.annotations.NullMarked;
