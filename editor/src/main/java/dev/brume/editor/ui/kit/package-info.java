/** The theme, dialogs, background jobs and small widgets that all panels share. */
@NullMarked
package dev.brume.editor.ui.kit;

import org.jspecify.annotations.NullMarked;
