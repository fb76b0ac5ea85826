/** The OpenGL panel, its input and what Java2D draws over it. */
@NullMarked
package dev.brume.editor.ui.viewport;

import org.jspecify.annotations.NullMarked;
