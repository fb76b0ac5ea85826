/** The brush that picks tiles from a Wang set so that their edges and corners agree. */
@NullMarked
package dev.brume.editor.tool.terrain;

import org.jspecify.annotations.NullMarked;
