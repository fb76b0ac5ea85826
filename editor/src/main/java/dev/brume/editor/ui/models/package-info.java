/** The palette of models, and what keeps their files, pictures and counts up to date. */
@NullMarked
package dev.brume.editor.ui.models;

import org.jspecify.annotations.NullMarked;
