/** Placing, drawing and picking markers. */
@NullMarked
package dev.brume.editor.tool.marker;

import org.jspecify.annotations.NullMarked;
