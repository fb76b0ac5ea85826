/** The panels that list and edit models, props and markers. */
@NullMarked
package dev.brume.editor.ui.inspect;

import org.jspecify.annotations.NullMarked;
