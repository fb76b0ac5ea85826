package dev.brume.pipeline.cli;

import dev.brume.formats.FormatException;
import dev.brume.formats.grid.FogFile;
import dev.brume.formats.level.Level;
import dev.brume.formats.level.LevelFiles;
import dev.brume.formats.mesh.MeshFile;
import dev.brume.formats.prop.PropsFile;
import dev.brume.formats.tile.TerrainFile;
import dev.brume.formats.volume.BoundsFile;
import dev.brume.pipeline.mapfile.LoadedMap;
import dev.brume.pipeline.mapfile.MapFormats;
import dev.brume.pipeline.mapfile.MapSource;
import dev.brume.pipeline.model.ModelFiles;
import dev.brume.pipeline.rules.Choice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;

/** What kind of file something is, and what is in it. */
record Inspection(String kind, Facts facts) {
    static final String KNOWN =
            "a map (.map.json, .tmx, .tmj, .json, .ldtk, .map), a model (.glb, .gltf, .obj) or a baked"
                    + " file (.level.json, .fog, .bounds, .props, .terrain, .mesh)";

    /** Returns whether a file is one for {@link #of}, and so not a map. */
    static boolean knows(Path file) {
        boolean mayBeMap = file.toString().toLowerCase(Locale.ROOT).endsWith(".json") || MapFormats.isMap(file);
        return Files.isDirectory(file) || isLevel(file) || !mayBeMap;
    }

    static Inspection ofMap(MapSource source, LoadedMap loaded) {
        Facts facts = SourceFacts.ofMap(loaded.map(), source.name());
        if (source.takesRules()) {
            facts.put("used", loaded.used())
                    .put(
                            "layers",
                            loaded.choices().stream()
                                    .map(Choice::name)
                                    .distinct()
                                    .toList());
        }
        return new Inspection("map", facts);
    }

    static Inspection of(Path file, Consumer<String> warnings) {
        if (Files.isDirectory(file)) {
            throw new FormatException(file.toString(), "is a folder; name the files in it");
        }
        String name = file.toString();
        if (isLevel(file)) {
            return new Inspection("level", BakedFacts.of(Level.load(file)));
        }
        if (ModelFiles.isModel(file)) {
            return new Inspection("model", SourceFacts.ofModel(file, warnings));
        }
        return switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "fog" -> new Inspection("fog", BakedFacts.of(FogFile.read(name, bytesOf(file))));
            case "bounds" -> new Inspection("bounds", BakedFacts.of(BoundsFile.read(name, bytesOf(file))));
            case "props" -> new Inspection("props", BakedFacts.of(PropsFile.read(name, bytesOf(file))));
            case "terrain" -> new Inspection("terrain", BakedFacts.of(TerrainFile.read(name, bytesOf(file))));
            case "mesh" -> new Inspection("mesh", BakedFacts.of(MeshFile.read(name, bytesOf(file))));
            default ->
                throw new FormatException(
                        name, Files.exists(file) ? "is not " + KNOWN : "cannot be read: no such file or folder");
        };
    }

    static boolean isLevel(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(LevelFiles.SUFFIX);
    }

    private static byte[] bytesOf(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw FormatException.unreadable(file.toString(), e);
        }
    }
}
