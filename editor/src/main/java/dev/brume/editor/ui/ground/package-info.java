/** The ground tools and the dialogs that change a whole map. */
@NullMarked
package dev.brume.editor.ui.ground;

import org.jspecify.annotations.NullMarked;
