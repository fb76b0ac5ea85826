/** What the inspector, the outliner and the palette of models read from a map and do to it. Nothing here knows of Swing. */
@NullMarked
package dev.brume.editor.inspect;

import org.jspecify.annotations.NullMarked;
