package dev.brume.pipeline.bake;

import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.Level;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Terrain;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import dev.brume.pipeline.model.ModelLibrary;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;

/** A map with hills, three tile layers in which no chunk is uniform, and props at any angle. */
final class LargeMap {
    private LargeMap() {}

    /** Bakes 4096x4096 tiles with a million props, uncompressed as that needs most memory, and prints the props. */
    public static void main(String[] args) {
        Bake bake = Bake.of(of(Workshop.in(Path.of(args[0])), 4096, 1_000_000), "large", new ModelLibrary());
        Path manifest = LevelWriter.write(bake, Path.of(args[0]), false).manifest();
        System.out.println(Level.load(manifest).manifest().propCount());
    }

    /** Of every 100 props, one is a gate with a door, one a bridge, and the rest are crates. */
    static MapSnapshot of(Workshop workshop, int side, int propCount) {
        MapSnapshot map = workshop.map(side, side);
        SplittableRandom random = new SplittableRandom(1);
        double[] wave = new double[side + IntGrid.CHUNK];
        for (int i = 0; i < wave.length; i++) {
            wave[i] = StrictMath.sin(i / 23.0);
        }
        Terrain terrain = new Terrain(
                grid(side + 1, (x, y) -> (int) (6000 * wave[x] * wave[y])),
                Map.of(
                        "ground", grid(side, (x, y) -> wave[x] * wave[y] < -0.5 ? Workshop.WATER : 1 | (x & 1) << 31),
                        "plants", grid(side, (x, y) -> random.nextInt(10) == 0 ? Workshop.THICKET : 0),
                        "walls", grid(side, (x, y) -> random.nextInt(100) == 0 ? Workshop.WALL : 0)));
        PropSet.Builder props = map.props().edit();
        for (int i = 0; i < propCount; i++) {
            Placement at =
                    Placement.onGround(random.nextDouble(side), random.nextDouble(side), random.nextDouble(360), 1);
            String model = i % 100 == 0 ? "gate" : i % 100 == 1 ? "bridge" : "crate";
            props.add(new Prop(random.nextLong(), model, at, Prop.Details.NONE));
        }
        return map.withLayers(List.of("ground", "plants", "walls").stream()
                        .map(id -> Layer.ofTiles(id, id))
                        .toList())
                .withTerrain(terrain)
                .withProps(props.build());
    }

    private static IntGrid grid(int side, IntBinaryOperator valueAt) {
        IntGrid.Builder grid = IntGrid.zeros(side, side).edit();
        int[] values = new int[IntGrid.CHUNK_AREA];
        for (int top = 0; top < side; top += IntGrid.CHUNK) {
            for (int left = 0; left < side; left += IntGrid.CHUNK) {
                for (int i = 0; i < values.length; i++) {
                    values[i] = valueAt.applyAsInt(left + i % IntGrid.CHUNK, top + i / IntGrid.CHUNK);
                }
                grid.setChunk(left / IntGrid.CHUNK, top / IntGrid.CHUNK, values);
            }
        }
        return grid.build();
    }
}
