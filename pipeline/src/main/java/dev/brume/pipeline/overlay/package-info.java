/** The colours, legends and read-outs of the maps that the editor and {@code brume render} lay over a level. */
@NullMarked
package dev.brume.pipeline.overlay;

import org.jspecify.annotations.NullMarked;
