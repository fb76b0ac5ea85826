package dev.brume.formats.tile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.io.Damage;
import dev.brume.formats.level.SmallLevel;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerrainFileTest {
    private static final long[] RANGES = {0, 1, 255, 256, 65_535, 65_536, 0xffff_ffffL};

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void chunksOfEveryRangeReadBack(boolean compress) {
        Random random = new Random(1);
        for (int round = 0; round < 30; round++) {
            int width = 1 + random.nextInt(130);
            int height = 1 + random.nextInt(130);
            Terrain terrain = new Terrain(
                    randomGrid(random, width + 1, height + 1),
                    Map.of("é", randomGrid(random, width, height), "empty", IntGrid.zeros(width, height)));

            assertThat(TerrainFile.read("a.terrain", TerrainFile.write(terrain, compress)))
                    .isEqualTo(terrain);
        }
    }

    @Test
    void theLargestMapCostsOnlyWhatIsOnIt() {
        Terrain terrain = Terrain.flat(TileLayout.orthogonal(Limits.MAX_TILES, Limits.MAX_TILES, 16));
        for (int layer = 0; layer < 40; layer++) {
            IntGrid.Builder tiles = terrain.layer("").edit();
            tiles.set(Limits.MAX_TILES - 1, layer * 200, 1 + layer);
            terrain = terrain.withLayer("layer " + layer, tiles.build());
        }

        byte[] file = TerrainFile.write(terrain, true);

        assertThat(file).hasSizeLessThan(50_000);
        assertThat(TerrainFile.read("a.terrain", file)).isEqualTo(terrain);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void damageGetsAClearError(boolean compress) {
        Damage.assertHandled(TerrainFile.write(SmallLevel.terrain(), compress), TerrainFile::read);
    }

    private static IntGrid randomGrid(Random random, int width, int height) {
        IntGrid.Builder grid = IntGrid.zeros(width, height).edit();
        int[] values = new int[IntGrid.CHUNK_AREA];
        for (int chunk = 0; chunk < 12; chunk++) {
            long range = RANGES[random.nextInt(RANGES.length)];
            int base = random.nextBoolean() ? 0 : random.nextInt();
            Arrays.setAll(values, i -> base + (int) (i < 2 ? i * range : random.nextLong(range + 1)));
            grid.setChunk(
                    random.nextInt(IntGrid.chunksAcross(width)), random.nextInt(IntGrid.chunksAcross(height)), values);
        }
        return grid.build();
    }
}
