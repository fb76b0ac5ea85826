package dev.brume.pipeline.mapfile;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.ldtk.LdtkProject;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.movingai.MovingAiGrid;
import dev.brume.pipeline.tiled.TiledMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every kind of map that Brume opens, told apart by the ends of their names in any letter case. */
public final class MapFormats {
    private static final String JSON = ".json";
    private static final List<Format> FORMATS = List.of(
            new Format(MapFile.SUFFIX, Kind.BRUME),
            new Format(MovingAiGrid.SUFFIX, Kind.MOVING_AI),
            new Format(".tmx", Kind.TILED),
            new Format(".tmj", Kind.TILED),
            new Format(LdtkProject.SUFFIX, Kind.LDTK),
            new Format(JSON, Kind.TILED));

    enum Kind {
        BRUME,
        MOVING_AI,
        TILED,
        LDTK
    }

    private record Format(String suffix, Kind kind) {}

    private MapFormats() {}

    /**
     * Returns the maps in a file: the levels of an LDtk project, which is read to find them, or else just one.
     *
     * @throws FormatException if it is of no known kind, or is a project that cannot be read
     */
    public static List<MapSource> list(Path file) {
        Format format = formatOf(file);
        if (format == null) {
            throw new FormatException(
                    file.toString(),
                    "is not a map: its name must end with .map.json (Brume), .tmx, .tmj or .json (Tiled), .ldtk (LDtk)"
                            + " or .map (MovingAI)");
        }
        if (format.kind() != Kind.LDTK && !(format.suffix().equals(JSON) && LdtkProject.hasHeader(file))) {
            return List.of(new MapSource(file, format.kind(), null, 0, ""));
        }
        LdtkProject project = LdtkProject.open(file);
        List<MapSource> sources = new ArrayList<>();
        project.levels().forEach(level -> sources.add(new MapSource(file, Kind.LDTK, project, sources.size(), level)));
        return List.copyOf(sources);
    }

    /**
     * Reads a map of any kind, or the first level of a project, with no flags and without its warnings.
     *
     * @throws FormatException if it is of no known kind, or cannot be read
     */
    public static MapSnapshot read(Path file) {
        return list(file).get(0).load(List.of()).map();
    }

    /** Returns whether a file is named as a map is. Only a plain {@code .json} must exist, and is looked into. */
    public static boolean isMap(Path file) {
        Format format = formatOf(file);
        return format != null && (!format.suffix().equals(JSON) || LdtkProject.hasHeader(file) || TiledMap.isMap(file));
    }

    /** Returns whether a file is named as a map in Brume's own format is. */
    public static boolean isNative(Path file) {
        Format format = formatOf(file);
        return format != null && format.kind() == Kind.BRUME;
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
                return format;
            }
        }
        return null;
    }
}
