package dev.brume.editor.ui.files;

import dev.brume.editor.recovery.Autosave;
import dev.brume.editor.recovery.RecoveryFile;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.kit.Jobs;
import dev.brume.editor.workspace.OpenMap;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Autosaves a window's map, offers what earlier runs left unsaved, and tells of failures that nothing caught. */
public final class Recovery {
    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofPattern("d MMMM 'at' HH:mm", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    private final Editor editor;
    private final Autosave autosave;
    private final Set<String> reported = ConcurrentHashMap.newKeySet();
    private @Nullable RecoveryFile held;

    public Recovery(Editor editor, Path folder) {
        this.editor = editor;
        autosave = new Autosave(
                folder,
                failure -> SwingUtilities.invokeLater(() -> editor.dialogs()
                        .warning(
                                "Autosave failed",
                                Jobs.describe(failure) + "\n\nBrume keeps trying. Until it works, save often.")));
        editor.workspace().onChange(() -> autosave.follow(editor.workspace().document()));
    }

    public Autosave autosave() {
        return autosave;
    }

    /** Offers each map that a dead editor left, until one is recovered; runs {@code ifNone} if there is none at all. */
    public void offer(Runnable ifNone) {
        editor.jobs().whenIdle(() -> {
            if (held != null) {
                held.close();
                held = null;
            }
            offerNext(new HashSet<>(), ifNone);
        });
    }

    /** Autosaves and says what happened. Any thread may call it. A fault that repeats is shown once. */
    public void reportUncaught(Throwable failure) {
        failure.printStackTrace();
        CompletableFuture<Boolean> written = autosave.writeNow();
        if (reported.add(failure.getClass() + " "
                + Arrays.stream(failure.getStackTrace()).findFirst())) {
            var unused = written.thenAcceptAsync(
                    safe -> editor.dialogs()
                            .error(
                                    "Something went wrong",
                                    "Brume met an error that it did not expect:\n\n" + Jobs.describe(failure) + "\n\n"
                                            + (safe
                                                    ? "Any unsaved work is in a recovery file. "
                                                    : "Your unsaved work could not be autosaved. ")
                                            + "Save your map, and start Brume again if it misbehaves."),
                    SwingUtilities::invokeLater);
        }
    }

    private void offerNext(Set<Path> offered, Runnable ifNone) {
        editor.jobs()
                .run(
                        "Looking for unsaved work",
                        () -> Optional.ofNullable(autosave.takeAbandoned(offered)),
                        found -> found.ifPresentOrElse(work -> ask(work, offered), ifNone));
    }

    private void ask(RecoveryFile work, Set<Path> offered) {
        offered.add(work.place());
        RecoveryFile.Origin origin = work.origin();
        int answer = editor.dialogs()
                .ask(
                        "Recover unsaved work",
                        "Brume stopped with unsaved changes to " + origin.name() + ", autosaved on "
                                + WHEN.format(work.time()) + ".\n\n"
                                + (origin.file() == null
                                        ? "The map was never saved."
                                        : "Recovering does not change " + origin.file() + " until you save."),
                        "Recover",
                        "Discard",
                        "Later");
        if (answer == 0) {
            // If the read fails or the designer cancels, the work stays ours, and is offered again when asked for.
            held = work;
            recover(work);
            return;
        }
        if (answer == 1) {
            work.discard();
        } else {
            work.close();
        }
        offerNext(offered, () -> {});
    }

    private void recover(RecoveryFile work) {
        editor.files().replaceWith("Recovering " + work.origin().name(), () -> OpenMap.of(work.read()), document -> {
            held = null;
            autosave.adopt(work, document);
        });
    }
}
