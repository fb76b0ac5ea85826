/** The culling preview in the window. */
@NullMarked
package dev.brume.editor.ui.culling;

import org.jspecify.annotations.NullMarked;
