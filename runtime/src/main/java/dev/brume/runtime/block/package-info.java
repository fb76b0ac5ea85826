/** Sparse bookkeeping by 8x8 block, shared by sight, fog and masks. Games do not need it. */
@NullMarked
package dev.brume.runtime.block;

import org.jspecify.annotations.NullMarked;
