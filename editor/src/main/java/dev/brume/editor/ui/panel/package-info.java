/** The panels beside the viewport. */
@NullMarked
package dev.brume.editor.ui.panel;

import org.jspecify.annotations.NullMarked;
