/** What the editor keeps for its user between runs. Nothing here knows of Swing. */
@NullMarked
package dev.brume.editor.user;

import org.jspecify.annotations.NullMarked;
