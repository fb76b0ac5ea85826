/** Everything that a menu, a button or a key can do. */
@NullMarked
package dev.brume.editor.ui.command;

import org.jspecify.annotations.NullMarked;
