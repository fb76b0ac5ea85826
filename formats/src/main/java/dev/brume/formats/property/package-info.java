/** The typed custom properties of maps, layers, tiles, props and markers. */
@NullMarked
package dev.brume.formats.property;

import org.jspecify.annotations.NullMarked;
