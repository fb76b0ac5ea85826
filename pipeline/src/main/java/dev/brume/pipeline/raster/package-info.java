/** Draws a map's tile layers into pixels as Tiled does, with no display. */
@NullMarked
package dev.brume.pipeline.raster;

import org.jspecify.annotations.NullMarked;
