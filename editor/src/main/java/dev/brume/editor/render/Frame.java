package dev.brume.editor.render;

import dev.brume.editor.culling.CullOptions;
import dev.brume.editor.culling.StressProps;
import dev.brume.editor.preview.Preview;
import dev.brume.editor.view.Camera;
import dev.brume.editor.view.CellOverlay;
import dev.brume.editor.view.ViewOption;
import dev.brume.pipeline.map.Prop;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * What to draw. While none of it changes, and nor does the fog, the last picture is shown again.
 *
 * @param gameView the matrix of the game's camera, when that decides which props are drawn
 * @param background what lies around the map, as sRGB {@code 0xRRGGBB}
 */
public record Frame(
        Preview preview,
        Camera camera,
        Set<ViewOption> shown,
        CullOptions culling,
        @Nullable Matrix4dc gameView,
        @Nullable StressProps stress,
        List<CellOverlay> overlays,
        List<Prop> ghosts,
        int background) {

    /** Returns all of it but the overlays, which say for themselves where they changed. */
    Object key() {
        Object explored = culling.fogAware()
                ? List.of(preview.team(), preview.level().fog().tick())
                : null;
        return Arrays.asList(contentKey(), camera, culling, gameView, explored, ghosts, background);
    }

    /** Returns what decides the things that cast shadows. */
    Object contentKey() {
        return Arrays.asList(preview, preview.revision(), shown, stress);
    }

    boolean shows(ViewOption option) {
        return shown.contains(option);
    }

    /** Returns the game camera's matrix if the designer sees that camera from outside, and otherwise null. */
    @Nullable
    Matrix4dc frozenView() {
        return camera.lens() == null ? gameView : null;
    }
}
