package dev.brume.editor.user;

import dev.brume.formats.FormatException;
import dev.brume.formats.io.AtomicFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Small settings that outlive a run. Nothing in them is worth an error: a damaged file or value gives the default. Each
 * change is written in the background, over what the file holds by then, so two editors keep each other's changes.
 */
public final class Preferences {
    private static final long LARGEST_FILE = 1 << 20;

    private final Path file;
    private final Properties values;
    private final Set<String> unsaved = ConcurrentHashMap.newKeySet();

    /** Reads a file, which need not exist. */
    public Preferences(Path file) {
        this.file = file;
        values = read(file);
    }

    /** Returns a text, or {@code fallback} if there is none. */
    public String text(String key, String fallback) {
        return values.getProperty(key, fallback);
    }

    /** Returns a switch, or {@code fallback} if there is none. */
    public boolean flag(String key, boolean fallback) {
        String text = text(key, "");
        return text.equals("true") || (fallback && !text.equals("false"));
    }

    /** Returns a whole number, or {@code fallback} if there is none from {@code min} to {@code max}. */
    public int number(String key, int min, int max, int fallback) {
        try {
            int number = Integer.parseInt(text(key, ""));
            return number >= min && number <= max ? number : fallback;
        } catch (NumberFormatException damaged) {
            return fallback;
        }
    }

    /** Returns a path, or null if there is none. */
    public @Nullable Path path(String key) {
        try {
            return text(key, "").isEmpty() ? null : Path.of(text(key, ""));
        } catch (InvalidPathException damaged) {
            return null;
        }
    }

    /** Keeps a value as its text. */
    public void put(String key, Object value) {
        if (!value.toString().equals(values.setProperty(key, value.toString()))) {
            saveSoon(key);
        }
    }

    /** Forgets every value whose key starts with a prefix. */
    public void forget(String prefix) {
        for (String key : values.stringPropertyNames()) {
            if (key.startsWith(prefix)) {
                values.remove(key);
                saveSoon(key);
            }
        }
    }

    /** Writes the changes that are not yet written, and returns when they are. */
    public synchronized void save() {
        if (unsaved.isEmpty()) {
            return;
        }
        Properties merged = read(file);
        for (String key : List.copyOf(unsaved)) {
            unsaved.remove(key);
            merged.compute(key, (same, old) -> values.get(key));
        }
        try {
            AtomicFiles.write(file, out -> merged.store(out, "Brume's preferences"));
        } catch (FormatException unwritable) {
            // They still hold for this run. Autosave tells of a folder that cannot be written.
        }
    }

    private void saveSoon(String key) {
        unsaved.add(key);
        CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS).execute(this::save);
    }

    private static Properties read(Path file) {
        Properties read = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) <= LARGEST_FILE) {
                read.load(in);
            }
            return read;
        } catch (IOException | IllegalArgumentException missingOrDamaged) {
            return new Properties();
        }
    }
}
