package dev.brume.editor.workspace;

import dev.brume.editor.culling.CullPreview;
import dev.brume.editor.document.Document;
import dev.brume.editor.preview.Preview;
import dev.brume.editor.preview.Scout;
import dev.brume.editor.preview.SlowWork;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Symmetry;
import dev.brume.editor.view.Camera;
import dev.brume.editor.view.GroundPicker;
import dev.brume.editor.view.Ray;
import dev.brume.editor.view.ViewOption;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The open map, its preview, the camera and what is picked. There is one signal for every change: a view compares what
 * it last showed with what is here, which is cheap because what did not change is the same object.
 */
public final class Workspace {
    private static final double FIRST_DISTANCE_IN_TILES = 78;

    private final List<Runnable> listeners = new ArrayList<>();
    private final Choices choices = new Choices(this);
    private final Set<ViewOption> shown = EnumSet.of(ViewOption.FOG, ViewOption.WALLS, ViewOption.PROPS);
    private final Selection selection = new Selection(this);
    private Subject inspected = new Subject.WholeMap();
    private Symmetry symmetry = Symmetry.NONE;
    private final Set<String> overlays = new LinkedHashSet<>();
    private @Nullable ExtraOverlay extraOverlay;
    private SlowWork slowWork = SlowWork.INLINE;
    private final CullPreview culling = new CullPreview(this);
    private OpenMap open;
    private Camera camera = Camera.lookingAt(new Vector3d(), 1);

    public Workspace(OpenMap first) {
        open = first;
        open(first);
    }

    /** Replaces the open map, and looks at its first scout. */
    public void open(OpenMap next) {
        open = next;
        selection.reset(map());
        culling.thaw();
        next.document().onChange(() -> {
            next.preview().show(next.document().map(), slowWork);
            selection.follow(map());
            camera = camera.through(camera.lens() == null ? null : map().style().camera());
            changed();
        });
        Scout scout = preview().scouts().first();
        Vector3d target = new Vector3d(scout.x(), preview().level().ground().heightAt(scout.x(), scout.z()), scout.z());
        setCamera(Camera.lookingAt(
                        target, FIRST_DISTANCE_IN_TILES * map().settings().tileSize())
                .withTopDown(camera.topDown())
                .resized(camera.width(), camera.height()));
    }

    public Document document() {
        return open.document();
    }

    /** Returns the map as it is shown. */
    public MapSnapshot map() {
        return open.document().map();
    }

    public Preview preview() {
        return open.preview();
    }

    public Choices choices() {
        return choices;
    }

    public Selection selection() {
        return selection;
    }

    public Subject inspected() {
        return inspected;
    }

    /** Makes the inspector show something. Selecting props or markers does so by itself. */
    public void inspect(Subject subject) {
        inspected = subject;
        changed();
    }

    /** Returns how every tool repeats its edits about the map's centre. */
    public Symmetry symmetry() {
        return symmetry;
    }

    public void setSymmetry(Symmetry symmetry) {
        this.symmetry = symmetry;
        changed();
    }

    public CullPreview culling() {
        return culling;
    }

    public Camera camera() {
        return camera;
    }

    public void setCamera(Camera camera) {
        this.camera = camera;
        changed();
    }

    /** Returns what the viewport shows now. */
    public Set<ViewOption> shown() {
        return Set.copyOf(shown);
    }

    public void show(ViewOption option, boolean show) {
        if (show ? shown.add(option) : shown.remove(option)) {
            changed();
        }
    }

    /** Returns the fog layers that are shown as overlays, bottom first. The one being painted is always the last. */
    public List<String> overlays() {
        List<String> names = new ArrayList<>(overlays);
        String painted = choices.fogLayer();
        if (painted != null) {
            names.remove(painted);
            names.add(painted);
        }
        return names;
    }

    public @Nullable ExtraOverlay extraOverlay() {
        return extraOverlay;
    }

    /** Lays colours over the ground, or takes them away. */
    public void setExtraOverlay(@Nullable ExtraOverlay overlay) {
        extraOverlay = overlay;
        changed();
    }

    public void showOverlay(String fogLayer, boolean show) {
        if (show ? overlays.add(fogLayer) : overlays.remove(fogLayer)) {
            changed();
        }
    }

    /** Returns how a tool waits for work that may take seconds. */
    public SlowWork slowWork() {
        return slowWork;
    }

    /** Says how to wait when a change needs the whole map baked again. */
    public void setSlowWork(SlowWork slowWork) {
        this.slowWork = slowWork;
    }

    /** Returns the pointer at a point of the viewport. */
    public Pointer pointerAt(double screenX, double screenY, boolean shift, boolean control, boolean alt) {
        Ray ray = camera.ray(screenX, screenY);
        double distance = GroundPicker.distance(preview().level().ground(), ray, 1.5 * camera.far());
        return new Pointer(screenX, screenY, ray, ray.at(distance), shift, control, alt);
    }

    /** Calls {@code listener} after every change. It runs on each move of the mouse, so it must be quick. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Tells every view to look for changes. */
    public void changed() {
        listeners.forEach(Runnable::run);
    }
}
