/** Grids of fog cells, tiles and heights. */
@NullMarked
package dev.brume.formats.grid;

import org.jspecify.annotations.NullMarked;
