package dev.brume.benchmarks.editor;

import com.jogamp.opengl.GL3;
import com.jogamp.opengl.GLAutoDrawable;
import com.jogamp.opengl.GLContext;
import dev.brume.editor.document.Document;
import dev.brume.editor.preview.Crowd;
import dev.brume.editor.preview.Scout;
import dev.brume.editor.preview.Spot;
import dev.brume.editor.render.SceneRenderer;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.EditorWindow;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.user.UserFolder;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.runtime.cull.CullMethod;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.RepaintManager;
import javax.swing.SwingUtilities;
import org.joml.Vector3d;

/**
 * The real window, worked through mouse events and commands. An edit is timed from its event until its meshes, fog
 * texture, minimap and panels are up to date. Filling the viewport's pixels is left out, since that costs the same on
 * any map and would hide a difference; a frame is timed whole. With viewers playing, each timed step has one tick too.
 */
final class TimedWindow {
    private static final double MIDDLE = 128;

    private static final Crowd CROWD = new Crowd(Crowd.LARGEST, 12, 0, MIDDLE, MIDDLE);

    private final EditorWindow window;
    private final Editor editor;
    private final Workspace workspace;
    private final JComponent viewport;

    TimedWindow(OpenMap first) {
        // A user's own layout would change the timings, and the run would change their layout.
        System.setProperty(
                UserFolder.PROPERTY, System.getProperty("java.io.tmpdir") + "/brume-benchmark-" + UUID.randomUUID());
        window = onSwingThread(() -> {
            Theme.install();
            EditorWindow created = new EditorWindow(first);
            var unused = created.show();
            return created;
        });
        editor = window.editor();
        workspace = editor.workspace();
        viewport = window.viewport().component();
    }

    void open(OpenMap map, double distance) {
        run(() -> {
            workspace.open(new OpenMap(
                    new Document(map.document().map(), map.document().name(), null), map.preview()));
            workspace.setCamera(workspace.camera().aimedAt(workspace.camera().target(), distance));
            workspace.choices().chooseTile(25);
        });
        settle();
    }

    /** Puts 1,000 viewers at the starts of their patrols, or takes them away. They tick only in timed steps. */
    void setPlaying(boolean playing) {
        run(() -> {
            workspace.preview().scouts().setCrowd(playing ? CROWD : Crowd.NONE);
            workspace.preview().exploration().reset();
            workspace.changed();
        });
        settle();
    }

    List<Spot> placesOfViewers() {
        return onSwingThread(() ->
                workspace.preview().scouts().inCrowd().stream().map(Scout::spot).toList());
    }

    private void settle() {
        run(this::paintViewport);
        while (onSwingThread(
                () -> window.viewport().renderer() == null || window.viewport().isAnimating())) {
            run(this::paintViewport);
        }
    }

    void cullWith(CullMethod method) {
        run(() -> workspace.culling().setOptions(workspace.culling().options().withMethod(method)));
    }

    String describe() {
        return "Viewport " + viewport.getWidth() + "x" + viewport.getHeight() + " on "
                + renderer().driverName() + ".";
    }

    /** Returns the work of a row, which takes the number of a sample and returns its nanoseconds. */
    IntToLongFunction step(String row) {
        return sample -> onSwingThread(() -> switch (row.replace(EditorSuite.PLAYING, "")) {
            case "paint-size" -> paintStep(sample);
            case "undo-size" -> undo(sample);
            case "pick-size" -> pickAndDrag(sample);
            default -> frame(sample);
        });
    }

    void close() {
        run(window.frame()::dispose);
    }

    private long paintStep(int sample) {
        startStroke(sample);
        long nanos = timeEdit(() -> mouse(MouseEvent.MOUSE_DRAGGED, MIDDLE - 7, strokeRow(sample)));
        mouse(MouseEvent.MOUSE_RELEASED, MIDDLE - 7, strokeRow(sample));
        undoUnseen();
        return nanos;
    }

    /** Takes back a sample's edit, without the whole frame that Swing would paint before the next sample. */
    private void undoUnseen() {
        perform("Undo");
        RepaintManager.currentManager(viewport).markCompletelyClean(viewport);
    }

    private long undo(int sample) {
        startStroke(sample);
        mouse(MouseEvent.MOUSE_DRAGGED, MIDDLE + 10, strokeRow(sample));
        mouse(MouseEvent.MOUSE_RELEASED, MIDDLE + 10, strokeRow(sample));
        return timeEdit(() -> perform("Undo"));
    }

