/** The height of the ground, and meshes of it. */
@NullMarked
package dev.brume.runtime.terrain;

import org.jspecify.annotations.NullMarked;
