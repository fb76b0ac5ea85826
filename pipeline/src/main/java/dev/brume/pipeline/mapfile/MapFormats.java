package dev.brume.pipeline.mapfile;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.movingai.MovingAiGrid;
import dev.brume.pipeline.tiled.TiledMap;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Every kind of map that Brume opens, told apart by the ends of their names in any letter case. */
public final class MapFormats {
    private static final List<Format> FORMATS = List.of(
            new Format(MapFile.SUFFIX, "Brume map", MapFile::read),
            new Format(MovingAiGrid.SUFFIX, "MovingAI grid", MovingAiGrid::read),
            new Format(".tmx", "Tiled map", file -> TiledMap.read(file).map()),
            new Format(".tmj", "Tiled map", file -> TiledMap.read(file).map()),
            new Format(".json", "Tiled map", file -> TiledMap.read(file).map()));

    private record Format(String suffix, String description, Function<Path, MapSnapshot> reader) {}

    private MapFormats() {}

    /**
     * Reads a map of any kind.
     *
     * @throws FormatException if it is of no known kind, or cannot be read
     */
    public static MapSnapshot read(Path file) {
        Format format = formatOf(file);
        if (format == null) {
            String known = FORMATS.stream()
                    .map(each -> each.suffix() + " (" + each.description() + ")")
                    .collect(Collectors.joining(" or "));
            throw new FormatException(file.toString(), "is not a map: its name must end with " + known);
        }
        return format.reader().apply(file);
    }

    /** Returns whether a file is named as a map is. It need not exist. */
    public static boolean isMap(Path file) {
        return formatOf(file) != null;
    }

    /** Returns a file's name less its extension, of which {@code .map.json} is one. */
    public static String nameOf(Path file) {
        String name = String.valueOf(file.getFileName());
        Format format = formatOf(file);
        int end = format == null
                ? name.lastIndexOf('.')
                : name.length() - format.suffix().length();
        return end > 0 ? name.substring(0, end) : name;
    }

    /** Returns what the names of maps end with, for a file chooser. */
    public static List<String> suffixes() {
        return FORMATS.stream().map(Format::suffix).toList();
    }

    private static @Nullable Format formatOf(Path file) {
        String name = String.valueOf(file.getFileName());
        for (Format format : FORMATS) {
            int length = format.suffix().length();
            if (name.regionMatches(true, name.length() - length, format.suffix(), 0, length)) {
                return format.suffix().equals(".json") && !TiledMap.isMap(file) ? null : format;
            }
        }
        return null;
    }
}
