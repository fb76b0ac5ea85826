/** The strips around the viewport. */
@NullMarked
package dev.brume.editor.ui.bar;

import org.jspecify.annotations.NullMarked;
