/** The list of undo steps. */
@NullMarked
package dev.brume.editor.ui.history;

import org.jspecify.annotations.NullMarked;
