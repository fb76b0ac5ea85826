package dev.brume.editor.ui.models;

import dev.brume.editor.document.Document;
import dev.brume.editor.inspect.PropIndex;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Keeps a {@link PropIndex} in step with the open map's finished edits. A large one is made in the background. */
public final class LivePropIndex {
    private static final int MOST_ON_SWING_THREAD = 10_000;

    private final Workspace workspace;
    private final Predicate<Prop> test;
    private @Nullable Document document;
    private @Nullable PropIndex index;
    private boolean building;

    public LivePropIndex(Workspace workspace, Predicate<Prop> test) {
        this.workspace = workspace;
        this.test = test;
    }

    /** Returns the index, or null while it is being made; the workspace signals a change when it is. */
    @SuppressWarnings("ReferenceEquality") // A set that did not change is the very same object.
    public @Nullable PropIndex get() {
        PropSet props = workspace.document().committedMap().props();
        if (index != null && workspace.document() == document && props.hasBucketsOf(index.props())) {
            if (props != index.props()) {
                index.follow(props);
            }
        } else if (!building) {
            document = workspace.document();
            building = props.count() > MOST_ON_SWING_THREAD;
            index = building ? null : new PropIndex(props, test);
            if (building) {
                var unused = CompletableFuture.supplyAsync(() -> new PropIndex(props, test))
                        .thenAcceptAsync(this::adopt, SwingUtilities::invokeLater);
            }
        }
        return index;
    }

    private void adopt(PropIndex built) {
        index = built;
        building = false;
        workspace.changed();
    }
}
