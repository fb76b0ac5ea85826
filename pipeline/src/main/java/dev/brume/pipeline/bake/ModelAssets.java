package dev.brume.pipeline.bake;

import dev.brume.formats.FormatException;
import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.mesh.MeshFile;
import dev.brume.pipeline.model.Model;
import dev.brume.pipeline.model.ModelPart;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.function.Supplier;

/** The assets of a model. Each is made once, however many levels use it, and kept for as long as the model is. */
final class ModelAssets {
    private static final Map<Object, Asset> MADE = Collections.synchronizedMap(new WeakHashMap<>());

    private ModelAssets() {}

    /** Returns a part's mesh, with its textures beside it. */
    static Asset meshOf(Model model, ModelPart part) {
        return once(part, () -> {
            Asset mesh = Asset.ofFile(nameOf(model), MeshFile.SUFFIX, MeshFile.write(part.mesh()));
            Map<String, byte[]> files = new TreeMap<>(mesh.files());
            for (Mesh.Part run : part.mesh().parts()) {
                Material.Texture texture = run.material().texture();
                if (texture != null) {
                    files.put(
                            texture.image(),
                            Objects.requireNonNull(model.images().get(texture.image())));
                }
            }
            return new Asset(mesh.path(), files);
        });
    }

    /**
     * Returns a copy of a model's own files. A model of several gets a folder in which they lie as they did, so that
     * the copy still finds its buffers and textures.
     */
    static Asset sourceOf(Model model) {
        return once(model, () -> {
            String name = nameOf(model);
            String extension = name.substring(name.lastIndexOf('.')).toLowerCase(Locale.ROOT);
            return model.files().size() == 1
                    ? Asset.ofFile(name, extension, read(model.file()))
                    : folderOf(name, model.root(), model.files());
        });
    }

    /** Makes it outside the lock, so that models do not wait for each other. */
    private static Asset once(Object owner, Supplier<Asset> maker) {
        Asset asset = MADE.get(owner);
        if (asset == null) {
            asset = maker.get();
            MADE.put(owner, asset);
        }
        return asset;
    }

    private static Asset folderOf(String name, Path root, List<Path> files) {
        Map<String, byte[]> copies = new TreeMap<>();
        files.forEach(file -> copies.put(pathBelow(root, file), read(file)));
        List<byte[]> contents = new ArrayList<>();
        copies.forEach((path, bytes) -> {
            contents.add((path + "\0" + bytes.length + "\0").getBytes(StandardCharsets.UTF_8));
            contents.add(bytes);
        });
        String folder = Asset.nameFor(name, contents) + "/";
        Map<String, byte[]> placed = new TreeMap<>();
        copies.forEach((path, bytes) -> placed.put(folder + path, bytes));
        return new Asset(folder + pathBelow(root, files.get(0)), placed);
    }

    private static String nameOf(Model model) {
        return String.valueOf(model.file().getFileName());
    }

    private static String pathBelow(Path root, Path file) {
        return root.relativize(file).toString().replace(File.separatorChar, '/');
    }

    private static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw FormatException.unreadable(file.toString(), e);
        }
    }
}
