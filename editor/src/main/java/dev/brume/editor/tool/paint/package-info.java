/** Brushes, and the grids that they paint on. */
@NullMarked
package dev.brume.editor.tool.paint;

import org.jspecify.annotations.NullMarked;
