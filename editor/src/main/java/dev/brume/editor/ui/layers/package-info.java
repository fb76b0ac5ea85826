/** The panels that list a map's layers and its fog layers. */
@NullMarked
package dev.brume.editor.ui.layers;

import org.jspecify.annotations.NullMarked;
