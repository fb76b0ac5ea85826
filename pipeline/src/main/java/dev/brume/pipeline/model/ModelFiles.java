package dev.brume.pipeline.model;

import dev.brume.formats.FormatException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Reads a model in any supported format. */
public final class ModelFiles {
    private ModelFiles() {}

    /** Returns whether a file's name is that of a glTF, GLB or OBJ model. */
    public static boolean isModel(Path file) {
        return hasExtension(file, ".gltf", ".glb", ".obj");
    }

    /**
     * Reads a model with its buffers, materials and colour textures. A missing texture or material is only a warning.
     *
     * @throws FormatException if the file is unreadable, damaged, too large, or needs what Brume cannot read
     */
    public static Model read(Path file) {
        return read(new ModelFolder(file));
    }

    static Model read(ModelFolder folder) {
        Path file = folder.model();
        if (!isModel(file)) {
            throw folder.error("is not a .gltf, .glb or .obj file; export the model as one of those");
        }
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                throw folder.error("is not a file");
            }
            Scene scene = hasExtension(file, ".obj") ? new ObjReader(folder).read() : new GltfReader(folder).read();
            if (scene.pieces().isEmpty()) {
                throw folder.error("has nothing to draw");
            }
            return new Model(folder, scene);
        } catch (IOException e) {
            throw FormatException.unreadable(file.toString(), e);
        }
    }

    static boolean hasExtension(Path file, String... extensions) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        for (String extension : extensions) {
            if (name.endsWith(extension)) {
                return true;
            }
        }
        return false;
    }
}
