/** Reads the maps, tilesets and templates of Tiled. XML and JSON become the same tree of elements, and only that is interpreted. */
@NullMarked
package dev.brume.pipeline.tiled;

import org.jspecify.annotations.NullMarked;
