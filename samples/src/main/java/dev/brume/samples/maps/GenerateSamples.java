package dev.brume.samples.maps;

import dev.brume.pipeline.mapfile.MapFile;
import dev.brume.samples.art.StarterModel;
import dev.brume.samples.art.TileSheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** Writes the sample maps and their art. */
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
    }
}
