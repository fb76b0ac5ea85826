package dev.brume.editor.starter;

import dev.brume.formats.FormatException;
import dev.brume.formats.io.AtomicFiles;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** A map's own copy of the starter art that it uses, so that the saved map opens wherever its folder is taken. */
public final class ArtCopy {
    private static final String FOLDER = "art";

    private final Map<Path, Path> copies = new HashMap<>();

    /** Undo tells what changed by identity, so snapshots that shared a list must share its replacement. */
    private final IdentityHashMap<List<Tileset>, List<Tileset>> tilesets = new IdentityHashMap<>();

    private final IdentityHashMap<List<MapModel>, List<MapModel>> models = new IdentityHashMap<>();

    private ArtCopy() {}

    /** Copies the art into a folder beside {@code mapFile}. A file that is there with other bytes is left alone. */
    public static ArtCopy beside(Path mapFile, MapSnapshot map, StarterPack pack) {
        ArtCopy art = new ArtCopy();
        List<Path> used =
                new ArrayList<>(map.models().stream().map(MapModel::file).toList());
        for (Tileset tileset : map.tilesets()) {
            var unused = tileset.withImages(image -> {
                used.add(Path.of(image.path()));
                return image;
            });
        }
        Path folder = mapFile.resolveSibling(FOLDER);
        used.stream()
                .filter(file -> pack.holds(file) && Files.exists(file))
                .forEach(file -> art.copies.computeIfAbsent(file, same -> copy(file, folder)));
        return art;
    }

    /** Returns whether the map used no starter art. */
    public boolean isEmpty() {
        return copies.isEmpty();
    }

    /** Returns a snapshot that uses the copies. One thread at a time may call it. */
    public MapSnapshot useIn(MapSnapshot map) {
        return map.withTilesets(tilesets.computeIfAbsent(
                        map.tilesets(),
                        all -> List.copyOf(all.stream().map(this::moved).toList())))
                .withModels(models.computeIfAbsent(
                        map.models(),
                        all -> List.copyOf(all.stream().map(this::moved).toList())));
    }

    private Tileset moved(Tileset tileset) {
        return tileset.withImages(
                image -> image.withPath(moved(Path.of(image.path())).toString()));
    }

    private MapModel moved(MapModel model) {
        return new MapModel(model.id(), model.name(), moved(model.file()), model.settings());
    }

    private Path moved(Path file) {
        return copies.getOrDefault(file, file);
    }

    private static Path copy(Path file, Path folder) {
        byte[] bytes;
        try {
            bytes = Files.readAllBytes(file);
        } catch (IOException e) {
            throw FormatException.unreadable(file.toString(), e);
        }
        String name = String.valueOf(file.getFileName());
        Path copy = folder.resolve(name);
        for (int number = 2; Files.exists(copy, LinkOption.NOFOLLOW_LINKS); number++) {
            if (StarterPack.holdsBytes(copy, bytes)) {
                return copy;
            }
            copy = folder.resolve(name.replaceFirst("(?=\\.)|$", "-" + number));
        }
        AtomicFiles.write(copy, bytes);
        return copy;
    }
}
