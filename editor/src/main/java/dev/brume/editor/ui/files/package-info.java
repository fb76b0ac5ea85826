/** Opening, saving, exporting and recovering maps, with the questions that each asks. */
@NullMarked
package dev.brume.editor.ui.files;

import org.jspecify.annotations.NullMarked;
