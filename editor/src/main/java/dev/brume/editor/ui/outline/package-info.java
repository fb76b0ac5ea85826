/** The list of a map's markers and props. */
@NullMarked
package dev.brume.editor.ui.outline;

import org.jspecify.annotations.NullMarked;
