/** Labelled fields that show one or many things, and turn what is typed into one edit of them. */
@NullMarked
package dev.brume.editor.ui.form;

import org.jspecify.annotations.NullMarked;
