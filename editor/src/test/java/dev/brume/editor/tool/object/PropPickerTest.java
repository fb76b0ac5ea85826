package dev.brume.editor.tool.object;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.tool.Pointer;
import dev.brume.formats.mesh.Mesh;
import dev.brume.pipeline.bake.BakedProp;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class PropPickerTest {
    @Test
    void itFindsWhatTestingEveryTriangleOfEveryPropFinds() {
        Stage stage = new Stage(Stage.raised(Stage.map(Stage.SIZE), 10, 24, 38, 26, 6));
        Random random = new Random(11);
        for (int i = 0; i < 30; i++) {
            Placement at = new Placement(
                    random.nextDouble(12, 36),
                    random.nextDouble(-2, 1),
                    random.nextDouble(12, 36),
                    true,
                    random.nextDouble(360),
                    random.nextDouble(30),
                    0,
                    i % 2 == 0 ? 1 : -1.4,
                    random.nextDouble(0.5, 2),
                    1);
            stage.add(new Prop(i, stage.workspace.map().models().get(i % 4).id(), at, Prop.Details.NONE));
        }
        stage.tilt();
        PropPicker picker = new PropPicker(stage.workspace);
        Map<Prop, List<Vector3d>> triangles = new HashMap<>();
        stage.props()
                .forEach(prop -> triangles.put(
                        prop, worldCorners(stage.workspace.preview().level(), prop)));
        int hits = 0;
        int behindGround = 0;

        for (int i = 0; i < 250; i++) {
            Pointer pointer = stage.workspace.pointerAt(
                    random.nextDouble(300, 700), random.nextDouble(300, 650), false, false, false);
            Prop nearest =
                    Collections.min(triangles.keySet(), Comparator.comparingDouble(distances(triangles, pointer)::get));
            double distance = Objects.requireNonNull(
                    distances(Map.of(nearest, Objects.requireNonNull(triangles.get(nearest))), pointer)
                            .get(nearest));
            boolean seen = distance < pointer.ray().origin().distance(pointer.ground()) + 0.01;
            PropPicker.Hit hit = picker.at(pointer);

            assertThat(hit == null ? null : hit.prop()).isEqualTo(seen ? nearest : null);
            hits += seen ? 1 : 0;
            behindGround += !seen && Double.isFinite(distance) ? 1 : 0;
        }
        assertThat(hits).isGreaterThan(40);
        assertThat(behindGround).isGreaterThan(5);
    }

    private static Map<Prop, Double> distances(Map<Prop, List<Vector3d>> triangles, Pointer pointer) {
        Map<Prop, Double> distances = new HashMap<>();
        triangles.forEach((prop, corners) -> {
            double nearest = Double.POSITIVE_INFINITY;
            for (int i = 0; i < corners.size(); i += 3) {
                double distance = Intersectiond.intersectRayTriangle(
                        pointer.ray().origin(),
                        pointer.ray().direction(),
                        corners.get(i),
                        corners.get(i + 1),
                        corners.get(i + 2),
                        1e-12);
                nearest = distance > 0 ? Math.min(nearest, distance) : nearest;
            }
            distances.put(prop, nearest);
        });
        return distances;
    }

    private static List<Vector3d> worldCorners(LiveLevel level, Prop prop) {
        List<Vector3d> corners = new ArrayList<>();
        for (BakedProp part : level.preview(prop)) {
            Mesh mesh = level.mesh(part.model());
            float[] rows = part.transform();
            for (int index : mesh.indices()) {
                Vector3d corner = new Vector3d(rows[3], rows[7], rows[11]);
                for (int axis = 0; axis < 3; axis++) {
                    corner.fma(
                            mesh.vertices()[index * Mesh.STRIDE + axis],
                            new Vector3d(rows[axis], rows[4 + axis], rows[8 + axis]));
                }
                corners.add(corner);
            }
        }
        return corners;
    }
}
