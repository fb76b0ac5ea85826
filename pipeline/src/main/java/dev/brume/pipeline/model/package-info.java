/** Reads glTF, GLB and OBJ files, and keeps each one flattened and fitted for the bake. */
@NullMarked
package dev.brume.pipeline.model;

import org.jspecify.annotations.NullMarked;
