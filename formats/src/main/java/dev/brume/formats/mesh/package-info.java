/** Plain triangle meshes, ready for a GPU. */
@NullMarked
package dev.brume.formats.mesh;

import org.jspecify.annotations.NullMarked;
