/** The brushes and the tile palette in the window. */
@NullMarked
package dev.brume.editor.ui.tiles;

import org.jspecify.annotations.NullMarked;
