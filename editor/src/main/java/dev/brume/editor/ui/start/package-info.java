/** The screen that offers new, recent and sample maps. */
@NullMarked
package dev.brume.editor.ui.start;

import org.jspecify.annotations.NullMarked;
