package dev.brume.samples.maps;

import dev.brume.pipeline.mapfile.MapFile;
import dev.brume.samples.art.StarterModel;
import dev.brume.samples.art.TileSheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Writes the sample maps, the templates of new maps, and their art. */
public final class GenerateSamples {
    private GenerateSamples() {}

    /** Takes the folder that holds {@code art} and {@code maps}. */
    public static void main(String[] args) throws IOException {
        generate(Path.of(args[0]).toAbsolutePath().normalize());
    }

    static void generate(Path folder) throws IOException {
        Path art = Files.createDirectories(folder.resolve("art"));
        for (TileSheet sheet : List.of(TileSheet.outdoor(), TileSheet.dungeon())) {
            ImageIO.write(sheet.picture(), "png", art.resolve(sheet.fileName()).toFile());
        }
        for (StarterModel model : StarterModel.values()) {
            Files.write(art.resolve(model.fileName()), model.toGlb());
        }
        Path maps = Files.createDirectories(folder.resolve("maps"));
        MapFile.write(Island.generate(art), maps.resolve("island" + MapFile.SUFFIX));
        Path templates = folder.resolve("templates");
        MapFile.write(Templates.outdoor(art), templates.resolve("outdoor" + MapFile.SUFFIX));
        MapFile.write(Templates.dungeon(art), templates.resolve("dungeon" + MapFile.SUFFIX));
        listContents(folder, List.of(art, maps, templates));
    }

    /** The editor carries these files in its jar, where it cannot list a folder. */
    private static void listContents(Path folder, List<Path> parts) throws IOException {
        StringBuilder list = new StringBuilder();
        for (Path part : parts) {
            try (Stream<Path> files = Files.list(part)) {
                files.map(file -> part.getFileName() + "/" + file.getFileName() + "\n")
                        .sorted()
                        .forEach(list::append);
            }
        }
        Files.writeString(folder.resolve("contents.txt"), list);
    }
}
