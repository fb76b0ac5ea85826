/** How the designer looks at the map: the camera, picking and what is shown. */
@NullMarked
package dev.brume.editor.view;

import org.jspecify.annotations.NullMarked;
