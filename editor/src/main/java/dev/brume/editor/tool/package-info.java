/** Tools, which turn input into gestures and gestures into edits. They know nothing of Swing or OpenGL. */
@NullMarked
package dev.brume.editor.tool;

import org.jspecify.annotations.NullMarked;
