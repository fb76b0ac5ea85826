/** Pictures of a map from above, as PNG files: its tiles, with fog layers and analyses laid over them. */
@NullMarked
package dev.brume.pipeline.picture;

import org.jspecify.annotations.NullMarked;
