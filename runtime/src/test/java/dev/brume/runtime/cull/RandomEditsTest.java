package dev.brume.runtime.cull;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.brume.formats.grid.Blocks;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.runtime.cull.Camera.Lens;
import dev.brume.runtime.cull.LiteralCuller.Entry;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RandomEditsTest {
    private final VisibleProps visible = new VisibleProps();
    private final InstanceBatches batches = new InstanceBatches();
    private MutableBitGrid lastFog = new MutableBitGrid(2 * RandomEdits.SIDE, 2 * RandomEdits.SIDE);
    private Random random;
    private Culler culler;
    private LiteralCuller literal;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 5, 8, 9, 63, 64, 65, 200, 512, 513, 1000, 4100})
    void afterAnyEditsEveryAnswerIsThatOfALiteralList(int bakedCount) {
        random = new Random(bakedCount);
        RandomEdits edits = new RandomEdits(random, bakedCount);
        culler = edits.culler;
        literal = edits.literal;
        float[] bakedTransforms = edits.level.props().transforms().clone();
        for (int step = 0; step < 120; step++) {
            checkCulls();
            checkOverlaps();
            checkRays();
            if (step % 8 == 0) {
                checkProps();
                checkBatches();
            }
            edits.edit();
        }
        assertThat(edits.level.props().transforms()).isEqualTo(bakedTransforms);
    }

    private void checkCulls() {
        Vector eye = point().plus(new Vector(0, random.nextDouble(150), 0));
        Lens lens = Lens.perspective(1, random.nextDouble(50, 400), Depth.ZERO_TO_ONE);
        Frustum frustum = Camera.looking(lens, eye, point().minus(eye)).frustum();
        MutableBitGrid fog = random.nextInt(3) > 0 ? changedFog() : null;
        Predicate<Entry> filters =
                prop -> literal.isInRange(prop, eye) && (fog == null || LiteralCuller.touchesSetCell(prop.box, fog));
        int[] inView = literal.shown(prop -> LiteralCuller.isInView(prop.box, frustum) && filters.test(prop));

        assertThat(cull(CullMethod.NONE, frustum, fog)).isEqualTo(literal.shown(filters));
        assertThat(cull(CullMethod.AABB, frustum, fog)).isEqualTo(inView);
        int[] oriented = cull(CullMethod.OBB, frustum, fog);
        assertThat(cull(CullMethod.TREE_OBB, frustum, fog))
                .isEqualTo(IntStream.of(inView)
                        .filter(handle -> Arrays.binarySearch(oriented, handle) >= 0)
                        .toArray());
        assertThat(cull(CullMethod.TREE, frustum, fog)).isEqualTo(inView);
        assertThat(visible.total()).isEqualTo(literal.props.size());
    }

    private void checkOverlaps() {
        PropList found = new PropList();
        Vector min = point();
        Vector max = min.plus(new Vector(random.nextDouble(40), random.nextDouble(4), random.nextDouble(40)));
        culler.overlapBox(min.x(), min.y(), min.z(), max.x(), max.y(), max.z(), found);
        assertThat(sorted(found)).isEqualTo(literal.shown(prop -> LiteralCuller.overlaps(prop.box, min, max)));

        double radius = random.nextDouble(30);
        culler.overlapSphere(min.x(), min.y(), min.z(), radius, found);
        assertThat(sorted(found)).isEqualTo(literal.shown(prop -> LiteralCuller.distance(prop.box, min) <= radius));
    }

    private void checkRays() {
        Vector origin = point();
        Vector way = random.nextInt(3) == 0 ? Vector.axis(random.nextInt(3)) : point().minus(origin);
        double length = random.nextBoolean() ? 1e9 : random.nextDouble(80);
        Ray ray = new Ray().set(origin.x(), origin.y(), origin.z(), way.x(), way.y(), way.z());
        IntToDoubleFunction entry = handle -> LiteralCuller.entry(literal.props.get(handle).box, origin, way.unit());
        RayHits hits = new RayHits();
        culler.raycast(ray.limit(length), hits);

        assertThat(sorted(hits))
                .isEqualTo(literal.shown(prop -> LiteralCuller.entry(prop.box, origin, way.unit()) <= length));
        double[] distances =
                IntStream.range(0, hits.count()).mapToDouble(hits::distance).toArray();
        assertThat(distances).isSorted();
        for (int i = 0; i < hits.count(); i++) {
            assertThat(distances[i]).isCloseTo(entry.applyAsDouble(hits.handle(i)), within(1e-4));
        }
        IntToDoubleFunction surface =
                handle -> handle % 3 == 0 ? Double.POSITIVE_INFINITY : entry.applyAsDouble(handle) + handle * 0.37 % 9;
        assertThat(culler.pick(ray, surface))
                .isEqualTo(IntStream.of(hits.toArray())
                        .boxed()
                        .filter(handle -> surface.applyAsDouble(handle) <= length)
                        .min(Comparator.comparingDouble(surface::applyAsDouble))
                        .orElse(Culler.NONE));
    }

    private void checkProps() {
        assertThat(IntStream.range(-1, 10_000).filter(culler::contains).boxed().toList())
                .isEqualTo(List.copyOf(literal.props.keySet()));
        float[] transform = new float[12];
        float[] box = new float[6];
        literal.props.forEach((handle, prop) -> {
            culler.transform(handle, transform, 0);
            culler.box(handle, box, 0);
            boolean same = Arrays.equals(transform, prop.transform) && Arrays.equals(box, prop.box);
            assertThat(same && culler.model(handle) == prop.model && culler.isHidden(handle) == prop.hidden)
                    .as("prop %d", handle)
                    .isTrue();
        });
    }

    private void checkBatches() {
        batches.group(culler, visible);
        assertThat(IntStream.range(0, batches.instanceCount())
                        .map(batches::handle)
                        .sorted()
                        .toArray())
                .isEqualTo(sorted(visible));
        int[] keys = new int[batches.count()];
        float[] m = new float[12];
        for (int batch = 0; batch < batches.count(); batch++) {
            keys[batch] = batches.model(batch) * 2 + (batches.isMirrored(batch) ? 1 : 0);
            FloatBuffer packed = batches.transforms(batch);
            assertThat(packed.remaining()).isPositive().isEqualTo(12 * batches.size(batch));
            for (int instance = batches.first(batch); packed.hasRemaining(); instance++) {
                Entry prop = literal.props.get(batches.handle(instance));
                packed.get(m);
                Vector normal = new Vector(m[0], m[4], m[8]).cross(new Vector(m[1], m[5], m[9]));
                boolean mirrored = normal.dot(new Vector(m[2], m[6], m[10])) < 0;
                assertThat(m).isEqualTo(prop.transform);
                assertThat(keys[batch]).isEqualTo(prop.model * 2 + (mirrored ? 1 : 0));
            }
        }
        assertThat(keys).isSorted().doesNotHaveDuplicates();
        assertThat(batches.transforms().remaining()).isEqualTo(12 * visible.count());
    }

    private int[] cull(CullMethod method, Frustum frustum, MutableBitGrid fog) {
        culler.setMethod(method);
        if (fog == null) {
            culler.cull(frustum, visible);
        } else {
            culler.cull(frustum, fog, visible);
        }
        return sorted(visible);
    }

    /** Sets or clears large and tiny rectangles, mostly in the grid that the last cull saw. */
    private MutableBitGrid changedFog() {
        if (random.nextInt(10) == 0) {
            lastFog = new MutableBitGrid(lastFog.width(), lastFog.height());
        }
        MutableBitGrid fog = lastFog;
        if (random.nextInt(10) == 0) {
            fog.fill(random.nextBoolean());
        }
        for (int patch = random.nextInt(4); patch > 0; patch--) {
            boolean inverted = random.nextBoolean();
            int left = random.nextInt(-20, fog.width());
            int top = random.nextInt(-20, fog.height());
            int size = random.nextBoolean() ? random.nextInt(150) : 0;
            for (int block = 0; block < fog.blocksWide() * fog.blocksHigh(); block++) {
                int x = block % fog.blocksWide();
                int y = block / fog.blocksWide();
                long cells = Blocks.rectangle(x, y, left, top, left + size, top + size);
                fog.setBlock(x, y, inverted ? fog.block(x, y) & ~cells : fog.block(x, y) | cells);
            }
        }
        return fog;
    }

    private Vector point() {
        return new Vector(
                random.nextDouble(RandomEdits.SIDE), random.nextDouble(5), random.nextDouble(RandomEdits.SIDE));
    }

    private static int[] sorted(PropList list) {
        return IntStream.of(list.toArray()).sorted().toArray();
    }
}
