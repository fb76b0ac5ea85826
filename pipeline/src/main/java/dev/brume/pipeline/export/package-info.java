/** Writes a level as glTF, PNG and JSON, for games that do not use Brume's runtime. */
@NullMarked
package dev.brume.pipeline.export;

import org.jspecify.annotations.NullMarked;
