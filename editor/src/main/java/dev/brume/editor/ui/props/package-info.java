/** The tools for props and markers in the window. */
@NullMarked
package dev.brume.editor.ui.props;

import org.jspecify.annotations.NullMarked;
