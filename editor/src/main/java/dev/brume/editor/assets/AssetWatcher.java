package dev.brume.editor.assets;

import dev.brume.formats.FormatException;
import dev.brume.formats.mesh.Mesh;
import dev.brume.pipeline.batch.Watcher;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.model.Model;
import dev.brume.pipeline.model.ModelLibrary;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the models and images of one open map whose files have changed, and reads them again. It polls, which works
 * alike on every system, on network drives and for folders that do not exist yet. One thread at a time may use it.
 */
public final class AssetWatcher {
    /** An exporter may pause, so a file that cannot be read gets this many looks before it counts as broken. */
    static final int PATIENCE = 4;

    /** A file as young as this may have been written while the map was being opened, before the first look. */
    private static final Duration YOUNG = Duration.ofMinutes(1);

    private final ModelLibrary library;
    private final Map<Path, Watched> watched = new HashMap<>();

    /** A model or an image, with the state of each file that it is made from. */
    private static final class Watched {
        /** The states of what is shown; none if it is not known which version that is. */
        Map<Path, List<Object>> shown = Map.of();

        Map<Path, List<Object>> lastLook = Map.of();
        int failures;

        @Nullable
        String problem;
    }

    /** Watches on behalf of the library that the map is baked with. */
    public AssetWatcher(ModelLibrary library) {
        this.library = library;
    }

    /** Looks once. A file is read only when it is as it was at the last look. The result must be applied. */
    public Reload look(MapSnapshot map) {
        Reload reload = new Reload();
        Map<Path, String> problems = new LinkedHashMap<>();
        Map<Path, List<MapModel>> models = map.models().stream()
                .collect(Collectors.groupingBy(MapModel::file, LinkedHashMap::new, Collectors.toList()));
        models.forEach((file, uses) -> {
            Watched model = watched.computeIfAbsent(
                    file, unused -> start(library.dependencies(file), problemOf(() -> library.model(file))));
            if (isDue(model)) {
                reloadModel(model, file, uses, reload);
            }
            problems.compute(file, (key, none) -> model.problem);
        });
        for (Path file : MapImages.files(map)) {
            Watched image = watched.computeIfAbsent(
                    file, unused -> start(List.of(file), problemOf(() -> ImageFile.read(file))));
            if (isDue(image)) {
                reloadImage(image, file, reload);
            }
            problems.compute(file, (key, none) -> image.problem);
        }
        reload.problems = problems;
        return reload;
    }

    private static Watched start(List<Path> files, @Nullable String problem) {
        Watched asset = new Watched();
        long youngSince = System.currentTimeMillis() - YOUNG.toMillis();
        asset.lastLook = statesOf(files);
        asset.shown =
                files.stream().anyMatch(file -> file.toFile().lastModified() > youngSince) ? Map.of() : asset.lastLook;
        asset.problem = problem;
        return asset;
    }

    private static boolean isDue(Watched asset) {
        Map<Path, List<Object>> before = asset.lastLook;
        asset.lastLook = statesOf(List.copyOf(before.keySet()));
        if (!asset.lastLook.equals(before)) {
            asset.failures = 0;
            return false;
        }
        return !asset.lastLook.equals(asset.shown);
    }

    private void reloadModel(Watched model, Path file, List<MapModel> uses, Reload reload) {
        boolean unsure = model.shown.isEmpty() && model.problem == null;
        String problem = problemOf(() -> uses.forEach(use -> reload.fresh.variant(file, use.settings())));
        if (settle(model, reload.fresh.dependencies(file), problem)
                && !(unsure && problem == null && looksAlike(library.model(file), reload.fresh.model(file)))) {
            reload.models.add(file);
            reload.changed.add(file);
        }
    }

    private static void reloadImage(Watched image, Path file, Reload reload) {
        boolean unsure = image.shown.isEmpty() && image.problem == null;
        ImageFile read = null;
        String problem = null;
        try {
            read = ImageFile.read(file);
        } catch (FormatException e) {
            problem = e.getMessage();
        }
        if (settle(image, List.of(file), problem)) {
            reload.images.put(file, read == null ? new byte[0] : read.bytes());
            if (!unsure) {
                reload.changed.add(file);
            }
            if (!unsure && read != null) {
                reload.sizes.put(file, read.size());
                reload.decoded.put(ByteBuffer.wrap(read.bytes()), read.whole());
            }
        }
    }

    /** Returns whether what was just read from some files is to be shown, and if so records it. */
    private static boolean settle(Watched asset, List<Path> files, @Nullable String problem) {
        Map<Path, List<Object>> before = asset.lastLook;
        asset.lastLook = statesOf(files);
        // Files that changed during the reading, or that it came upon for the first time, may have been half written.
        if (!asset.lastLook.equals(before) || (problem != null && ++asset.failures < PATIENCE)) {
            return false;
        }
        asset.shown = asset.lastLook;
        asset.problem = problem;
        return true;
    }

    private static boolean looksAlike(Model first, Model second) {
        Mesh a = first.flatten();
        Mesh b = second.flatten();
        return Arrays.equals(a.vertices(), b.vertices())
                && Arrays.equals(a.indices(), b.indices())
                && a.parts().equals(b.parts())
                && first.nodeNames().equals(second.nodeNames());
    }

    private static Map<Path, List<Object>> statesOf(List<Path> files) {
        return files.stream().collect(Collectors.toMap(file -> file, Watcher::stateOf));
    }

    private static @Nullable String problemOf(Runnable reading) {
        try {
            reading.run();
            return null;
        } catch (FormatException e) {
            return Objects.requireNonNull(e.getMessage());
        }
    }
}
