/** Bounding volumes and the culling tree. */
@NullMarked
package dev.brume.formats.volume;

import org.jspecify.annotations.NullMarked;
