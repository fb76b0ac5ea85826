package dev.brume.runtime.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.TileLayout.Orientation;
import dev.brume.formats.tile.TileRef;
import dev.brume.formats.tile.Tileset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TerrainChunksTest {
    private static final TileLayout SQUARE = TileLayout.orthogonal(70, 40, 16);
    private static final List<Layer> ONE_LAYER = List.of(Layer.ofTiles("ground", "Ground"));
    private final Random random = new Random(5);

    @Test
    void tilesAndBareGroundTogetherAreExactlyTheSurfaceThatHeightsDescribe() {
        TerrainChunks chunks = new TerrainChunks(SQUARE, 2.5, List.of(tileset(16, 16, 0)), ONE_LAYER, hills(SQUARE));
        List<Mesh> meshes = new ArrayList<>();
        for (int chunk = 0; chunk < 6; chunk++) {
            meshes.add(chunks.mesh(chunk % 3, chunk / 3));
            meshes.add(chunks.bareMesh(chunk % 3, chunk / 3));
        }
        for (int i = 0; i < 400; i++) {
            double x = random.nextDouble() * 70 * 2.5;
            double z = random.nextDouble() * 40 * 2.5;
            List<Double> hits = meshes.stream()
                    .flatMap(mesh -> upwardTrianglesAt(mesh, x, z).stream())
                    .toList();
            assertThat(hits).hasSize(1);
            assertThat(hits.get(0)).isCloseTo(chunks.ground().heightAt(x, z), within(1e-4));
        }
    }

    @ParameterizedTest
    @EnumSource(Orientation.class)
    void boxHoldsEveryVertexOfOversizedShiftedAndTurnedTiles(Orientation orientation) {
        for (int round = 0; round < 8; round++) {
            TileLayout.Stagger stagger = new TileLayout.Stagger(random.nextBoolean(), random.nextBoolean(), 6);
            TileLayout layout =
                    new TileLayout(orientation, 40, 35, 0, 0, 32, 16, stagger, 0, 0, TileLayout.DrawOrder.LEFT_UP);
            Layer.Style style = new Layer.Style(true, 1, -1, round * 7, round * -5, 1, 1);
            Layer layer =
                    new Layer("ground", "", "", Layer.Kind.TILES, false, style, null, List.of(), PropertySet.EMPTY);
            Tileset tileset = tileset(32 + round * 9, 16 + round * 20, round * -3);
            Terrain terrain =
                    layout.isSquareGrid() ? hills(layout) : hills(layout).withHeights(IntGrid.zeros(41, 36));
            TerrainChunks chunks = new TerrainChunks(layout, 0.7, List.of(tileset), List.of(layer), terrain);
            float[] box = new float[6];
            for (int chunk = 0; chunk < 4; chunk++) {
                chunks.box(chunk % 2, chunk / 2, box, 0);
                assertInside(chunks.mesh(chunk % 2, chunk / 2), box);
                assertInside(chunks.bareMesh(chunk % 2, chunk / 2), box);
            }
        }
    }

    @Test
    void diagonalThenHorizontalFlipTurnsATileClockwise() {
        IntGrid.Builder tiles = IntGrid.zeros(70, 40).edit();
        tiles.set(0, 0, 2 | TileRef.FLIP_DIAGONAL | TileRef.FLIP_HORIZONTAL);
        Terrain terrain = Terrain.flat(SQUARE).withLayer("ground", tiles.build());
        float[] vertices = new TerrainChunks(SQUARE, 1, List.of(tileset(16, 16, 0)), ONE_LAYER, terrain)
                .mesh(0, 0)
                .vertices();

        // The top left of the ground shows the bottom left of the sheet's second tile, and the top right its top left.
        assertThat(Arrays.copyOfRange(vertices, Mesh.UV, Mesh.UV + 2))
                .containsExactly(new float[] {0.5f, 0.5f}, within(0.001f));
        assertThat(Arrays.copyOfRange(vertices, Mesh.STRIDE + Mesh.UV, Mesh.STRIDE + Mesh.UV + 2))
                .containsExactly(new float[] {0.5f, 0}, within(0.001f));
    }

    @Test
    void everyChunkWhoseMeshChangesIsReportedAndFarOnesAreNot() {
        TileLayout layout = TileLayout.orthogonal(160, 64, 16);
        Terrain terrain = hills(layout);
        List<Tileset> tilesets = List.of(tileset(16, 16, 0));
        TerrainChunks before = new TerrainChunks(layout, 1, tilesets, ONE_LAYER, terrain);
        for (int x : new int[] {0, 31, 32, 33, 160}) {
            IntGrid.Builder heights = terrain.heights().edit();
            heights.set(x, 32, 9000);
            TerrainChunks after =
                    new TerrainChunks(layout, 1, tilesets, ONE_LAYER, terrain.withHeights(heights.build()));
            List<Integer> reported = new ArrayList<>();
            after.forEachChanged(before, (chunkX, chunkY) -> reported.add(chunkY * 5 + chunkX));

            assertThat(reported).doesNotHaveDuplicates().hasSizeBetween(1, 6);
            for (int chunk = 0; chunk < 10; chunk++) {
                boolean same = Arrays.equals(
                        before.mesh(chunk % 5, chunk / 5).vertices(),
                        after.mesh(chunk % 5, chunk / 5).vertices());
                assertThat(same || reported.contains(chunk))
                        .as("chunk %d after raising x = %d", chunk, x)
                        .isTrue();
            }
        }
    }

    /** Returns random tiles with gaps, on ground that is rough in the west and level in the east. */
    private Terrain hills(TileLayout layout) {
        IntGrid.Builder heights =
                IntGrid.zeros(layout.width() + 1, layout.height() + 1).edit();
        IntGrid.Builder tiles = IntGrid.zeros(layout.width(), layout.height()).edit();
        for (int y = 0; y < layout.height(); y++) {
            for (int x = 0; x < layout.width(); x++) {
                heights.set(x, y, x < 45 ? random.nextInt(6000) - 3000 : 500);
                tiles.set(x, y, random.nextInt(3) == 0 ? 0 : (1 + random.nextInt(4)) | random.nextInt(16) << 28);
            }
        }
        return new Terrain(heights.build(), Map.of("ground", tiles.build()));
    }

    private static Tileset tileset(int width, int height, int offset) {
        Tileset.Sheet sheet =
                new Tileset.Sheet(new Image("sheet.png", 2 * width, 2 * height, null), width, height, 2, 0, 0);
        return new Tileset("set", "", 1, 4, sheet, offset, offset, Map.of(), List.of(), PropertySet.EMPTY);
    }

    private static void assertInside(Mesh mesh, float[] box) {
        for (int i = 0; i < mesh.vertexCount() * 3; i++) {
            float value = mesh.vertices()[i / 3 * Mesh.STRIDE + i % 3];
            if (value < box[i % 3] || value > box[3 + i % 3]) {
                throw new AssertionError(value + " on axis " + i % 3 + " is outside " + Arrays.toString(box));
            }
        }
    }

    /** Returns the heights of the triangles over a point that are counter-clockwise from above. */
    private static List<Double> upwardTrianglesAt(Mesh mesh, double x, double z) {
        List<Double> hits = new ArrayList<>();
        float[] v = mesh.vertices();
        for (int i = 0; i < mesh.indices().length; i += 3) {
            double weighted = 0;
            double total = 0;
            boolean inside = true;
            for (int corner = 0; corner < 3; corner++) {
                int b = mesh.indices()[i + (corner + 1) % 3] * Mesh.STRIDE;
                int c = mesh.indices()[i + (corner + 2) % 3] * Mesh.STRIDE;
                double weight = (v[b + 2] - z) * (v[c] - x) - (v[b] - x) * (v[c + 2] - z);
                inside &= weight > 0;
                weighted += weight * v[mesh.indices()[i + corner] * Mesh.STRIDE + 1];
                total += weight;
            }
            if (inside) {
                hits.add(weighted / total);
            }
        }
        return hits;
    }
}
