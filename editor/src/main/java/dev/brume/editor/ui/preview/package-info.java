/** The tools and panels of the live preview. */
@NullMarked
package dev.brume.editor.ui.preview;

import org.jspecify.annotations.NullMarked;
