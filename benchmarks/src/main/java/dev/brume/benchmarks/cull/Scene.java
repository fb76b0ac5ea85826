package dev.brume.benchmarks.cull;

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
import dev.brume.formats.volume.Boxes;
import dev.brume.formats.volume.CullTree;
import java.io.FileNotFoundException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.joml.Matrix4x3f;

/** Seeded props of one shape in Gaussian clusters, about one to every 16 square units at any count. */
final class Scene {
    static final int FLOATS = Props.TRANSFORM_FLOATS;

    private static final int CLUSTERS = 200;

    final PropShape shape;
    final int count;

    /** The side of the square map, in tiles, cells and world units alike. */
    final int side;

    /** In the order in which the props were made, which is not spatial. */
    final float[] transforms;

    final float[] boxes;

    Scene(int count, PropShape shape) {
        this.shape = shape;
        this.count = count;
        side = (int) (4.096 * Math.sqrt(count));
        transforms = new float[count * FLOATS];
        boxes = new float[count * Boxes.FLOATS];
        Random random = new Random(count);
        double[] centres = random.doubles(2 * CLUSTERS, 0, side).toArray();
        Matrix4x3f transform = new Matrix4x3f();
        float[] rows = new float[FLOATS];
        for (int prop = 0; prop < count; prop++) {
            int cluster = random.nextInt(CLUSTERS);
            float x = near(centres[2 * cluster], random);
            float z = near(centres[2 * cluster + 1], random);
            transform
                    .translation(x, random.nextFloat(2), z)
                    .rotateY(random.nextFloat(7))
                    .scale(random.nextFloat(0.5f, 1.5f))
                    .getTransposed(rows);
            System.arraycopy(rows, 0, transforms, prop * FLOATS, FLOATS);
            shape.worldBox(transforms, prop, boxes);
        }
    }

    /** Returns the props as a bake would give them. */
    Level bake() {
        CullTree.Built built = CullTree.build(boxes);
        float[] sorted = new float[transforms.length];
        for (int place = 0; place < count; place++) {
            System.arraycopy(transforms, built.order()[place] * FLOATS, sorted, place * FLOATS, FLOATS);
        }
        TileLayout layout = TileLayout.orthogonal(side, side, 16);
        int chunksAcross = (side + Bounds.CHUNK_TILES - 1) / Bounds.CHUNK_TILES;
        ModelInfo model = new ModelInfo("prop", "prop.mesh", "prop.glb", 0, Double.POSITIVE_INFINITY);
        return Level.of(
                new Manifest(
                        "scene",
                        "scene",
                        LevelSettings.defaultsFor(layout),
                        layout,
                        List.of(),
                        List.of(),
                        List.of(model),
                        List.of(),
                        PropertySet.EMPTY,
                        count,
                        0,
                        MapStyle.PLAIN),
                FogLayers.of(side, side, Map.of()),
                new Bounds(List.of(shape.volumes), built.tree(), new float[chunksAcross * chunksAcross * Boxes.FLOATS]),
                new Props(new long[count], new int[count], sorted, Map.of(), Map.of()),
                Terrain.flat(layout),
                path -> {
                    throw new FileNotFoundException(path);
                });
    }

    private float near(double centre, Random random) {
        while (true) {
            float coordinate = (float) random.nextGaussian(centre, side / 30.0);
            if (coordinate >= 0 && coordinate < side) {
                return coordinate;
            }
        }
    }
}
