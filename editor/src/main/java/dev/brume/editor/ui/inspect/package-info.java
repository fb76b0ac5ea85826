/** The inspector, which edits whatever was last chosen. */
@NullMarked
package dev.brume.editor.ui.inspect;

import org.jspecify.annotations.NullMarked;
