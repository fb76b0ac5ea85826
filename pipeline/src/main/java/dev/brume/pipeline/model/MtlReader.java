package dev.brume.pipeline.model;

import static dev.brume.pipeline.model.GltfMaterials.share;

import dev.brume.formats.FormatException;
import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Material.AlphaMode;
import dev.brume.formats.mesh.Material.Texture;
import dev.brume.formats.mesh.Material.Wrap;
import dev.brume.formats.mesh.Srgb;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the material libraries of one OBJ file. Whatever is wrong with them is only a warning. */
final class MtlReader {
    /** Options of a texture that take one word. The others take up to three numbers. */
    private static final Set<String> WORD_OPTIONS =
            Set.of("-blendu", "-blendv", "-cc", "-clamp", "-imfchan", "-type", "-colorspace");

    private final ModelFolder folder;
    private final Map<String, Entry> entries = new HashMap<>();
    private boolean libraryFailed;

    /** What follows one {@code newmtl}. */
    static final class Entry {
        private final float[] color = {1, 1, 1};
        private final float[] uvScale = {1, 1, 1};
        private final float[] uvOffset = new float[3];
        private float alpha = 1;
        private boolean hasDissolve;
        private boolean masked;
        private Wrap wrap = Wrap.REPEAT;
        private String image = "";
        private @Nullable Path imageFile;

        /** Applies the texture's options in place, and moves the origin from the image's bottom to its top. */
        void transform(float[] uvs) {
            for (int at = 0; at < uvs.length; at += 2) {
                uvs[at] = uvs[at] * uvScale[0] + uvOffset[0];
                uvs[at + 1] = 1 - (uvs[at + 1] * uvScale[1] + uvOffset[1]);
            }
        }
    }

    MtlReader(ModelFolder folder) {
        this.folder = folder;
    }

    /** Reads what an {@code mtllib} line names: one file, whose name may have spaces, or several. */
    void readLibraries(WavefrontLines line) {
        boolean several = line.count() > 1 && hasMtlExtension(line.word(0));
        for (int i = 0; i < (several ? line.count() : 1); i++) {
            String name = several ? line.word(i) : line.rest(0);
            Path file = hasMtlExtension(name) ? find(folder.model(), name) : null;
            if (file == null) {
                fail("material library " + ModelFolder.quoted(name)
                        + (hasMtlExtension(name) ? " is missing" : " is not an .mtl file"));
                continue;
            }
            try {
                folder.use(file);
                read(file);
            } catch (IOException e) {
                fail(String.valueOf(
                        FormatException.unreadable(file.toString(), e).getMessage()));
            } catch (FormatException e) {
                fail(String.valueOf(e.getMessage()));
            }
        }
    }

    /** Returns the entry of a name from {@code usemtl}, or a plain one. */
    Entry entry(String name) {
        Entry entry = entries.get(name);
        if (entry == null && !name.isEmpty() && !libraryFailed) {
            folder.warn("material " + ModelFolder.quoted(name) + " is in no material library; it is drawn plain");
        }
        return entry != null ? entry : new Entry();
    }

    /** Loads an entry's texture. It takes the place of the colour, which many exporters leave black or grey beside it. */
    Material material(Entry entry) throws IOException {
        String image = entry.image.isEmpty() ? null : folder.texture(entry.image, entry.imageFile);
        boolean black = entry.color[0] + entry.color[1] + entry.color[2] == 0;
        float[] color = image != null || (black && !entry.image.isEmpty()) ? new float[] {1, 1, 1} : entry.color;
        return new Material(
                color[0],
                color[1],
                color[2],
                entry.alpha,
                image == null ? null : new Texture(image, entry.wrap, entry.wrap, false),
                entry.alpha < 1 ? AlphaMode.BLEND : entry.masked ? AlphaMode.MASK : AlphaMode.OPAQUE,
                0.5f,
                true);
    }

    private void fail(String problem) {
        libraryFailed = true;
        folder.warn(problem + "; its materials are drawn plain");
    }

    private static boolean hasMtlExtension(String name) {
        return name.regionMatches(true, name.length() - 4, ".mtl", 0, 4);
    }

    /** Exporters often write a path on the artist's machine, so a file of that name is also sought alongside. */
    private @Nullable Path find(Path referrer, String name) {
        Path file = folder.find(referrer, name);
        String bareName = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
        return file != null ? file : folder.find(referrer, bareName);
    }

    private void read(Path file) throws IOException {
        try (WavefrontLines line = new WavefrontLines(file)) {
            Entry entry = new Entry();
            boolean linear = false;
            while (line.next()) {
                switch (line.keyword()) {
                    // Blender alone writes linear colours, and signs its files.
                    case "#" -> linear |= line.rest(0).startsWith("Blender");
                    case "newmtl" -> {
                        entry = new Entry();
                        entries.put(line.rest(0), entry);
                    }
                    case "kd" -> {
                        for (int i = 0; i < 3; i++) {
                            float value = share(line.number(line.count() < 3 ? 0 : i));
                            entry.color[i] = linear ? value : Srgb.toLinear(value);
                        }
                    }
                    case "d" -> {
                        entry.alpha = share(line.number(Math.max(line.count() - 1, 0)));
                        entry.hasDissolve = true;
                    }
                    case "tr" -> entry.alpha = entry.hasDissolve ? entry.alpha : 1 - share(line.number(0));
                    case "map_d" -> entry.masked = true;
                    case "map_kd" -> {
                        entry.image = line.rest(readOptions(line, entry));
                        entry.imageFile = find(file, entry.image);
                    }
                    default -> {}
                }
            }
        }
    }

    /** Reads the options of a texture, and returns the number of the word that starts its file name. */
    private static int readOptions(WavefrontLines line, Entry entry) {
        int at = 0;
        while (at < line.count() - 1 && line.word(at).startsWith("-")) {
            String option = line.word(at++);
            if (WORD_OPTIONS.contains(option)) {
                entry.wrap = option.equals("-clamp") && line.word(at).equals("on") ? Wrap.CLAMP : entry.wrap;
                at++;
                continue;
            }
            float[] values = option.equals("-s") ? entry.uvScale : option.equals("-o") ? entry.uvOffset : new float[3];
            for (int i = 0; i < 3 && at < line.count() - 1 && line.word(at).matches("[-+]?[0-9.][-+0-9.eE]*"); i++) {
                values[i] = line.number(at++);
            }
        }
        return at;
    }
}
