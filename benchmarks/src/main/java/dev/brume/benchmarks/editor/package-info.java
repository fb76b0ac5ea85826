/** The editor's suite, which times the real window. */
@NullMarked
package dev.brume.benchmarks.editor;

import org.jspecify.annotations.NullMarked;
