/** What Brume's binary files share: their frame, little-endian values, zlib and safe writes. */
@NullMarked
package dev.brume.formats.io;

import org.jspecify.annotations.NullMarked;
