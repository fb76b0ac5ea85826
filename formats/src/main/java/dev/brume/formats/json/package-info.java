/** The JSON that maps and manifests share: reading with line numbers, stable writing, and each record's form. */
@NullMarked
package dev.brume.formats.json;

import org.jspecify.annotations.NullMarked;
