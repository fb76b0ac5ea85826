/** The fog cells that a placed model makes opaque, solid or walkable. */
@NullMarked
package dev.brume.pipeline.footprint;

import org.jspecify.annotations.NullMarked;
