/** The files that a map uses: finding, watching and relinking them, and pictures of models. Nothing here knows of Swing. */
@NullMarked
package dev.brume.editor.assets;

import org.jspecify.annotations.NullMarked;
