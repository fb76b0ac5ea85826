package dev.brume.runtime.cull;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.brume.formats.volume.Vec3;
import dev.brume.formats.volume.Volumes;
import dev.brume.runtime.cull.Camera.Lens;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class CullerTest {
    private static final Camera ALONG_X =
            Camera.looking(Lens.perspective(1, 10_000, Depth.MINUS_ONE_TO_ONE), Vector.ZERO, Vector.axis(0));

    private final Culler culler = new Culler(1);
    private final int cube = culler.addModel(Volumes.ofBox(new Vec3(-1, -1, -1), new Vec3(1, 1, 1)));
    private final VisibleProps visible = new VisibleProps();

    @Test
    void aPropIsDrawnWhileAnyOfItsBoxIsWithinItsDrawDistance() {
        int near = addAt(100.9);
        int far = addAt(101.1);
        culler.setDrawDistance(cube, 100);
        assertThat(cull(ALONG_X.frustum())).containsExactly(near);
        assertThat(cull(ALONG_X.frustum().setEye(201.95, 0, 0))).containsExactly(far);

        culler.setDrawDistance(cube, 0);
        culler.setDrawDistanceScale(Double.POSITIVE_INFINITY);
        assertThat(cull(ALONG_X.frustum())).containsExactlyInAnyOrder(near, far);
    }

    @Test
    void orientedBoxesDropALongPropThatTheOtherVolumesKeep() {
        int beam = culler.addModel(Volumes.ofBox(new Vec3(-10, -0.1, -0.1), new Vec3(10, 0.1, 0.1)));
        // It lies along the right edge of the view, two units outside.
        culler.add(beam, new float[] {0.78f, 0, -0.62f, 50, 0, 1, 0, 0, 0.62f, 0, 0.78f, 42.5f}, 0);

        for (CullMethod method : CullMethod.values()) {
            culler.setMethod(method);
            boolean oriented = method == CullMethod.OBB || method == CullMethod.TREE_OBB;
            assertThat(cull(ALONG_X.frustum())).as("%s", method).hasSize(oriented ? 0 : 1);
        }
    }

    @Test
    void pickAsksOnlyAboutPropsThatCouldStillWin() {
        int missed = addAt(10);
        int hit = addAt(20);
        int overlapping = addAt(20.5);
        addAt(30);
        List<Integer> asked = new ArrayList<>();

        int picked = culler.pick(new Ray().set(0, 0, 0, 5, 0, 0), handle -> {
            asked.add(handle);
            return handle == hit ? 20 : Double.POSITIVE_INFINITY;
        });

        assertThat(picked).isEqualTo(hit);
        assertThat(asked).containsExactly(missed, hit, overlapping);
    }

    @Test
    void editsMadeWhileAnotherThreadRebuildsSurvive() {
        int moved = addAt(-50);
        int removed = addAt(50);
        int hidden = addAt(60);
        int untouched = addAt(70);
        CompletableFuture<Rebuild.Result> rebuilt = CompletableFuture.supplyAsync(culler.startRebuild()::build);
        culler.move(moved, new Vector(40, 0, 0).translation(), 0);
        int added = addAt(80);
        culler.remove(removed);
        culler.setHidden(hidden, true);

        assertThat(culler.adopt(rebuilt.join())).isTrue();
        assertThat(cull(ALONG_X.frustum())).containsExactlyInAnyOrder(moved, untouched, added);
        culler.rebuild();
        assertThat(culler.editCount()).isZero();
    }

    @Test
    void nodesAreVisitedParentsFirstAndOnlyWhereAsked() {
        for (int i = 0; i < 100; i++) {
            addAt(10 * i);
        }
        culler.rebuild();
        List<Integer> depths = new ArrayList<>();
        culler.visitNodes((depth, box) -> depths.add(depth) && box.max().x() > 900);

        assertThat(depths).containsExactly(0, 1, 1, 2, 2, 2, 2, 2);
    }

    @Test
    void propsAtTheEndsOfTheFloatRangeDoNotHideOthers() {
        for (int i = 0; i < 200; i++) {
            addAt(i < 100 ? 50 : i % 2 == 0 ? 3e38 : -3e38);
        }
        assertThat(cull(ALONG_X.frustum())).hasSize(100);
        culler.rebuild();
        assertThat(cull(ALONG_X.frustum())).hasSize(100);
    }

    @Test
    void wrongArgumentsAreRefusedByValueAndChangeNothing() {
        int kept = addAt(50);
        int gone = addAt(60);
        culler.remove(gone);
        float[] place = Vector.ZERO.translation();
        float[] broken = new Vector(0, Double.NaN, 0).translation();

        refuses(() -> culler.move(gone, place, 0), "no prop has the handle " + gone);
        refuses(() -> culler.setHidden(-3, true), "no prop has the handle -3");
        refuses(() -> culler.add(7, place, 0), "the model is 7");
        refuses(() -> culler.add(cube, place, 1), "an array of 12 lacks at 1");
        refuses(() -> culler.move(kept, broken, 0), "number 7 of the transform is NaN");
        refuses(() -> culler.move(kept, broken, 0, new float[6], 0), "number 7 of the transform is NaN");
        refuses(() -> culler.move(kept, place, 0, new float[] {1, 0, 0, 0, 0, 0}, 0), "the box is [1.0, 0.0");
        refuses(() -> culler.setDrawDistance(cube, -1), "the draw distance is -1.0");
        refuses(() -> culler.setDrawDistanceScale(0), "the scale is 0.0");
        refuses(() -> culler.overlapBox(0, 2, 0, 1, 1, 1, visible), "minY is 2.0");
        refuses(() -> culler.overlapSphere(0, 0, 0, Double.NaN, visible), "radius is NaN");
        refuses(() -> new Ray().set(0, 0, 0, 0, 0, 0), "the length of the direction is 0.0");
        refuses(() -> culler.adopt(new Culler(1).startRebuild().build()), "another culler");
        assertThat(cull(ALONG_X.frustum())).containsExactly(kept);
    }

    private static void refuses(ThrowingCallable call, String message) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(message);
    }

    private int addAt(double x) {
        return culler.add(cube, new Vector(x, 0, 0).translation(), 0);
    }

    private int[] cull(Frustum frustum) {
        culler.cull(frustum, visible);
        return visible.toArray();
    }
}
