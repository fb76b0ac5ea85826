package dev.brume.runtime.cull;

import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.Level;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.level.Manifest;
import dev.brume.formats.level.MapStyle;
import dev.brume.formats.level.ModelInfo;
import dev.brume.formats.prop.Props;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.volume.Bounds;
import dev.brume.formats.volume.CullTree;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Levels of random props on flat ground, with two fog cells to a unit. */
final class BakedLevels {
    static final double CELL_SIZE = 0.5;

    private BakedLevels() {}

    static float[] randomPlace(Random random, int side) {
        float[] transform = Solid.randomTransform(random);
        Solid.translate(
                transform,
                new Vector(random.nextDouble(-10, side + 10), random.nextDouble(5), random.nextDouble(-10, side + 10)));
        return transform;
    }

    static Level random(Random random, int side, int count, List<Solid> solids, double drawDistance) {
        int[] models = random.ints(count, 0, solids.size()).toArray();
        float[][] places = new float[count][];
        float[] boxes = new float[count * 6];
        for (int prop = 0; prop < count; prop++) {
            places[prop] = randomPlace(random, side);
            System.arraycopy(solids.get(models[prop]).worldBox(places[prop]), 0, boxes, prop * 6, 6);
        }
        CullTree.Built built = CullTree.build(boxes);
        float[] transforms = new float[count * 12];
        int[] sortedModels = new int[count];
        for (int prop = 0; prop < count; prop++) {
            System.arraycopy(places[built.order()[prop]], 0, transforms, prop * 12, 12);
            sortedModels[prop] = models[built.order()[prop]];
        }
        TileLayout layout = TileLayout.orthogonal(side, side, 16);
        List<ModelInfo> infos = Collections.nCopies(solids.size(), new ModelInfo("m", "m", "m", 12, drawDistance));
        LevelSettings settings = new LevelSettings(1, 2, 2, 1.6, 0.25, 1, 45);
        Manifest manifest = new Manifest(
                "id",
                "n",
                settings,
                layout,
                List.of(),
                List.of(),
                infos,
                List.of(),
                PropertySet.EMPTY,
                count,
                0,
                MapStyle.PLAIN);
        Bounds bounds = new Bounds(solids.stream().map(Solid::volumes).toList(), built.tree(), chunkBoxes(side));
        Props props = new Props(new long[count], sortedModels, transforms, Map.of(), Map.of());
        FogLayers fog = FogLayers.of(2 * side, 2 * side, Map.of());
        return Level.of(manifest, fog, bounds, props, Terrain.flat(layout), path -> InputStream.nullInputStream());
    }

    private static float[] chunkBoxes(int side) {
        int across = (side + 31) / 32;
        float[] boxes = new float[across * across * 6];
        for (int chunk = 0; chunk < across * across; chunk++) {
            int x = chunk % across * 32;
            int z = chunk / across * 32;
            System.arraycopy(new float[] {x, 0, z, x + 32, 0, z + 32}, 0, boxes, chunk * 6, 6);
        }
        return boxes;
    }
}
