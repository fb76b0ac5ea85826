package dev.brume.runtime.cull;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.runtime.cull.Camera.Form;
import dev.brume.runtime.cull.Camera.Lens;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FrustumTest {
    private static final Vector TEN_KM_OUT = new Vector(10_000, 30, -10_000);

    @ParameterizedTest
    @EnumSource
    void whatIsStraightAheadIsKeptAllTheWayToADistantFarPlane(Depth depth) {
        Random random = new Random(1);
        for (int round = 0; round < 400; round++) {
            Lens lens = Lens.perspective(0.01, round % 3 == 0 ? 1e4 : 1e6, depth);
            Camera camera = Camera.looking(lens, round % 5 < 2 ? TEN_KM_OUT : Vector.ZERO, Vector.random(random));
            Frustum frustum = camera.frustum(Form.inTurn(round));
            for (double distance : new double[] {0.01, 1, 100, lens.far() * 0.999, lens.far()}) {
                assertThat(sees(frustum, camera.point(0, 0, distance))).isTrue();
            }
            assertThat(sees(frustum, camera.point(0, 0, -1))).isFalse();
        }
    }

    @ParameterizedTest
    @EnumSource
    void anOrdinaryFarPlaneCutsWithinOnePercentFromFloatsAndAHairFromDoubles(Depth depth) {
        Camera near =
                Camera.looking(Lens.perspective(0.5, 1000, depth), new Vector(300, 40, 200), new Vector(1, -1, 2));
        assertThat(sees(near.frustum(Form.FLOAT_PRODUCT), near.point(0, 0, 1010)))
                .isFalse();

        Camera far = Camera.looking(Lens.perspective(0.01, 1e6, depth), TEN_KM_OUT, new Vector(1, -1, 2));
        assertThat(sees(far.frustum(), far.point(0, 0, 1e6 + 10))).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void anInfiniteFarPlaneCutsNothing(Depth depth) {
        Lens lens = Lens.perspective(0.1, Double.POSITIVE_INFINITY, depth);
        Camera camera = Camera.looking(lens, TEN_KM_OUT, new Vector(1, 0.2, 3));
        for (Form form : Form.values()) {
            assertThat(sees(camera.frustum(form), camera.point(0.9, -0.9, 1e20)))
                    .isTrue();
        }
    }

    @Test
    void tenKilometresOutTheSidesAreRightToFiveCentimetres() {
        Random random = new Random(3);
        for (int round = 0; round < 400; round++) {
            Camera camera = Camera.looking(
                    Lens.perspective(0.1, 1000, Depth.MINUS_ONE_TO_ONE), TEN_KM_OUT, Vector.random(random));
            int plane = random.nextInt(5);
            Vector outside =
                    camera.pointOn(plane, random).minus(camera.normal(plane).times(0.05));
            assertThat(sees(camera.frustum(Form.FLOAT_PRODUCT), outside)).isFalse();
        }
    }

    @Test
    void cornersAndEyeAreThoseOfTheCamera() {
        Random random = new Random(4);
        double[] corners = new double[24];
        for (int round = 0; round < 500; round++) {
            Camera camera = Camera.random(random, 1000);
            Lens lens = camera.lens();
            Frustum frustum = camera.frustum();
            frustum.corners(500, corners);
            for (int i = 0; i < 8; i++) {
                double distance = i < 4 ? lens.near() : Math.min(lens.far(), lens.near() + 500);
                Vector expected = camera.point((i & 1) * 2 - 1, (i & 2) - 1, distance);
                Vector found = new Vector(corners[3 * i], corners[3 * i + 1], corners[3 * i + 2]);
                assertThat(found.minus(expected).length()).as("%s", camera).isLessThan(1e-4);
            }
            Vector eye = lens.perspective() ? camera.eye() : camera.point(0, 0, lens.near());
            Vector foundEye = new Vector(frustum.eye[0], frustum.eye[1], frustum.eye[2]);
            assertThat(foundEye.minus(eye).length()).isLessThan(1e-6);
        }
    }

    @Test
    void theMatrixOfAWindowWithNoHeightIsAcceptedAndDropsItsDegeneratePlanes() {
        Camera camera = Camera.looking(
                new Lens(true, Double.POSITIVE_INFINITY, 0.5, 0, 1, 100, Depth.ZERO_TO_ONE),
                Vector.ZERO,
                new Vector(0, 0, -1));
        Frustum frustum = camera.frustum(Form.FLOAT_PRODUCT);

        assertThat(sees(frustum, new Vector(1e5, 0, -10))).isTrue();
        assertThat(sees(new Frustum().set(new float[16], Depth.ZERO_TO_ONE), new Vector(1, 2, 3)))
                .isTrue();
        assertThatThrownBy(() -> frustum.corners(1, new double[24])).hasMessageContaining("singular");
    }

    @Test
    void anOrthographicCameraWithNoDepthLimitStillCullsSideways() {
        Camera camera = Camera.looking(
                new Lens(false, 50, 50, 0, 0, 1e30, Depth.MINUS_ONE_TO_ONE), Vector.ZERO, new Vector(1, -1, 1));
        Frustum frustum = camera.frustum(Form.FLOAT_PRODUCT);

        assertThat(sees(frustum, camera.point(1, 1, 1e6))).isTrue();
        assertThat(sees(frustum, camera.point(2, 0, 100))).isFalse();
    }

    @Test
    void aWrongMatrixIsRefusedByNameAndLeavesTheFrustumAsItWas() {
        Camera camera = Camera.looking(Lens.perspective(1, 100, Depth.ZERO_TO_ONE), Vector.ZERO, Vector.axis(0));
        Frustum frustum = camera.frustum();
        float[] broken = new float[16];
        broken[5] = Float.NaN;

        assertThatThrownBy(() -> frustum.set(new float[12], Depth.ZERO_TO_ONE)).hasMessageContaining("12 numbers");
        assertThatThrownBy(() -> frustum.set(new float[16], broken, Depth.ZERO_TO_ONE))
                .hasMessageContaining("view[5] is NaN");
        assertThat(frustum.maySeeSphere(-5, 0, 0, 5)).isFalse();
        assertThat(frustum.maySeeSphere(-5, 0, 0, 7)).isTrue();
        assertThatThrownBy(() -> new Culler(1).cull(new Frustum(), new VisibleProps()))
                .hasMessageContaining("call set first");
    }

    private static boolean sees(Frustum frustum, Vector point) {
        float[] p = Camera.floats(new double[] {point.x(), point.y(), point.z()});
        return frustum.maySeeBox(p[0], p[1], p[2], p[0], p[1], p[2]);
    }
}
