/** The tool that moves the preview's viewers. */
@NullMarked
package dev.brume.editor.tool.scout;

import org.jspecify.annotations.NullMarked;
