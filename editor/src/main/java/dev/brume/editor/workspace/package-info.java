/** All that the window shows and the tools work on, with no Swing or OpenGL. */
@NullMarked
package dev.brume.editor.workspace;

import org.jspecify.annotations.NullMarked;
