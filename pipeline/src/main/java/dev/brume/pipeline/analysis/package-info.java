/** Finds a map's design problems and works out its heat maps, with the game's own sight and culling code. */
@NullMarked
package dev.brume.pipeline.analysis;

import org.jspecify.annotations.NullMarked;
