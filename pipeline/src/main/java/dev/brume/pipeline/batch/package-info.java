/** Bakes many maps at once, and again only those that changed. */
@NullMarked
package dev.brume.pipeline.batch;

import org.jspecify.annotations.NullMarked;
