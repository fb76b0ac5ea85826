package dev.brume.editor.render;

import dev.brume.editor.preview.Preview;
import dev.brume.editor.view.Camera;
import dev.brume.editor.view.ViewOption;
import dev.brume.pipeline.map.Prop;
import java.util.List;
import java.util.Set;

/**
 * All that decides a picture, fog apart. While it stays equal, the last picture is shown again.
 *
 * @param revision the preview's revision
 * @param background what lies around the map, as sRGB {@code 0xRRGGBB}
 */
public record Frame(
        Preview preview, long revision, Camera camera, Set<ViewOption> shown, List<Prop> ghosts, int background) {
    boolean shows(ViewOption option) {
        return shown.contains(option);
    }
}
