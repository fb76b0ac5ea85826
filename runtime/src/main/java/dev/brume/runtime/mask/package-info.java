/** Fog as a texture the size of the view, and the shader code that reads it. No OpenGL is called here. */
@NullMarked
package dev.brume.runtime.mask;

import org.jspecify.annotations.NullMarked;
