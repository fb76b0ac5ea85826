/** Selecting props and markers, and moving, turning, scaling and copying them. */
@NullMarked
package dev.brume.editor.tool.arrange;

import org.jspecify.annotations.NullMarked;
