/** Tiles: how they are laid out, drawn and stacked, and the ground beneath them. */
@NullMarked
package dev.brume.formats.tile;

import org.jspecify.annotations.NullMarked;
