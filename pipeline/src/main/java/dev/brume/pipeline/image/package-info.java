/** Decodes images, for all that draws them. */
@NullMarked
package dev.brume.pipeline.image;

import org.jspecify.annotations.NullMarked;
