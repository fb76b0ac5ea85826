/** Making, marking up and removing tilesets. */
@NullMarked
package dev.brume.editor.tool.tileset;

import org.jspecify.annotations.NullMarked;
