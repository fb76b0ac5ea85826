package dev.brume.runtime.fog;

import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.level.Level;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.level.LevelSource;
import dev.brume.formats.level.Manifest;
import dev.brume.formats.level.MapStyle;
import dev.brume.formats.level.ModelInfo;
import dev.brume.formats.prop.Footprint;
import dev.brume.formats.prop.Props;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.volume.Bounds;
import dev.brume.formats.volume.CullTree;
import dev.brume.formats.volume.Vec3;
import dev.brume.formats.volume.Volumes;
import java.io.FileNotFoundException;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** Levels in memory. */
final class Keep {
    private Keep() {}

    /** Returns 128x128 cells with a wall down column 32, a door "gate" in it at row 20, and an area "vault" behind. */
    static Level level(String id) {
        MutableBitGrid wall = new MutableBitGrid(128, 128);
        for (int y = 0; y < 128; y++) {
            wall.set(32, y, y != 20);
        }
        MutableBitGrid vault = new MutableBitGrid(128, 128);
        vault.setBlock(12, 12, -1L);
        FogLayers fog =
                FogLayers.of(128, 128, Map.of(FogLayers.OPAQUE, wall, FogLayers.SOLID, wall, "area:vault", vault));
        Footprint door = new Footprint(List.of(new Footprint.Block(4, 2, 1L << 32, 1L << 32, 0)));
        return level(id, fog, new float[] {32, 0, 20, 33, 2, 21}, Map.of(0, door));
    }

    /** Returns a flat level with a prop in each box; the first is named "gate". */
    static Level level(String id, FogLayers fog, float[] boxes, Map<Integer, Footprint> switchables) {
        int count = boxes.length / 6;
        TileLayout layout = TileLayout.orthogonal(fog.width(), fog.height(), 16);
        float[] transforms = new float[count * 12];
        for (int i = 0; i < count * 3; i++) {
            transforms[i * 4 + i % 3] = 1;
            transforms[i * 4 + 3] = boxes[i / 3 * 6 + i % 3];
        }
        Props props = new Props(
                LongStream.range(700, 700 + count).toArray(),
                new int[count],
                transforms,
                Map.of(0, new Props.Label("gate", PropertySet.EMPTY)),
                switchables);
        Manifest manifest = new Manifest(
                id,
                "keep",
                LevelSettings.defaultsFor(layout),
                layout,
                List.of(),
                List.of(),
                List.of(new ModelInfo("box", "box.mesh", "box.obj", 12, Double.POSITIVE_INFINITY)),
                List.of(),
                PropertySet.EMPTY,
                count,
                switchables.size(),
                MapStyle.PLAIN);
        int chunks = IntGrid.chunksAcross(fog.width()) * IntGrid.chunksAcross(fog.height());
        Volumes box = Volumes.ofBox(new Vec3(0, 0, 0), new Vec3(1, 2, 1));
        Bounds bounds = new Bounds(List.of(box), CullTree.inOrder(boxes), new float[chunks * 6]);
        LevelSource noAssets = path -> {
            throw new FileNotFoundException(path);
        };
        return Level.of(manifest, fog, bounds, props, Terrain.flat(layout), noAssets);
    }
}
