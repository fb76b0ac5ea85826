/** Decides what blocks sight in a map from another tool. */
@NullMarked
package dev.brume.pipeline.rules;

import org.jspecify.annotations.NullMarked;
