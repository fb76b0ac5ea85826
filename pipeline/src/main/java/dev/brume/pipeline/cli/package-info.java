/** The command line: the only part of the pipeline that prints. */
@NullMarked
package dev.brume.pipeline.cli;

import org.jspecify.annotations.NullMarked;
