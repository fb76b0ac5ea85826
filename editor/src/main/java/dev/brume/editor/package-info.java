/** The entry point of the {@code brume} command. */
@NullMarked
package dev.brume.editor;

import org.jspecify.annotations.NullMarked;
