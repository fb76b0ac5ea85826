package dev.brume.runtime.guide;

import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.Level;
import dev.brume.formats.level.LevelFiles;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.level.LevelSource;
import dev.brume.formats.level.Manifest;
import dev.brume.formats.level.MapStyle;
import dev.brume.formats.level.Marker;
import dev.brume.formats.level.ModelInfo;
import dev.brume.formats.level.SmallLevel;
import dev.brume.formats.mesh.MeshFile;
import dev.brume.formats.prop.Footprint;
import dev.brume.formats.prop.Props;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.Tileset;
import dev.brume.formats.tile.TilesetStyle;
import dev.brume.formats.volume.Bounds;
import dev.brume.formats.volume.CullTree;
import dev.brume.formats.volume.Vec3;
import dev.brume.formats.volume.Volumes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A baked level of 16x16 tiles, each 2 units wide, with one painted tile, one raised corner, a gate and a marker. */
final class Island {
    static final int KEY_COLOR = 0xff00ff;

    private static final TileLayout LAYOUT = TileLayout.orthogonal(16, 16, 16);

    private Island() {}

    /** Writes the level into a folder, and returns its manifest. */
    static Path write(Path folder) throws IOException {
        Files.write(folder.resolve("gate.mesh"), MeshFile.write(SmallLevel.mesh()));
        Files.write(folder.resolve("bark 1.bin"), new byte[] {1, 2, 3});
        Props props = new Props(
                new long[] {9},
                new int[1],
                new float[] {1, 0, 0, 12, 0, 1, 0, 0, 0, 0, 1, 8},
                Map.of(0, new Props.Label("gate", PropertySet.EMPTY.with("health", new Property.Whole(40)))),
                Map.of(0, Footprint.rectangle(6, 4, 1, 1, true, true)));
        Bounds bounds = new Bounds(
                List.of(Volumes.ofBox(new Vec3(0, 0, 0), new Vec3(2, 2, 2))),
                CullTree.inOrder(new float[] {12, 0, 8, 14, 2, 10}),
                new float[] {0, 0, 0, 32, 1.5f, 32});
        Level level = Level.of(
                manifest(), FogLayers.of(16, 16, Map.of()), bounds, props, terrain(), LevelSource.folder(folder));
        for (Map.Entry<String, byte[]> file : LevelFiles.encode(level, true).entrySet()) {
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        return folder.resolve("island.level.json");
    }

    private static Manifest manifest() {
        Tileset.Sheet sheet = new Tileset.Sheet(new Image("tiles.png", 16, 16, KEY_COLOR), 16, 16, 1, 0, 0);
        return new Manifest(
                "1",
                "island",
                new LevelSettings(2, 1, 2, 1.6, 0.25, 1, 45),
                LAYOUT,
                List.of(new Tileset(
                        "t", "", 1, 1, sheet, 0, 0, Map.of(), List.of(), PropertySet.EMPTY, TilesetStyle.PLAIN)),
                List.of(Layer.ofTiles("ground", "Ground")),
                List.of(new ModelInfo("Gate", "gate.mesh", "", 2, Double.POSITIVE_INFINITY)),
                List.of(Marker.point("m", "start", 4, 6, PropertySet.EMPTY)),
                PropertySet.EMPTY,
                1,
                1,
                MapStyle.PLAIN);
    }

    private static Terrain terrain() {
        Terrain flat = Terrain.flat(LAYOUT);
        IntGrid.Builder heights = flat.heights().edit();
        heights.set(5, 4, 1500);
        IntGrid.Builder ground = flat.layer("ground").edit();
        ground.set(0, 0, 1);
        return flat.withHeights(heights.build()).withLayer("ground", ground.build());
    }
}
