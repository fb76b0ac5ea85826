/** The culling preview: the game's camera, its methods, their cost and temporary props to load them with. */
@NullMarked
package dev.brume.editor.culling;

import org.jspecify.annotations.NullMarked;
