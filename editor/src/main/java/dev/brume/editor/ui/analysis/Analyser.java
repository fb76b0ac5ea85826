package dev.brume.editor.ui.analysis;

import dev.brume.editor.preview.Preview;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.kit.Jobs;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.analysis.Analysis;
import dev.brume.pipeline.analysis.Report;
import dev.brume.pipeline.analysis.SightRadius;
import dev.brume.pipeline.analysis.Workers;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.pipeline.overlay.Overlay;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Analyses snapshots of the open map while somebody is looking. An edit stops it at once, to leave the cores free. */
@SuppressWarnings("ReferenceEquality") // What did not change is the very same object.
final class Analyser {
    private static final int QUIET_MILLISECONDS = 500;
    private static final long MOST_CELLS_UNASKED = 1024 * 1024;
    private static final int MOST_PROPS_UNASKED = 50_000;

    private final Workspace workspace;
    private final Timer quiet;

    /** One thread, so that a bake that was given up ends before the next one needs its memory. */
    private final Executor thread =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                Thread created = new Thread(work, "Brume analysis");
                created.setDaemon(true);
                return created;
            });

    private Subject subject;
    private boolean watched;
    private boolean current;
    private Overlay.@Nullable Kind kind;
    private @Nullable Workers running;
    private @Nullable Result result;
    private String failure = "";

    /** What was found in a snapshot. */
    record Result(MapSnapshot map, Report report, @Nullable Overlay overlay) {}

    /** The revision also changes when a model or an image is reloaded. */
    private record Subject(Preview preview, long revision) {}

    Analyser(Editor editor) {
        workspace = editor.workspace();
        subject = new Subject(workspace.preview(), workspace.preview().revision());
        quiet = new Timer(QUIET_MILLISECONDS, event -> {
            if (!editor.driver().isDragging()) {
                ((Timer) event.getSource()).stop();
                startIfWanted();
            }
        });
        workspace.onChange(this::follow);
    }

    @Nullable
    Result result() {
        return result;
    }

    @Nullable
    Workers running() {
        return running;
    }

    Overlay.@Nullable Kind kind() {
        return kind;
    }

    /** Returns whether the result is of the map as it is now. */
    boolean isCurrent() {
        return current;
    }

    /** Returns why the last run failed, or nothing. */
    String failure() {
        return failure;
    }

    boolean runsUnasked() {
        MapSnapshot map = workspace.map();
        return (long) map.cellsWide() * map.cellsHigh() <= MOST_CELLS_UNASKED
                && map.props().count() <= MOST_PROPS_UNASKED;
    }

    /** Says whether the panel is on the screen. */
    void setWatched(boolean watched) {
        this.watched = watched;
        startIfWanted();
    }

    /** Chooses the overlay, or none. Choosing one counts as asking. */
    void choose(Overlay.@Nullable Kind next) {
        if (next != kind) {
            kind = next;
            result = result == null ? null : new Result(result.map, result.report, null);
            if (next != null) {
                start();
            }
            workspace.changed();
        }
    }

    void start() {
        cancel();
        Workers workers = new Workers();
        running = workers;
        failure = "";
        MapSnapshot map = workspace.map();
        ModelLibrary models = workspace.preview().models();
        Overlay.Kind wanted = kind;
        thread.execute(() -> analyse(map, models, wanted, workers));
        workspace.changed();
    }

    void cancel() {
        quiet.stop();
        if (running != null) {
            running.cancel();
            running = null;
        }
    }

    private void startIfWanted() {
        if (!current && running == null && (watched || kind != null) && runsUnasked()) {
            start();
        }
    }

    private void follow() {
        if (workspace.preview() == subject.preview && workspace.preview().revision() == subject.revision) {
            return;
        }
        MapSnapshot map = workspace.map();
        if (result != null
                && (workspace.preview() != subject.preview
                        || !map.layout().equals(result.map.layout())
                        || !map.settings().equals(result.map.settings()))) {
            result = null;
        }
        subject = new Subject(workspace.preview(), workspace.preview().revision());
        current = false;
        failure = "";
        cancel();
        if (watched || kind != null) {
            quiet.restart();
        }
    }

    private void analyse(MapSnapshot map, ModelLibrary models, Overlay.@Nullable Kind wanted, Workers workers) {
        try {
            Analysis analysis = new Analysis(map, models, SightRadius.of(map), workers);
            Report report = analysis.check(workers);
            Overlay overlay = wanted == null ? null : wanted.of(analysis, workers);
            deliver(workers, () -> {
                result = new Result(map, report, wanted == kind ? overlay : null);
                current = true;
            });
        } catch (CancellationException superseded) {
            // Whoever cancelled has already moved on.
        } catch (RuntimeException | OutOfMemoryError e) {
            deliver(
                    workers,
                    () -> failure =
                            e instanceof IllegalArgumentException ? String.valueOf(e.getMessage()) : Jobs.describe(e));
        }
    }

    private void deliver(Workers from, Runnable outcome) {
        SwingUtilities.invokeLater(() -> {
            if (running == from) {
                running = null;
                outcome.run();
                workspace.changed();
            }
        });
    }
}
