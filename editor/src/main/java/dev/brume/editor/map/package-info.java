/** Edits of a whole map: its size, its settings and its painted fog layers. */
@NullMarked
package dev.brume.editor.map;

import org.jspecify.annotations.NullMarked;
