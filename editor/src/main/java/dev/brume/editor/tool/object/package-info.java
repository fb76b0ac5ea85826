/** What the tools for props and markers share: geometry, symmetry, snapping and picking. */
@NullMarked
package dev.brume.editor.tool.object;

import org.jspecify.annotations.NullMarked;
