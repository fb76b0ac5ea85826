package dev.brume.editor.render;

import dev.brume.editor.preview.Preview;
import dev.brume.editor.view.Camera;
import dev.brume.editor.view.CellOverlay;
import dev.brume.editor.view.ViewOption;
import dev.brume.pipeline.map.Prop;
import java.util.List;
import java.util.Set;

/**
 * What to draw. While none of it changes, and nor does the fog, the last picture is shown again.
 *
 * @param revision the preview's revision
 * @param background what lies around the map, as sRGB {@code 0xRRGGBB}
 */
public record Frame(
        Preview preview,
        long revision,
        Camera camera,
        Set<ViewOption> shown,
        List<CellOverlay> overlays,
        List<Prop> ghosts,
        int background) {
    /** Returns all of it but the overlays, which say for themselves where they changed. */
    Object key() {
        return List.of(preview, revision, camera, shown, ghosts, background);
    }

    boolean shows(ViewOption option) {
        return shown.contains(option);
    }
}
