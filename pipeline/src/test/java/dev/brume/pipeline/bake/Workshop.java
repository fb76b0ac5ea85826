package dev.brume.pipeline.bake;

import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Tile;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;

/** A folder with a tileset and a few models made of boxes, and maps that use them. */
public record Workshop(Path folder) {
    public static final int GRASS = 1;
    public static final int WALL = 2;
    public static final int WATER = 3;
    public static final int THICKET = 4;

    static final ModelSettings WALKABLE = new ModelSettings(null, null, null, null, null, true, null, null, null, null);
    static final ModelSettings SWITCHABLE =
            new ModelSettings(null, null, null, null, null, null, true, null, null, null);
    static final ModelSettings WITH_DOOR =
            new ModelSettings(null, null, List.of("door"), null, null, null, null, null, null, null);

    /** Writes the files. */
    public static Workshop in(Path folder) {
        try {
            Files.createDirectories(folder);
            writeImage(folder.resolve("tiles.png"), 0x336633);
            Files.writeString(folder.resolve("crate.obj"), box("crate", -1, -1, 1, 1, 2));
            Files.writeString(folder.resolve("bridge.obj"), box("deck", -3, -1, 3, 1, 0.5));
            Files.writeString(
                    folder.resolve("gate.obj"),
                    box("left", -2, 0, -1, 1, 3) + box("right", 1, 0, 2, 1, 3) + box("door", -1, 0, 1, 1, 3));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Workshop(folder);
    }

    /** Writes a PNG of four 4x4 tiles. */
    public static void writeImage(Path file, int color) throws IOException {
        BufferedImage image = new BufferedImage(16, 4, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, color);
        ImageIO.write(image, "png", file.toFile());
    }

    /** Returns OBJ text for a box that stands on the ground. */
    public static String box(String name, double left, double top, double right, double bottom, double height) {
        StringBuilder obj = new StringBuilder("o " + name + "\n");
        for (int corner = 0; corner < 8; corner++) {
            obj.append("v " + ((corner & 1) == 0 ? left : right) + " " + ((corner & 2) == 0 ? 0 : height) + " "
                    + ((corner & 4) == 0 ? top : bottom) + "\n");
        }
        return obj + "f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n";
    }

    /** Returns a flat map with an empty tile layer called {@code ground}, and models called as their files are. */
    public MapSnapshot map(int width, int height) {
        TileLayout layout = TileLayout.orthogonal(width, height, 4);
        return map(layout, LevelSettings.defaultsFor(layout));
    }

    MapSnapshot map(TileLayout layout, LevelSettings settings) {
        return MapSnapshot.empty("workshop", layout, settings)
                .withTilesets(List.of(tileset(folder.resolve("tiles.png"), true)))
                .withLayers(List.of(Layer.ofTiles("ground", "Ground")))
                .withModels(List.of(
                        model("crate", ModelSettings.DEFAULTS), model("bridge", WALKABLE), model("gate", WITH_DOOR)));
    }

    MapModel model(String name, ModelSettings settings) {
        return new MapModel(name, name, folder.resolve(name + ".obj"), settings);
    }

    /** Returns a tileset of grass, wall, water and thicket. */
    public static Tileset tileset(Path image, boolean waterIsSolid) {
        return new Tileset(
                "tiles",
                "Tiles",
                1,
                4,
                new Tileset.Sheet(new Image(image.toString(), 16, 4, null), 4, 4, 4, 0, 0),
                0,
                0,
                Map.of(
                        WALL - 1, Tile.of("wall", true, true, false),
                        WATER - 1, Tile.of("water", false, waterIsSolid, false),
                        THICKET - 1, Tile.of("thicket", false, false, true)),
                List.of(),
                PropertySet.EMPTY);
    }

    /** Returns an upright prop on the ground. */
    public static Prop prop(long id, String model, double x, double z) {
        return new Prop(id, model, Placement.onGround(x, z, 0, 1), Prop.Details.NONE);
    }

    /** Returns a map with more props. */
    public static MapSnapshot with(MapSnapshot map, Prop... props) {
        PropSet.Builder edit = map.props().edit();
        List.of(props).forEach(edit::add);
        return map.withProps(edit.build());
    }
}
