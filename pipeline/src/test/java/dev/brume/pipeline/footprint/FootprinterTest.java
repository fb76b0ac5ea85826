package dev.brume.pipeline.footprint;

import static dev.brume.pipeline.footprint.Marks.SIDE;
import static dev.brume.pipeline.footprint.Marks.blank;
import static dev.brume.pipeline.footprint.Marks.rectangle;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.prop.Footprint;
import dev.brume.pipeline.map.FootprintShape;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.pipeline.model.ModelPart;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4x3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Props stand at (20, 20) on a map of one cell a unit. */
class FootprinterTest {
    private static final ModelSettings DEFAULTS = ModelSettings.DEFAULTS;

    @TempDir
    Path folder;

    private final StringBuilder obj = new StringBuilder();

    @Test
    void trunkBlocksAndCanopyDoesNot() throws IOException {
        Marks marks = marks(tree(), DEFAULTS, here());
        assertThat(marks.opaque()).isEqualTo(rectangle(19, 19, 20, 20));
        assertThat(marks.solid()).isEqualTo(rectangle(19, 19, 20, 20));
        assertThat(marks.walkable()).isEqualTo(blank());
    }

    @Test
    void ringWallKeepsItsCourtyardOpenAndTheKeepInItFilled() throws IOException {
        box(9, 0, 4);
        hollow(7, 0, 4);
        box(2, 0, 6);
        ModelPart castle = parts(DEFAULTS).get(0);
        MutableBitGrid expected = blank();
        for (int y = 11; y <= 28; y++) {
            for (int x = 11; x <= 28; x++) {
                double fromCentre = Math.max(Math.abs(x - 19.5), Math.abs(y - 19.5));
                expected.set(x, y, fromCentre > 7 || fromCentre < 2);
            }
        }
        assertThat(marks(castle, DEFAULTS, here()).opaque()).isEqualTo(expected);
        assertThat(marks(castle, DEFAULTS, here().scale(-1, 1, 1)).solid()).isEqualTo(expected);

        Random random = new Random(5);
        for (int i = 0; i < 100; i++) {
            Matrix4x3d place = here().rotateY(random.nextDouble(7)).rotateX(i % 2 * 0.05);
            MutableBitGrid opaque = marks(castle, DEFAULTS, place).opaque();
            assertThat(opaque.get(20, 20)).isTrue();
            assertThat(opaque.get(24, 20)).isFalse();
            MutableBitGrid open = blank();
            for (int block = 0; block < 64; block++) {
                open.setBlock(block % 8, block / 8, ~opaque.block(block % 8, block / 8));
            }
            assertThat(Marks.connectedTo(open, 24, 20).get(0, 0)).isFalse();
        }
    }

    @Test
    void hollowStaysFilledUntilItIsAsWideAsTheEyeIsHigh() throws IOException {
        box(1, 0, 2);
        hollow(0.6, 0, 2);
        Footprinter barrel = parts(DEFAULTS).get(0).footprinter(DEFAULTS, Marks.level(4), SIDE, SIDE);
        Matrix4x3d place = new Matrix4x3d().translate(5, 0, 5);
        assertThat(Marks.of(barrel.footprint(Marks.rows(place), 0, 0)).solid()).isEqualTo(rectangle(16, 16, 23, 23));
        Marks tower = Marks.of(barrel.footprint(Marks.rows(place.scale(2)), 0, 0));
        assertThat(tower.solid().count()).isEqualTo(16 * 16 - 8 * 8);
    }

    @Test
    void boxThatIsInsideOutIsStillFilled() throws IOException {
        hollow(5, 0, 3);
        assertThat(marks(parts(DEFAULTS).get(0), DEFAULTS, here()).opaque()).isEqualTo(rectangle(15, 15, 24, 24));
    }

    @Test
    void scaleDecidesWhatIsTallAndWhereItIsCut() throws IOException {
        ModelPart tree = tree();
        assertThat(marks(tree, DEFAULTS, here().scale(1, 0.5, 1)).opaque()).isEqualTo(rectangle(17, 17, 22, 22));
        assertThat(marks(tree, DEFAULTS, here().scale(1, 0.3, 1)).opaque()).isEqualTo(blank());
        assertThat(marks(tree, DEFAULTS, here().scale(1, 0.3, 1)).solid()).isEqualTo(rectangle(19, 19, 20, 20));
        assertThat(marks(tree, DEFAULTS, here().scale(1, 0.05, 1)).solid()).isEqualTo(blank());
    }

