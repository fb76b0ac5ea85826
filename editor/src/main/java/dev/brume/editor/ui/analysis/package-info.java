/** The Problems panel and the analysis overlays, kept up to date in the background. */
@NullMarked
package dev.brume.editor.ui.analysis;

import org.jspecify.annotations.NullMarked;
