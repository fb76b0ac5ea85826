package dev.brume.runtime.cull;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NeverWrongTest {
    private static final int CAMERAS = 4096;
    private static final int PROPS = 256;

    @Test
    void noMethodCullsAVisiblePropInOverAMillionCases() {
        int visible = 0;
        int culled = 0;
        for (int seed = 0; seed < CAMERAS; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            Camera camera = Camera.random(random, seed % 3 == 0 ? 50 : 12_000);
            Camera.Form form = Camera.Form.inTurn(seed);
            Culler culler = new Culler(1);
            Vector[][] vertices = addPropsAtThePlanes(camera, culler, random);

            BitSet dropped = droppedByAnyMethod(culler, camera.frustum(form));
            culler.rebuild();
            dropped.or(droppedByAnyMethod(culler, camera.frustum(form)));

            Depth depth = camera.lens().depth();
            double[] meant = camera.matrix();
            float[] floats = camera.floatMatrix();
            double[] given = new double[16];
            Arrays.setAll(given, i -> floats[i]);
            for (int prop = 0; prop < PROPS; prop++) {
                boolean seen = Clipper.sees(meant, depth, vertices[prop])
                        || (form.isFloat() && Clipper.sees(given, depth, vertices[prop]))
                        || (form.isFloat() && Clipper.shaderSees(floats, depth, vertices[prop]));
                if (seen && dropped.get(prop)) {
                    fail("seed %d: prop %d is visible but was culled, with %s as %s", seed, prop, camera, form);
                }
                visible += seen ? 1 : 0;
            }
            culled += dropped.cardinality();
        }
        assertThat(CAMERAS * PROPS).isGreaterThan(1_000_000);
        assertThat(visible).as("visible cases").isGreaterThan(400_000);
        assertThat(culled).as("culled cases").isGreaterThan(100_000);
    }

    @Test
    void everyMethodButNoneCullsWhatIsClearlyOutside() {
        Random random = new Random(2);
        VisibleProps out = new VisibleProps();
        for (int round = 0; round < 2000; round++) {
            Camera camera = Camera.random(random, round % 3 == 0 ? 50 : 12_000);
            Camera.Form form = Camera.Form.inTurn(round);
            Culler culler = new Culler(1);
            Solid solid = Solid.random(random);
            int model = culler.addModel(solid.volumes());
            boolean farIsKnown = Double.isFinite(camera.lens().far())
                    && (!form.isFloat() || !camera.lens().perspective());
            for (int prop = 0; prop < 24; prop++) {
                int plane = prop % (farIsKnown ? 6 : 5);
                Vector point = camera.pointOn(plane, random);
                float[] transform = Solid.randomTransform(random);
                double size = Arrays.stream(solid.placed(transform))
                        .mapToDouble(Vector::length)
                        .max()
                        .orElseThrow();
                // Under shear a sphere can be far larger than a thin prop, so the gap allows for it.
                double gap = 0.2 + size + 27 * solid.volumes().sphere().radius() + 1e-4 * point.length();
                Solid.translate(transform, point.minus(camera.normal(plane).times(gap)));
                culler.add(model, transform, 0, solid.worldBox(transform), 0);
            }
            if (round % 2 == 0) {
                culler.rebuild();
            }
            for (CullMethod method : CullMethod.values()) {
                culler.setMethod(method);
                culler.cull(camera.frustum(form), out);
                assertThat(out.count()).as("%s, %s", method, camera).isEqualTo(method == CullMethod.NONE ? 24 : 0);
            }
        }
    }

    /** Places each prop outside a plane but for its innermost vertex, which is a hair or a little to either side. */
    private static Vector[][] addPropsAtThePlanes(Camera camera, Culler culler, Random random) {
        Solid[] solids = new Solid[4];
        for (int model = 0; model < solids.length; model++) {
            solids[model] = Solid.random(random);
            culler.addModel(solids[model].volumes());
        }
        Vector[][] vertices = new Vector[PROPS][];
        for (int prop = 0; prop < PROPS; prop++) {
            Solid solid = solids[prop % 4];
            int plane = random.nextInt(Double.isFinite(camera.lens().far()) ? 6 : 5);
            Vector inward = camera.normal(plane);
            float[] transform = Solid.randomTransform(random);
            Vector innermost = Arrays.stream(solid.placed(transform))
                    .max(Comparator.comparingDouble(inward::dot))
                    .orElseThrow();
            double depth = Camera.logUniform(random, 1e-7, 10) * (random.nextBoolean() ? 1 : -1);
            Solid.translate(
                    transform,
                    camera.pointOn(plane, random).plus(inward.times(depth)).minus(innermost));
            if (random.nextBoolean()) {
                culler.add(prop % 4, transform, 0);
            } else {
                culler.add(prop % 4, transform, 0, solid.worldBox(transform), 0);
            }
            vertices[prop] = solid.placed(transform);
        }
        return vertices;
    }

    private static BitSet droppedByAnyMethod(Culler culler, Frustum frustum) {
        BitSet dropped = new BitSet();
        VisibleProps out = new VisibleProps();
        for (CullMethod method : CullMethod.values()) {
            culler.setMethod(method);
            culler.cull(frustum, out);
            BitSet missing = new BitSet();
            missing.set(0, PROPS);
            for (int i = 0; i < out.count(); i++) {
                missing.clear(out.handle(i));
            }
            dropped.or(missing);
        }
        return dropped;
    }
}
