package dev.brume.editor.document;

import dev.brume.pipeline.map.MapSnapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A map being edited. One thread changes it; any thread may keep and read a snapshot from it. */
@SuppressWarnings("ReferenceEquality") // A snapshot that did not change is the very same object.
public final class Document {
    private final History history;
    private final List<Runnable> listeners = new ArrayList<>();
    private MapSnapshot map;
    private @Nullable MapSnapshot saved;
    private String name;
    private @Nullable Path file;
    private FileStamp stamp;
    private @Nullable Edit openEdit;
    private final List<UnaryOperator<MapSnapshot>> waitingRewrites = new ArrayList<>();

    /** Opens a map; {@code file} is null for one that is new or imported, and so has nowhere to be saved yet. */
    public Document(MapSnapshot map, String name, @Nullable Path file) {
        this(map, name, file, file == null ? FileStamp.NONE : FileStamp.of(file));
    }

    /** Opens a map that was read from a file when that had {@code stamp}. */
    public Document(MapSnapshot map, String name, @Nullable Path file, FileStamp stamp) {
        this.stamp = stamp;
        this.history = new History(map);
        this.map = map;
        this.saved = map;
        this.name = name;
        this.file = file;
    }

    /** Opens work that was never saved, and so counts as modified from the start. */
    public static Document recovered(MapSnapshot map, String name, @Nullable Path file, FileStamp stamp) {
        Document document = new Document(map, name, file, stamp);
        document.saved = null;
        return document;
    }

    /** Returns the map as it is shown, with any edit that is still under way. */
    public MapSnapshot map() {
        return map;
    }

    /** Returns the map without the edit that is under way, which is what a save or an export should hold. */
    public MapSnapshot committedMap() {
        return history.current();
    }

    /** Returns the name that its title and its exported level have. */
    public String name() {
        return name;
    }

    /** Returns where it is saved, or null if it never was. */
    public @Nullable Path file() {
        return file;
    }

    /** Returns the stamp that its file had when it was last opened or saved. */
    public FileStamp stamp() {
        return stamp;
    }

    /** Returns its steps. */
    public History history() {
        return history;
    }

    /** Returns whether closing it now would lose work. */
    public boolean isModified() {
        return map != saved;
    }

    /** Calls {@code listener} after every change to the map, the history or the file. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Starts an edit that shows as it goes and becomes one step when committed. It cancels any that is under way. */
    public Edit begin(String title) {
        cancelOpenEdit();
        Edit edit = new Edit(title);
        openEdit = edit;
        return edit;
    }

    /** Makes one step at once. */
    public void apply(String title, UnaryOperator<MapSnapshot> change) {
        Edit edit = begin(title);
        edit.show(change.apply(map));
        edit.commit();
    }

    /** Goes back one step, if there is one. */
    public void undo() {
        goTo(Math.max(0, history.position() - 1));
    }

    /** Goes forward one step, if there is one. */
    public void redo() {
        goTo(Math.min(history.steps().size() - 1, history.position() + 1));
    }

    /** Goes to any step of the history. */
    public void goTo(int step) {
        cancelOpenEdit();
        history.goTo(step);
        setMap(history.current());
    }

    /** Records that {@code snapshot} is now in {@code file}. Edits made while it was written stay unsaved. */
    public void markSaved(MapSnapshot snapshot, String name, Path file, FileStamp stamp) {
        this.stamp = stamp;
        this.saved = snapshot;
        this.name = name;
        this.file = file;
        setMap(map);
    }

    /**
     * Changes every step alike, as when its assets have moved. That is no step and no modification. It waits for the
     * end of an edit that is under way.
     */
    public void rewrite(UnaryOperator<MapSnapshot> change) {
        if (openEdit != null) {
            waitingRewrites.add(change);
            return;
        }
        IdentityHashMap<MapSnapshot, MapSnapshot> changed = new IdentityHashMap<>();
        history.replaceAll(snapshot -> changed.computeIfAbsent(snapshot, change));
        saved = changed.get(saved);
        setMap(history.current());
    }

    private void cancelOpenEdit() {
        if (openEdit != null) {
            openEdit.cancel();
        }
    }

    private void setMap(MapSnapshot next) {
        map = next;
        listeners.forEach(Runnable::run);
    }

    /** A change that is under way. Once it is committed or cancelled, its methods do nothing. */
    public final class Edit {
        private final String title;
        private final MapSnapshot before = map;

        private Edit(String title) {
            this.title = title;
        }

        /** Returns the map as it was when the edit began. */
        public MapSnapshot before() {
            return before;
        }

        /** Returns the map as the edit has it so far. */
        public MapSnapshot map() {
            return map;
        }

        /** Shows what the map would be if the edit ended now. */
        public void show(MapSnapshot next) {
            if (openEdit == this && next != map) {
                setMap(next);
            }
        }

        /** Ends the edit as one step, or as none if it changed nothing. */
        public void commit() {
            if (openEdit == this) {
                openEdit = null;
                if (map != before) {
                    history.add(new History.Step(title, map));
                    setMap(map);
                }
                while (openEdit == null && !waitingRewrites.isEmpty()) {
                    rewrite(waitingRewrites.remove(0));
                }
            }
        }

        /** Ends the edit and puts the map back. */
        public void cancel() {
            show(before);
            commit();
        }
    }
}
