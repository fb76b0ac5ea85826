package dev.brume.pipeline.model;

import static dev.brume.pipeline.model.Primitive.ABSENT;

import dev.brume.formats.mesh.Material;
import java.nio.file.Path;
import java.util.List;

/** The box that stands in for a model that cannot be read. */
final class Placeholder {
    private static final int[] TRIANGLES = {
        0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6
    };

    private Placeholder() {}

    static Model model() {
        FloatList corners = new FloatList();
        for (int corner = 0; corner < 8; corner++) {
            corners.add((corner & 1) - 0.5f);
            corners.add(corner >> 1 & 1);
            corners.add((corner >> 2) - 0.5f);
        }
        Material magenta = new Material(1, 0, 1, 1, null, Material.AlphaMode.OPAQUE, 0.5f, false);
        Primitive box = new Primitive(
                magenta, TRIANGLES, corners.toArray(), ABSENT, ABSENT, ABSENT, ABSENT, ABSENT, List.of(), List.of());
        Scene scene = new Scene(
                List.of(Node.unmoved("", Node.NONE)), List.of(Piece.rigid(0, box, Affine.IDENTITY)), List.of());
        return new Model(new ModelFolder(Path.of("placeholder")), scene);
    }
}
