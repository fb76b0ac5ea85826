package dev.brume.editor.ui.models;

import dev.brume.editor.assets.AssetWatcher;
import dev.brume.editor.assets.Reload;
import dev.brume.editor.assets.Thumbnail;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.FormatException;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.pipeline.model.ModelVariant;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** What the panels know of the open map's files. It reloads those that change, and reads nothing on the Swing thread. */
public final class LiveAssets {
    /** Twice the size at which they are shown, so that they are sharp on a dense screen. */
    private static final int THUMBNAIL_PIXELS = 2 * ModelTile.PICTURE;

    private static final int POLL_MILLIS = 350;
    private static final String UNREADABLE = "Cannot read ";

    private final Editor editor;
    private final Workspace workspace;
    private final Timer timer = new Timer(POLL_MILLIS, event -> poll());
    private final BackgroundCache<ModelUse, BufferedImage> thumbnails;
    private final BackgroundCache<ModelUse, ModelVariant> variants;
    private volatile ModelLibrary library;
    private AssetWatcher watcher;
    private Map<Path, String> problems = Map.of();
    private @Nullable CompletableFuture<Reload> look;
    private Runnable onThumbnail = () -> {};
    private long revision;

    public LiveAssets(Editor editor) {
        this.editor = editor;
        workspace = editor.workspace();
        library = workspace.preview().models();
        watcher = new AssetWatcher(library);
        thumbnails =
                new BackgroundCache<>(use -> Thumbnail.of(use.in(library), THUMBNAIL_PIXELS), () -> onThumbnail.run());
        variants = new BackgroundCache<>(use -> use.in(library), this::changed);
        workspace.onChange(this::followOpenMap);
    }

    /** Starts or stops looking at the disk. */
    public void watch(boolean watching) {
        if (watching) {
            timer.start();
        } else {
            timer.stop();
        }
    }

    /** Returns a number that changes whenever a problem or a variant does. */
    public long revision() {
        return revision;
    }

    /** Returns why each unreadable model and image of the map is so. */
    public Map<Path, String> problems() {
        return problems;
    }

    /** Returns a fitted model, or nothing until it is ready or if it cannot be read. */
    public Optional<ModelVariant> variant(ModelUse use) {
        return variants.get(use);
    }

    /** Runs an edit once the models that it brings in are fitted, which the bake would else do on the Swing thread. */
    public void afterFitting(Set<ModelUse> uses, Runnable edit) {
        if (uses.isEmpty()) {
            edit.run();
            return;
        }
        ModelLibrary current = library;
        editor.jobs()
                .run(
                        "Fitting models",
                        () -> uses.stream().filter(use -> fit(use, current)).count(),
                        fitted -> {
                            if (current.equals(library)) {
                                edit.run();
                            }
                        });
    }

    Optional<BufferedImage> thumbnail(MapModel model) {
        return thumbnails.get(ModelUse.of(model.file(), model.settings()));
    }

    void onThumbnail(Runnable listener) {
        onThumbnail = listener;
    }

    /** Drops what was made from files that have been read again. */
    void forget(Collection<Path> files) {
        forget(use -> files.contains(use.file()));
    }

    private void forget(Predicate<ModelUse> stale) {
        thumbnails.forget(stale);
        variants.forget(stale);
        revision++;
    }

    private static boolean fit(ModelUse use, ModelLibrary library) {
        try {
            return !use.in(library).parts().isEmpty();
        } catch (FormatException bakedAsPlaceholder) {
            return false;
        }
    }

    private void followOpenMap() {
        if (!workspace.preview().models().equals(library)) {
            library = workspace.preview().models();
            watcher = new AssetWatcher(library);
            problems = Map.of();
            look = null;
            forget(use -> true);
        }
    }

    private void poll() {
        if (look == null) {
            AssetWatcher current = watcher;
            MapSnapshot map = workspace.map();
            look = CompletableFuture.supplyAsync(() -> current.look(map));
            var unused = look.thenRunAsync(this::showLook, SwingUtilities::invokeLater);
        } else {
            showLook();
        }
    }

    private void showLook() {
        CompletableFuture<Reload> finished = look;
        if (finished == null || !finished.isDone() || isBusy()) {
            return;
        }
        look = null;
        Reload reload = finished.join();
        Set<Path> files = reload.changed();
        boolean otherProblems = !reload.problems().equals(problems);
        problems = reload.problems();
        if (otherProblems || !files.isEmpty()) {
            forget(files);
        }
        reload.applyTo(workspace);
        if (otherProblems && !problems.isEmpty()) {
            editor.jobs().report(UNREADABLE + nameOf(problems.keySet()));
        } else if (!files.isEmpty()) {
            editor.jobs().report("Reloaded " + nameOf(files));
        } else if (otherProblems) {
            editor.jobs()
                    .report(
                            editor.jobs().outcome().startsWith(UNREADABLE)
                                    ? ""
                                    : editor.jobs().outcome());
        }
    }

    /** A reload waits for an edit, which it might cancel, and for a bake, which might replace the level. */
    @SuppressWarnings("ReferenceEquality") // A snapshot that did not change is the very same object.
    private boolean isBusy() {
        MapSnapshot map = workspace.map();
        return editor.driver().isDragging()
                || map != workspace.document().committedMap()
                || map != workspace.preview().level().map();
    }

    private static String nameOf(Set<Path> files) {
        return files.size() == 1 ? String.valueOf(files.iterator().next().getFileName()) : files.size() + " files";
    }

    private void changed() {
        revision++;
        workspace.changed();
    }
}
