package dev.brume.editor.render;

import dev.brume.editor.culling.CullOptions;
import dev.brume.editor.culling.StressProps;
import dev.brume.runtime.cull.CullMethod;
import dev.brume.runtime.cull.Culler;
import dev.brume.runtime.cull.Depth;
import dev.brume.runtime.cull.Frustum;
import dev.brume.runtime.cull.PropList;
import dev.brume.runtime.cull.VisibleProps;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.joml.Matrix4dc;

/** What the runtime's culler leaves of the level's props, and of the temporary ones, for one view. */
final class PropsInView {
    private final Frustum frustum = new Frustum();
    private final List<Culler> cullers = new ArrayList<>();
    private final List<VisibleProps> results = List.of(new VisibleProps(), new VisibleProps());

    /** Culls as the editor needs: by the tree, with nothing dropped for its distance. */
    void cull(Frame frame, Matrix4dc viewProjection) {
        cull(frame, viewProjection, CullOptions.DEFAULTS, false);
    }

    void cull(Frame frame, Matrix4dc viewProjection, CullOptions options, boolean drawDistances) {
        frustum.set(viewProjection.get(new double[16]), Depth.MINUS_ONE_TO_ONE);
        cullers.clear();
        cullers.add(frame.preview().level().culler());
        StressProps stress = frame.stress();
        if (stress != null) {
            cullers.add(stress.culler());
        }
        for (int i = 0; i < cullers.size(); i++) {
            Culler culler = cullers.get(i);
            culler.setMethod(options.method());
            culler.setDrawDistanceScale(drawDistances ? 1 : Double.POSITIVE_INFINITY);
            if (options.fogAware()) {
                culler.cull(frustum, frame.preview().team().explored(), results.get(i));
            } else {
                culler.cull(frustum, results.get(i));
            }
            // Tools select through the same culler.
            culler.setMethod(CullMethod.TREE);
            culler.setDrawDistanceScale(Double.POSITIVE_INFINITY);
        }
    }

    void clear() {
        cullers.clear();
    }

    /** Returns the level's own props. */
    VisibleProps ofLevel() {
        return results.get(0);
    }

    int count() {
        return results.subList(0, cullers.size()).stream()
                .mapToInt(PropList::count)
                .sum();
    }

    void forEach(BiConsumer<Culler, PropList> visitor) {
        for (int i = 0; i < cullers.size(); i++) {
            visitor.accept(cullers.get(i), results.get(i));
        }
    }
}
