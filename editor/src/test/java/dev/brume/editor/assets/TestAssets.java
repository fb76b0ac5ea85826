package dev.brume.editor.assets;

import dev.brume.editor.testing.Desk;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;

/** Small model and image files, and maps that use them. */
public final class TestAssets {
    private TestAssets() {}

    /** Writes an OBJ file of a pyramid that is four units wide; {@code header} may name a material. */
    public static Path pyramid(Path file, double height, String header) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, header + """

                v -2 0 -2
                v 2 0 -2
                v 2 0 2
                v -2 0 2
                v 0 %s 0
                vt 0.5 0.5
                f 2/1 1/1 5/1
                f 3/1 2/1 5/1
                f 4/1 3/1 5/1
                f 1/1 4/1 5/1
                """.formatted(height));
    }

    static Path image(Path file, int side, int rgb) throws IOException {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < side * side; i++) {
            image.setRGB(i % side, i / side, rgb);
        }
        Files.createDirectories(file.getParent());
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    /** Returns a map with one prop of a model, at (10, 10). */
    public static MapSnapshot mapWithModel(Path file) {
        MapSnapshot map = Desk.emptyMap();
        Prop prop = new Prop(1, "m", Placement.onGround(10, 10, 0, 1), Prop.Details.NONE);
        return map.withModels(List.of(new MapModel("m", "pyramid", file, ModelSettings.DEFAULTS)))
                .withProps(map.props().edit().add(prop).build());
    }

    static MapSnapshot withSheet(MapSnapshot map, Path file) {
        Tileset.Sheet sheet = new Tileset.Sheet(new Image(file.toString(), 16, 16, null), 16, 16, 1, 0, 0);
        return map.withTilesets(
                List.of(new Tileset("t", "tiles", 1, 1, sheet, 0, 0, Map.of(), List.of(), PropertySet.EMPTY)));
    }
}
