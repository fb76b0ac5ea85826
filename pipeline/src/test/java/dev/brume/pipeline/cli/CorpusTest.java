package dev.brume.pipeline.cli;

import static dev.brume.pipeline.cli.Run.brume;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.brume.formats.TestFiles;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.level.Level;
import dev.brume.runtime.sight.LiteralSight;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CorpusTest {
    @Test
    void everyGridBakesReadsBackCellForCellAndIsSeenByTheLiteralRule(@TempDir Path out) throws IOException {
        Path grids = TestFiles.inCorpus("grids");
        Run bake = brume("bake", grids, "-o", out);
        assertThat(bake.err()).isEmpty();
        assertThat(bake.status()).isZero();

        Random random = new Random(2);
        for (Path grid : TestFiles.allInCorpus("grids", ".map")) {
            FogLayers expected = parse(grid);
            Path level = out.resolve(grids.relativize(grid).toString().replace(".map", ".level.json"));
            FogLayers baked = Level.load(level).fog();
            assertThat(baked.layer("opaque")).as("%s", grid).isEqualTo(expected.layer("opaque"));
            assertThat(baked.layer("solid")).as("%s", grid).isEqualTo(expected.layer("solid"));

            assertSightIsLiteral(grid, expected, 1 + random.nextInt(16), random);
            assertSightIsLiteral(level, expected, 17 + random.nextInt(50), random);
        }
    }

    @Test
    void inspectMatchesTheExpectedTrianglesAndBoxOfEveryStaticModel() throws IOException {
        List<String[]> rows = Files.readAllLines(TestFiles.inCorpus("expected/models.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .filter(row -> !row[8].matches(".*(animated|skinned|morphed|Draco).*"))
                .toList();
        List<Object> args = new ArrayList<>(List.of("inspect", "--json"));
        rows.forEach(row -> args.add(TestFiles.inCorpus(row[0])));

        Run run = brume(args.toArray());

        assertThat(run.status()).as(run.err()).isZero();
        List<JsonObject> models = run.objects();
        assertThat(models).hasSameSizeAs(rows).isNotEmpty();
        for (int i = 0; i < rows.size(); i++) {
            String[] row = rows.get(i);
            JsonObject model = models.get(i);
            assertThat(model.get("file").getAsString())
                    .isEqualTo(args.get(i + 2).toString());
            assertThat(model.get("triangles").getAsString()).as(row[0]).isEqualTo(row[1]);
            assertThat(model.getAsJsonObject("sphere").keySet()).contains("center", "radius");
            assertThat(model.getAsJsonObject("obb").keySet()).contains("center", "halfExtents", "axes");
            if (!row[8].contains("box not computed")) {
                assertBox(model.getAsJsonObject("aabb"), row);
            }
        }
    }

    private static void assertBox(JsonObject box, String[] row) {
        double[] expected = IntStream.range(2, 8)
                .mapToDouble(column -> Double.parseDouble(row[column]))
                .toArray();
        double size =
                Math.max(expected[3] - expected[0], Math.max(expected[4] - expected[1], expected[5] - expected[2]));
        for (int i = 0; i < 6; i++) {
            assertThat(box.getAsJsonArray(i < 3 ? "min" : "max").get(i % 3).getAsDouble())
                    .as(row[0])
                    .isCloseTo(expected[i], within(size * 1e-5));
        }
    }

    private static void assertSightIsLiteral(Path file, FogLayers layers, int radius, Random random) {
        List<Object> args = new ArrayList<>(List.of("sight", file, "--json", "--radius", radius));
        List<int[]> viewers = new ArrayList<>(List.of(new int[] {0, 0}));
        while (viewers.size() < 5) {
            int[] cell = {random.nextInt(layers.width()), random.nextInt(layers.height())};
            if (!layers.layer("opaque").get(cell[0], cell[1])) {
                viewers.add(cell);
            }
        }
        viewers.forEach(cell -> args.add("--from=" + cell[0] + "," + cell[1]));

        List<JsonObject> seen = brume(args.toArray()).objects();

        assertThat(seen).hasSameSizeAs(viewers);
        for (int i = 0; i < viewers.size(); i++) {
            int[] from = viewers.get(i);
            assertThat(seen.get(i).get("from")).hasToString("[" + from[0] + "," + from[1] + "]");
            MutableBitGrid cells = new MutableBitGrid(layers.width(), layers.height());
            for (JsonElement element : seen.get(i).getAsJsonArray("cells")) {
                JsonArray cell = element.getAsJsonArray();
                cells.set(cell.get(0).getAsInt(), cell.get(1).getAsInt(), true);
            }
            assertThat(cells)
                    .as("%s from %d,%d", file, from[0], from[1])
                    .isEqualTo(LiteralSight.seenFrom(layers, 1, from[0], from[1], radius));
        }
    }

    private static FogLayers parse(Path grid) throws IOException {
        List<String> lines = Files.readAllLines(grid);
        int height = Integer.parseInt(lines.get(1).replace("height", "").trim());
        int width = Integer.parseInt(lines.get(2).replace("width", "").trim());
        MutableBitGrid opaque = new MutableBitGrid(width, height);
        MutableBitGrid solid = new MutableBitGrid(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                char cell = lines.get(4 + y).charAt(x);
                opaque.set(x, y, "@OT".indexOf(cell) >= 0);
                solid.set(x, y, "@OTW".indexOf(cell) >= 0);
            }
        }
        return FogLayers.of(width, height, Map.of("opaque", opaque, "solid", solid));
    }
}
