/** The placed instances of a level's models. */
@NullMarked
package dev.brume.formats.prop;

import org.jspecify.annotations.NullMarked;
