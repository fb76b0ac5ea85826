package dev.brume.editor.ui.preview;

import dev.brume.editor.preview.Scouts;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.workspace.Workspace;
import javax.swing.Timer;

/** Ticks the patrols while they play. On a machine that cannot keep up they slow down, and skip no cell. */
final class Playback {
    static final int FASTEST = 60;

    private final Editor editor;
    private final Workspace workspace;
    private int cellsPerSecond = 12;
    private final Timer timer = new Timer(1000 / cellsPerSecond, event -> tick());

    Playback(Editor editor) {
        this.editor = editor;
        workspace = editor.workspace();
        workspace.onChange(this::follow);
    }

    int cellsPerSecond() {
        return cellsPerSecond;
    }

    void setCellsPerSecond(int cells) {
        cellsPerSecond = cells;
        timer.setDelay(1000 / cells);
    }

    private void follow() {
        if (workspace.preview().scouts().isPlaying()) {
            timer.start();
        } else {
            timer.stop();
        }
    }

    @SuppressWarnings("ReferenceEquality") // The two maps differ only while the level is being baked anew.
    private void tick() {
        Scouts scouts = workspace.preview().scouts();
        if (!editor.dialogs().owner().isDisplayable()) {
            timer.stop();
        } else if (workspace.map() == workspace.preview().level().map()) {
            if (scouts.hasPatrols()) {
                scouts.tick();
            } else {
                scouts.setPlaying(false);
            }
            workspace.changed();
        }
    }
}
