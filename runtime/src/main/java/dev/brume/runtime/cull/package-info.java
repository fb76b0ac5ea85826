/** Finds what a camera can see. Start at {@link dev.brume.runtime.cull.Culler}. */
@NullMarked
package dev.brume.runtime.cull;

import org.jspecify.annotations.NullMarked;
