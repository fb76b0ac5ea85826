/** The samples, the templates of new maps, and the art that they share. Nothing here knows of Swing. */
@NullMarked
package dev.brume.editor.starter;

import org.jspecify.annotations.NullMarked;
