/** The tools that shape the ground, whose heights lie at the corners of tiles. */
@NullMarked
package dev.brume.editor.tool.ground;

import org.jspecify.annotations.NullMarked;
