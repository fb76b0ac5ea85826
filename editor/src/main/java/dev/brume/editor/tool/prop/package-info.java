/** Tools that place and change props. */
@NullMarked
package dev.brume.editor.tool.prop;

import org.jspecify.annotations.NullMarked;
