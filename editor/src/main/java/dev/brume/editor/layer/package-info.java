/** Edits of a map's tree of layers. */
@NullMarked
package dev.brume.editor.layer;

import org.jspecify.annotations.NullMarked;
