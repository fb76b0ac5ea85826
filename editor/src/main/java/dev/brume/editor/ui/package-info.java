/** The window, which puts the viewport, the panels and the commands together. */
@NullMarked
package dev.brume.editor.ui;

import org.jspecify.annotations.NullMarked;