    /** Strokes of tiles and of walls take turns; a wall near the scout also changes its sight. */
    private void startStroke(int sample) {
        perform(sample % 2 == 0 ? "Stamp brush" : "Wall brush");
        mouse(MouseEvent.MOUSE_PRESSED, MIDDLE - 10, strokeRow(sample));
    }

    private static double strokeRow(int sample) {
        return MIDDLE + 2.25 + sample % 5;
    }

    private long pickAndDrag(int sample) {
        perform("Select");
        workspace.selection().clear();
        List<Prop> near = workspace.map().props().bucket(3, 3).stream()
                .filter(prop -> Math.hypot(
                                prop.placement().x() - MIDDLE, prop.placement().z() - MIDDLE)
                        < 16)
                .sorted(Comparator.comparingDouble(prop -> prop.placement().x()))
                .toList();
        Placement at = near.get(sample % near.size()).placement();
        long nanos = timeEdit(() -> {
            mouse(MouseEvent.MOUSE_PRESSED, at.x(), at.z());
            mouse(MouseEvent.MOUSE_DRAGGED, at.x() + 2, at.z());
        });
        mouse(MouseEvent.MOUSE_RELEASED, at.x() + 2, at.z());
        undoUnseen();
        return nanos;
    }

    private long frame(int sample) {
        long start = System.nanoTime();
        tick();
        workspace.setCamera(workspace.camera().shifted(new Vector3d(sample % 2 == 0 ? 0.5 : -0.5, 0, 0)));
        paintViewport();
        return System.nanoTime() - start;
    }

    @SuppressWarnings("ReferenceEquality") // A snapshot that did not change is the very same object.
    private long timeEdit(Runnable edit) {
        MapSnapshot before = workspace.map();
        // What choosing the tool left to paint is no part of the step.
        paintPanels();
        long start = System.nanoTime();
        tick();
        edit.run();
        paintPanels();
        long nanos = System.nanoTime() - start;
        if (workspace.map() == before) {
            throw new IllegalStateException("the timed edit changed nothing");
        }
        updateViewport();
        return nanos + renderer().updateNanos();
    }

    private void paintPanels() {
        RepaintManager repaints = RepaintManager.currentManager(viewport);
        repaints.validateInvalidComponents();
        repaints.markCompletelyClean(viewport);
        repaints.paintDirtyRegions();
    }

    /** Runs a frame that fills no pixels, which without a GPU would take most of the suite's time. */
    private void updateViewport() {
        GLContext context = ((GLAutoDrawable) viewport).getContext();
        setDiscarding(context, true);
        paintViewport();
        setDiscarding(context, false);
    }

    private static void setDiscarding(GLContext context, boolean discard) {
        context.makeCurrent();
        if (discard) {
            context.getGL().glEnable(GL3.GL_RASTERIZER_DISCARD);
        } else {
            context.getGL().glDisable(GL3.GL_RASTERIZER_DISCARD);
        }
        context.release();
    }

    private void tick() {
        if (workspace.preview().scouts().hasPatrols()) {
            workspace.preview().scouts().tick();
            workspace.changed();
        }
    }

    private void paintViewport() {
        viewport.paintImmediately(0, 0, viewport.getWidth(), viewport.getHeight());
        RepaintManager.currentManager(viewport).markCompletelyClean(viewport);
    }

    private void mouse(int id, double x, double z) {
        Vector3d at = workspace
                .camera()
                .toScreen(new Vector3d(x, workspace.preview().level().ground().heightAt(x, z), z));
        int held = id == MouseEvent.MOUSE_RELEASED ? 0 : InputEvent.BUTTON1_DOWN_MASK;
        viewport.dispatchEvent(
                new MouseEvent(viewport, id, 0, held, (int) at.x, (int) at.y, 1, false, MouseEvent.BUTTON1));
    }

    private void perform(String command) {
        editor.commands()
                .get(command)
                .actionPerformed(new ActionEvent(viewport, ActionEvent.ACTION_PERFORMED, command));
    }

    private SceneRenderer renderer() {
        return Objects.requireNonNull(window.viewport().renderer());
    }

    private static void run(Runnable action) {
        CompletableFuture.runAsync(action, SwingUtilities::invokeLater).join();
    }

    private static <T> T onSwingThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, SwingUtilities::invokeLater).join();
    }
}
