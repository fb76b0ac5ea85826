/** The open map, its file and its history. Nothing here knows of Swing or OpenGL. */
@NullMarked
package dev.brume.editor.document;

import org.jspecify.annotations.NullMarked;
