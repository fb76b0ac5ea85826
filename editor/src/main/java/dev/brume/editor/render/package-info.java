/** Draws the preview with OpenGL 3.3 core. Every GL object can be made again from the preview. */
@NullMarked
package dev.brume.editor.render;

import org.jspecify.annotations.NullMarked;
