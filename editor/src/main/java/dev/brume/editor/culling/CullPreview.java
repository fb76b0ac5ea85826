package dev.brume.editor.culling;

import dev.brume.editor.view.Camera;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.level.GameCamera;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Which camera culls and how, and what the last frames cost. None of it is part of the map. */
public final class CullPreview {
    /** How many frames are remembered. */
    public static final int HISTORY = 120;

    private static final double STEP_BACK = 2.8;

    private final Workspace workspace;
    private final Deque<FrameStats> frames = new ArrayDeque<>();
    private final List<Consumer<FrameStats>> listeners = new ArrayList<>();
    private CullOptions options = CullOptions.DEFAULTS;
    private @Nullable Vector3dc frozenAt;
    private @Nullable StressProps stress;

    /** Whose view decides what is drawn. */
    public enum Mode {
        /** The editor's own camera. */
        EDITOR,
        /** The game's camera, which the designer looks through. */
        THROUGH,
        /** The game's camera, held still while the designer flies around it. */
        FROZEN
    }

    public CullPreview(Workspace workspace) {
        this.workspace = workspace;
    }

    public CullOptions options() {
        return options;
    }

    public void setOptions(CullOptions options) {
        this.options = options;
        workspace.changed();
    }

    public Mode mode() {
        return workspace.camera().lens() != null ? Mode.THROUGH : frozenAt != null ? Mode.FROZEN : Mode.EDITOR;
    }

    /** Changes mode. Freezing steps back and to the side, so that the whole frustum is in view. */
    public void setMode(Mode mode) {
        if (mode == mode()) {
            return;
        }
        Camera camera = workspace
                .camera()
                .aimedAt(
                        frozenAt != null ? frozenAt : workspace.camera().target(),
                        workspace.camera().distance());
        GameCamera lens = workspace.map().style().camera();
        frozenAt = mode == Mode.FROZEN ? camera.target() : null;
        workspace.setCamera(
                switch (mode) {
                    case EDITOR -> workspace.camera().through(null);
                    case THROUGH -> camera.through(lens);
                    case FROZEN ->
                        camera.through(lens)
                                .through(null)
                                .orbited(40, -14)
                                .aimedAt(camera.target(), STEP_BACK * lens.distance());
                });
    }

    /** Returns the game camera's matrix, or null when the editor's own camera culls. */
    public @Nullable Matrix4dc gameView() {
        GameCamera lens = workspace.camera().lens();
        Vector3dc at = lens != null ? workspace.camera().target() : frozenAt;
        if (at == null) {
            return null;
        }
        return new Matrix4d()
                .set((lens != null ? lens : workspace.map().style().camera()).viewProjection(at.x(), at.y(), at.z()));
    }

    /** Returns the temporary props, or null if there are none or the map has been baked anew since they were made. */
    public @Nullable StressProps stress() {
        if (stress != null && !stress.belongsTo(workspace.preview().level())) {
            stress = null;
        }
        return stress;
    }

    public void setStress(@Nullable StressProps stress) {
        this.stress = stress;
        workspace.changed();
    }

    /** Returns the last frames, oldest first. */
    public List<FrameStats> frames() {
        return List.copyOf(frames);
    }

    /** Takes in a frame that was drawn. */
    public void record(FrameStats frame) {
        frames.addLast(frame);
        if (frames.size() > HISTORY) {
            frames.removeFirst();
        }
        listeners.forEach(listener -> listener.accept(frame));
    }

    /** Calls {@code listener} after every frame. Frames do not count as changes, or each would cause the next. */
    public void onFrame(Consumer<FrameStats> listener) {
        listeners.add(listener);
    }

    /** Lets go of a frozen camera, as when another map is opened. */
    public void thaw() {
        frozenAt = null;
    }
}
