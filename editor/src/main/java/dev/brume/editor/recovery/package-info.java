/** Unsaved work, kept on disk so that it outlives a crash. Nothing here knows of Swing. */
@NullMarked
package dev.brume.editor.recovery;

import org.jspecify.annotations.NullMarked;
