/** The map as the game would run it, kept up to date through the pipeline and the runtime. */
@NullMarked
package dev.brume.editor.preview;

import org.jspecify.annotations.NullMarked;
