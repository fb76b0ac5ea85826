/** The command palette, the list of shortcuts and About. */
@NullMarked
package dev.brume.editor.ui.help;

import org.jspecify.annotations.NullMarked;