    @Test
    void facesAtExactlyEyeAndStepHeightAreSeenOverAndSteppedOn() throws IOException {
        box(4, 0, 0.25);
        box(2, 0.25, 1.6);
        box(1, 1.6, 3);
        ModelPart tiers = parts(DEFAULTS).get(0);
        for (float ground : new float[] {0, 0.1f, -7.3f, 123.456f}) {
            Marks marks = Marks.of(
                    footprinter(tiers, DEFAULTS).footprint(Marks.rows(here().translate(0, ground, 0)), 0, ground));
            assertThat(marks.solid()).isEqualTo(rectangle(18, 18, 21, 21));
            assertThat(marks.opaque()).isEqualTo(rectangle(19, 19, 20, 20));
        }
    }

    @Test
    void lowModelThatIsToldToBlockIsCutAtHalfItsHeight() throws IOException {
        box(3, 0, 0.4);
        box(2, 0.4, 0.6);
        box(1, 0.6, 1);
        ModelPart low = parts(DEFAULTS).get(0);
        assertThat(marks(low, DEFAULTS, here()).opaque()).isEqualTo(blank());
        assertThat(marks(low, Marks.BLOCKING, here()).opaque()).isEqualTo(rectangle(18, 18, 21, 21));
    }

    @Test
    void flatModelThatIsToldToBlockMarksAllItCovers() throws IOException {
        box(2, 0, 0);
        assertThat(marks(parts(DEFAULTS).get(0), Marks.BLOCKING, here()).solid())
                .isEqualTo(rectangle(18, 18, 21, 21));
    }

    @Test
    void modelThatIsToldNotToBlockMarksNothing() throws IOException {
        ModelSettings ghost = new ModelSettings(null, null, null, false, false, null, null, null, null, null);
        assertThat(footprinter(tree(), ghost).footprint(Marks.rows(here()), 0, 0))
                .isEqualTo(Footprint.EMPTY);
    }

    @Test
    void heightsCountFromTheGroundSoAHangingPropBlocksNothing() throws IOException {
        ModelPart tree = tree();
        assertThat(marks(tree, DEFAULTS, here().translate(0, 2, 0))).isEqualTo(Marks.of());
        assertThat(marks(tree, DEFAULTS, here().translate(0, -2, 0)).opaque()).isEqualTo(rectangle(17, 17, 22, 22));
    }

    @Test
    void modelMayChooseAnotherHeightItsSilhouetteOrItsBox() throws IOException {
        ModelPart tree = tree();
        for (double height : new double[] {3, 3.5, 4}) {
            assertThat(marks(tree, Marks.shaped(new FootprintShape.Section(height)), here())
                            .opaque())
                    .isEqualTo(rectangle(17, 17, 22, 22));
        }
        obj.append("v 5 0 5\nv 6 0 5\nv 6 0 6\nv 5 0 6\nf -4 -3 -2 -1\n");
        ModelPart withTile = parts(DEFAULTS).get(0);
        var covered = rectangle(17, 17, 22, 22);
        covered.set(25, 25, true);
        assertThat(marks(withTile, Marks.shaped(new FootprintShape.Silhouette()), here())
                        .solid())
                .isEqualTo(covered);
        assertThat(marks(withTile, Marks.shaped(new FootprintShape.Box()), here())
                        .solid())
                .isEqualTo(rectangle(17, 17, 25, 25));
    }

    @Test
    void walkableModelClearsAllItCoversExceptWhereItIsToldToBeSolid() throws IOException {
        box(3, 0, 0.1);
        box(1, 0.1, 1);
        ModelPart deck = parts(DEFAULTS).get(0);
        assertThat(marks(deck, Marks.WALKABLE, here()))
                .isEqualTo(new Marks(blank(), blank(), rectangle(17, 17, 22, 22)));
        Marks railed = marks(deck, Marks.BLOCKING.overriddenBy(Marks.WALKABLE), here());
        assertThat(railed.solid()).isEqualTo(rectangle(19, 19, 20, 20));
        assertThat(railed.walkable().count()).isEqualTo(32);
    }

    @Test
    void doorIsCutWhereItsWholeModelWouldBe() throws IOException {
        box(1, 0, 3);
        obj.append("o gate\n");
        box(3, 0, 1);
        ModelSettings gated = new ModelSettings(null, null, List.of("gate"), true, null, null, null, null, null, null);
        List<ModelPart> parts = parts(gated);
        assertThat(marks(parts.get(0), gated, here()).opaque()).isEqualTo(rectangle(19, 19, 20, 20));
        assertThat(marks(parts.get(1), gated, here()))
                .isEqualTo(new Marks(blank(), rectangle(17, 17, 22, 22), blank()));
    }

