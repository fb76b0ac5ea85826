/** The limits and the error type that every Brume file shares. */
@NullMarked
package dev.brume.formats;

import org.jspecify.annotations.NullMarked;
