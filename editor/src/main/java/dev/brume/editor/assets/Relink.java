package dev.brume.editor.assets;

import dev.brume.formats.FormatException;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.model.ModelFiles;
import dev.brume.pipeline.model.ModelLibrary;
import java.awt.Dimension;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** New places for some of a map's files. */
public final class Relink {
    private final Map<Path, Path> moves = new HashMap<>();
    private final Map<Path, Dimension> sizes = new HashMap<>();

    private final MapSnapshot before;

    private Relink(MapSnapshot before) {
        this.before = before;
    }

    /**
     * Moves one file, and with it each missing one that is found beside its new place, or as far from that as it was
     * from the old place. This reads them all, models into {@code library}.
     *
     * @throws FormatException if {@code to} cannot be used
     */
    public static Relink find(MapSnapshot map, Path from, Path to, ModelLibrary library) {
        Relink relink = new Relink(map);
        Path target = to.toAbsolutePath().normalize();
        relink.add(from, target, library);
        Set<Path> files = new LinkedHashSet<>(MapImages.files(map));
        map.models().forEach(model -> files.add(model.file()));
        for (Path lost : files) {
            if (!lost.equals(from) && !Files.exists(lost)) {
                candidates(lost, from, target)
                        .filter(Files::isRegularFile)
                        .findFirst()
                        .ifPresent(found -> relink.addIfUsable(lost, found, library));
            }
        }
        return relink;
    }

    /** Returns the new places. */
    public Set<Path> targets() {
        return Set.copyOf(moves.values());
    }

    /** Returns the map with the files in their new places: the very same map if they are there already. */
    public MapSnapshot applyTo(MapSnapshot map) {
        List<MapModel> models = map.models().stream()
                .map(model -> new MapModel(
                        model.id(), model.name(), moves.getOrDefault(model.file(), model.file()), model.settings()))
                .toList();
        MapSnapshot moved = MapImages.changed(map, image -> {
            Path to = moves.get(Path.of(image.path()));
            return to == null ? image : image.withPath(to.toString());
        });
        return MapImages.resized(models.equals(map.models()) ? moved : moved.withModels(models), sizes);
    }

    private static Stream<Path> candidates(Path lost, Path from, Path to) {
        Path beside = to.resolveSibling(String.valueOf(lost.getFileName()));
        boolean oneDrive = String.valueOf(lost.getRoot()).equals(String.valueOf(from.getRoot()));
        return oneDrive ? Stream.of(to.resolve(from.relativize(lost)).normalize(), beside) : Stream.of(beside);
    }

    private void add(Path from, Path to, ModelLibrary library) {
        if (ModelFiles.isModel(from)) {
            ModelLibrary fresh = new ModelLibrary();
            fresh.variant(to, ModelSettings.DEFAULTS);
            library.adopt(to, fresh);
        } else {
            Dimension size = ImageFile.read(to).size();
            for (Tileset tileset : before.tilesets()) {
                Image old = tileset.sheet() == null ? null : tileset.sheet().image();
                if (old != null
                        && Path.of(old.path()).equals(from)
                        && (size.width < old.width() || size.height < old.height())) {
                    throw new FormatException(
                            to.toString(),
                            "is " + size.width + "x" + size.height + " pixels, but the tiles of \"" + tileset.name()
                                    + "\" need " + old.width() + "x" + old.height());
                }
            }
            sizes.put(to, size);
        }
        moves.put(from, to);
    }

    private void addIfUsable(Path from, Path to, ModelLibrary library) {
        try {
            add(from, to, library);
        } catch (FormatException unusable) {
            // It stays marked as missing, and relinking it by itself says why.
        }
    }
}
