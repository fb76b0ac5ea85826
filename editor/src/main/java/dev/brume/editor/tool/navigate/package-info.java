/** Gestures that move the camera. */
@NullMarked
package dev.brume.editor.tool.navigate;

import org.jspecify.annotations.NullMarked;