    @Test
    void fallenTreeIsCutAsItLies() throws IOException {
        Marks marks = marks(tree(), DEFAULTS, here().rotateZ(-Math.PI / 2));
        assertThat(marks.opaque()).isEqualTo(rectangle(23, 17, 23, 22));
        assertThat(marks.solid().count()).isEqualTo(3 * 2 + 6);
    }

    @Test
    void rememberedSectionsEqualThoseCutAfreshOnAnyThread() throws IOException {
        Random random = new Random(2);
        for (int i = 0; i < 60; i++) {
            obj.append("v %s %s %s\n".formatted(random.nextGaussian(), random.nextDouble() * 3, random.nextGaussian()));
            obj.append(i % 3 == 2 ? "f -3 -2 -1\n" : "");
        }
        Footprinter shards = footprinter(parts(DEFAULTS).get(0), DEFAULTS);
        IntStream.range(0, 400).parallel().forEach(seed -> {
            Random own = new Random(seed * 7919L);
            float[] rows =
                    Marks.rows(here().rotateY(own.nextDouble() * 7).scale(seed % 2 * 6 - 3, 0.6 + own.nextDouble(), 2));
            Footprint upright = shards.footprint(rows, 0, 0);
            rows[4] = Float.MIN_NORMAL;
            assertThat(upright).isEqualTo(shards.footprint(rows, 0, 0)).isNotEqualTo(Footprint.EMPTY);
        });
    }

    @Test
    void footprintIsClippedToTheMap() throws IOException {
        box(2, 0, 2);
        Footprinter crate = footprinter(parts(DEFAULTS).get(0), DEFAULTS);
        assertThat(crate.footprint(Marks.rows(new Matrix4x3d().translate(-1, 0, SIDE + 1)), 0, 0)
                        .blocks())
                .containsExactly(new Footprint.Block(0, 7, 1L << 24, 1L << 24, 0));
        for (double far : new double[] {-1e9, -3, SIDE + 2, 1e9}) {
            assertThat(crate.footprint(Marks.rows(new Matrix4x3d().translate(far, 0, far)), 0, 0)
                            .blocks())
                    .isEmpty();
            assertThat(crate.footprint(
                                    Marks.rows(new Matrix4x3d()
                                            .translate(far, 0, far)
                                            .scale(0.1, 1, 0.1)),
                                    0,
                                    0)
                            .blocks())
                    .isEmpty();
        }
    }

    @Test
    void stampingAndBoxingAllocateNothingOnceWarm() throws IOException {
        ModelPart tree = tree();
        Footprinter footprinter = footprinter(tree, DEFAULTS);
        float[] rows = Marks.rows(here().rotateY(1));
        float[] box = new float[6];
        long[] cells = {0};
        FootprintSink sink = (x, y, opaque, solid, walkable) -> cells[0] += Long.bitCount(opaque);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        footprinter.stamp(rows, 0, 0, sink);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 5000; i++) {
            footprinter.stamp(rows, 0, 0, sink);
            tree.worldBox(rows, 0, box, 0);
        }
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(5000);
        assertThat(cells[0]).isGreaterThan(5000 * 4);
    }

    private ModelPart tree() throws IOException {
        box(1, 0, 3);
        box(3, 3, 4);
        return parts(DEFAULTS).get(0);
    }

    /** Adds a box whose faces look inward. */
    private void hollow(double half, double low, double high) {
        box(half, high, low);
    }

    private void box(double half, double bottom, double top) {
        for (int corner = 0; corner < 8; corner++) {
            obj.append("v %s %s %s\n"
                    .formatted(
                            (corner & 1) == 0 ? -half : half,
                            corner < 4 ? bottom : top,
                            (corner & 2) == 0 ? -half : half));
        }
        obj.append("f -8 -7 -5 -6\nf -4 -2 -1 -3\nf -8 -4 -3 -7\nf -6 -5 -1 -2\nf -8 -6 -2 -4\nf -7 -3 -1 -5\n");
    }

    private List<ModelPart> parts(ModelSettings settings) throws IOException {
        return new ModelLibrary()
                .variant(Files.writeString(folder.resolve("a.obj"), obj), settings)
                .parts();
    }

    private static Matrix4x3d here() {
        return new Matrix4x3d().translate(20, 0, 20);
    }

    private static Footprinter footprinter(ModelPart part, ModelSettings settings) {
        return part.footprinter(settings, Marks.level(1), SIDE, SIDE);
    }

    private static Marks marks(ModelPart part, ModelSettings settings, Matrix4x3d transform) {
        return Marks.of(footprinter(part, settings).footprint(Marks.rows(transform), 0, 0));
    }
}
