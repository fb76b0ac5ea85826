package dev.brume.samples.maps;

import static dev.brume.samples.maps.IslandLand.KEEP_X;
import static dev.brume.samples.maps.IslandLand.KEEP_Z;
import static dev.brume.samples.maps.IslandLand.SIZE;
import static dev.brume.samples.maps.IslandLand.VILLAGE_X;
import static dev.brume.samples.maps.IslandLand.VILLAGE_Z;

import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.tile.Terrain;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.samples.art.Noise;
import dev.brume.samples.art.StarterModel;
import dev.brume.samples.art.Surface;
import dev.brume.samples.art.TileSheet;
import java.nio.file.Path;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** An island for a strategy game: a keep on a cliff, a village over the river, a ruin, hills and woods. */
final class Island {
    private final Random random = new Random(2);
    private final TileSheet sheet = TileSheet.outdoor();
    private final Scene scene;
    private final CornerPainter ground = new CornerPainter(SIZE, SIZE, (x, z) -> IslandLand.surface(x, z))
            .border(Surface.DEEP, Surface.WATER)
            .border(Surface.WATER, Surface.SAND, Surface.DEEP)
            .border(Surface.SAND, Surface.GRASS, Surface.WATER)
            .border(Surface.ROCK, Surface.GRASS)
            .border(Surface.FOREST, Surface.GRASS);

    private Island(Path art) {
        scene = new Scene(11, SIZE, SIZE, 1, sheet, art);
    }

    static MapSnapshot generate(Path art) {
        Island island = new Island(art);
        island.layGround();
        island.buildKeep();
        island.buildVillage();
        island.buildRuin();
        island.growNature();
        island.scene.addSpawn("Blue", 0, 72.25, 89.25);
        island.scene.addSpawn("Red", 1, 120.25, 101.25);
        return island.scene.build();
    }

    private void layGround() {
        IntGrid.Builder heights = IntGrid.zeros(SIZE + 1, SIZE + 1).edit();
        for (int z = 0; z <= SIZE; z++) {
            for (int x = 0; x <= SIZE; x++) {
                heights.set(x, z, (int) Math.round(IslandLand.height(x, z) * 100) * (Terrain.STEPS_PER_UNIT / 100));
            }
        }
        scene.setHeights(heights.build());
        scene.addLayer("Ground", ground.tiles(sheet));
        scene.addLayer(
                "Roads",
                new CornerPainter(SIZE, SIZE, (x, z) -> IslandLand.road(x, z))
                        .border(Surface.PAVING, Surface.NOTHING)
                        .tiles(sheet));
    }

    private void buildKeep() {
        for (int side = -1; side <= 1; side += 2) {
            for (int along = -8; along <= 8; along += 4) {
                scene.place(StarterModel.WALL, KEEP_X + 10 * side, KEEP_Z + along, 90, 1);
                if (side == 1 && along == 0) {
                    scene.placeNamed("keep-gate", StarterModel.GATE, KEEP_X, KEEP_Z + 10, 0);
                } else {
                    scene.place(StarterModel.WALL, KEEP_X + along, KEEP_Z + 10 * side, 0, 1);
                }
            }
            scene.place(StarterModel.TOWER, KEEP_X + 10 * side, KEEP_Z - 10, 0, 1);
            scene.place(StarterModel.TOWER, KEEP_X + 10 * side, KEEP_Z + 10, 0, 1);
            scene.place(StarterModel.BRAZIER, KEEP_X + 2.6 * side, KEEP_Z + 11.6, 0, 1);
            scene.place(StarterModel.HOUSE, KEEP_X + 7.3 * side, KEEP_Z + 1, -90 * side, 1);
        }
        scene.place(StarterModel.HOUSE, KEEP_X - 1, KEEP_Z - 6, 0, 1.7);
        scene.place(StarterModel.TOWER, KEEP_X + 3.6, KEEP_Z - 6, 0, 1.3);
        scene.place(StarterModel.CHEST, KEEP_X - 3.6, KEEP_Z - 2, 10, 1);
        stack(KEEP_X - 7, KEEP_Z + 6);
        stack(KEEP_X + 6.5, KEEP_Z + 6.5);
    }

