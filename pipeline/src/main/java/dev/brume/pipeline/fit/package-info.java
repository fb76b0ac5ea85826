/** Convex hulls, and the boxes and spheres fitted to them. */
@NullMarked
package dev.brume.pipeline.fit;

import org.jspecify.annotations.NullMarked;
