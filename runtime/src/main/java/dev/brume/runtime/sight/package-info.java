/** The sight rule: what one eye sees of a map, apart from any team. Start at {@link dev.brume.runtime.sight.SightCaster}. */
@NullMarked
package dev.brume.runtime.sight;

import org.jspecify.annotations.NullMarked;
