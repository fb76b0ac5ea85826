package dev.brume.formats.level;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/**
 * Where a level's files come from. Any file API fits in a line, as libGDX's does:
 * {@code path -> Gdx.files.internal(path).read()}.
 */
@FunctionalInterface
public interface LevelSource {
    /**
     * Opens a file, from any thread. The path is separated by {@code /} and has no {@code .} or {@code ..} in it,
     * except that it starts with {@code ../} if the level names a file above the source's root.
     */
    InputStream open(String path) throws IOException;

    /** Returns what error messages call a file. */
    default String describe(String path) {
        return path;
    }

    /** Returns the files of a folder on any file system, so also one inside a zip. */
    static LevelSource folder(Path folder) {
        return new LevelSource() {
            @Override
            public InputStream open(String path) throws IOException {
                try {
                    return Files.newInputStream(folder.resolve(path).normalize());
                } catch (InvalidPathException e) {
                    throw new IOException("this system does not allow such a name", e);
                }
            }

            @Override
            public String describe(String path) {
                try {
                    return folder.resolve(path).normalize().toString();
                } catch (InvalidPathException e) {
                    return path;
                }
            }
        };
    }

    /** Returns the resources of a class loader. */
    static LevelSource classPath(ClassLoader loader) {
        return path -> {
            InputStream stream = loader.getResourceAsStream(path.startsWith("/") ? path.substring(1) : path);
            if (stream == null) {
                throw new FileNotFoundException(path);
            }
            return stream;
        };
    }
}