    private void buildVillage() {
        scene.place(StarterModel.BRIDGE, IslandLand.BRIDGE_X, IslandLand.BRIDGE_Z, 0, 1);
        double[][] houses = {
            {-7, -4.5, 8}, {-3.6, -9.5, 80}, {6, -6, -25}, {10, -1.8, -12}, {6, 7, 200}, {0, 7.5, 180}, {-6.5, 5, 165}
        };
        for (double[] house : houses) {
            scene.place(StarterModel.HOUSE, VILLAGE_X + house[0], VILLAGE_Z + house[1], house[2], 1);
        }
        scene.placeNamed("watchtower", StarterModel.TOWER, 74, 83.5, 0);
        scene.place(StarterModel.OAK, VILLAGE_X + 3.4, VILLAGE_Z - 2.8, 0, 1.2);
        stack(VILLAGE_X - 3.2, VILLAGE_Z - 4);
        stack(VILLAGE_X + 2.6, VILLAGE_Z + 4);
    }

    private void buildRuin() {
        for (int pillar = 0; pillar < 8; pillar++) {
            double angle = (pillar + 0.5) * Math.PI / 4;
            scene.place(
                    pillar == 5 ? StarterModel.ROCK : StarterModel.PILLAR,
                    IslandLand.RUIN_X + 4 * StrictMath.cos(angle),
                    IslandLand.RUIN_Z + 4 * StrictMath.sin(angle),
                    -Math.toDegrees(angle),
                    1);
        }
        scene.place(StarterModel.CHEST, IslandLand.RUIN_X, IslandLand.RUIN_Z, 0, 1);
    }

    private void stack(double x, double z) {
        scene.place(StarterModel.CRATE, x, z, 12, 1);
        scene.place(StarterModel.CRATE, x + 0.9, z + 0.2, -8, 0.8);
        scene.place(StarterModel.BARREL, x + 0.2, z + 0.95, 0, 1);
    }

    /** Gives each square of a jittered grid at most one plant or stone. */
    private void growNature() {
        double spacing = 1.3;
        for (int row = 1; row * spacing < SIZE - 2; row++) {
            for (int column = 1; column * spacing < SIZE - 2; column++) {
                double x = (column + 0.8 * random.nextDouble()) * spacing;
                double z = (row + 0.8 * random.nextDouble()) * spacing;
                StarterModel model = IslandLand.clearing(x, z) < 0.5 ? null : growth(x, z, random.nextDouble());
                if (model != null) {
                    scene.place(model, x, z, random.nextInt(360), 0.8 + 0.45 * random.nextDouble());
                }
            }
        }
    }

    private @Nullable StarterModel growth(double x, double z, double chance) {
        return switch (ground.at((int) Math.round(x), (int) Math.round(z))) {
            case FOREST -> chance < 0.62 ? tree(x, z) : chance < 0.72 ? StarterModel.BUSH : null;
            case THICKET -> StarterModel.REEDS;
            case ROCK -> chance < 0.22 ? StarterModel.ROCK : null;
            case SAND -> chance < 0.04 ? StarterModel.ROCK : chance < 0.1 ? StarterModel.REEDS : null;
            case WATER -> chance < 0.012 ? StarterModel.BOULDER : null;
            case GRASS -> meadow(x, z, chance);
            default -> null;
        };
    }

    private @Nullable StarterModel meadow(double x, double z, double chance) {
        if (chance < 0.02) {
            return tree(x, z);
        }
        if (chance < 0.07) {
            return chance < 0.024 ? StarterModel.BOULDER : chance < 0.04 ? StarterModel.ROCK : StarterModel.BUSH;
        }
        return chance < 0.5 && Noise.fractal(41, x / 6, z / 6) > 0.15 ? StarterModel.FLOWERS : null;
    }

    private StarterModel tree(double x, double z) {
        double broadleaf = Noise.fractal(37, x / 25, z / 25) + 0.5 * (random.nextDouble() - 0.5);
        return broadleaf < 0.12 ? StarterModel.PINE : random.nextInt(4) == 0 ? StarterModel.BIRCH : StarterModel.OAK;
    }
}
