package dev.brume.pipeline.mapfile;

import dev.brume.formats.FormatException;
import dev.brume.formats.io.AtomicFiles;
import dev.brume.formats.json.JsonInput;
import dev.brume.formats.json.JsonValue;
import dev.brume.pipeline.map.MapSnapshot;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code .map.json} format, made for version control. Maps are streamed both ways. */
public final class MapFile {
    /** What a map's name ends with. */
    public static final String SUFFIX = ".map.json";

    static final String FORMAT = "brume-map";
    static final int VERSION = 1;

    private MapFile() {}

    /**
     * Reads a map. Its images and models need not exist.
     *
     * @throws FormatException naming the line, if the file is not a whole and consistent map
     */
    public static MapSnapshot read(Path file) {
        try {
            return read(file, in -> new MapReader(in, new AssetPaths(file)).read());
        } catch (FormatException e) {
            // The version comes last in a file, and a wrong one explains any error before it.
            JsonValue header = readHeader(file);
            if (header != null) {
                checkFormat(header);
            }
            throw e;
        }
    }

    /**
     * Replaces a file with a map, or leaves it as it was. Assets keep their places, so their paths change with the
     * map's folder. A symbolic link is written through.
     *
     * @throws FormatException if the file cannot be written, or the map refers to something that it does not have
     */
    public static void write(MapSnapshot map, Path file) {
        try {
            AtomicFiles.replace(file, new MapWriter(map, new AssetPaths(file))::writeTo);
        } catch (IllegalArgumentException e) {
            throw new FormatException(
                    file.toString(), "was not saved, as it would not open again: " + e.getMessage(), e);
        }
    }

    /** Returns whether a file is what {@link #write} would make of a map, or would be once it was saved again. */
    public static boolean holds(Path file, MapSnapshot map) {
        try {
            return Files.isRegularFile(file) && Arrays.equals(digestOf(read(file), file), digestOf(map, file));
        } catch (FormatException | IOException | NoSuchAlgorithmException e) {
            return false;
        }
    }

    private static byte[] digestOf(MapSnapshot map, Path file) throws IOException, NoSuchAlgorithmException {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        new MapWriter(map, new AssetPaths(file))
                .writeTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        return digest.digest();
    }

    static void checkFormat(JsonValue document) {
        document.checkFormat(FORMAT, VERSION, "map");
    }

    /** Returns only the format and version of a file, or null if it is not even JSON. */
    private static @Nullable JsonValue readHeader(Path file) {
        try {
            return read(file, in -> {
                List<JsonValue> header = new ArrayList<>();
                in.forEachMember("", key -> {
                    if (key.equals("format") || key.equals("version")) {
                        header.add(in.value(key));
                    } else {
                        in.skip();
                    }
                });
                return in.objectOf(header);
            });
        } catch (FormatException e) {
            return null;
        }
    }

    private static <T> T read(Path file, JsonInput.Decoder<T> decoder) {
        try (InputStream bytes = Files.newInputStream(file)) {
            return JsonInput.read(file.toString(), bytes, decoder);
        } catch (IOException e) {
            throw FormatException.unreadable(file.toString(), e);
        }
    }
}
