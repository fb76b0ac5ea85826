package dev.brume.pipeline.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.volume.Vec3;
import dev.brume.pipeline.map.ModelSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelLibraryTest {
    private static final String HOUSE = """
            mtllib house.mtl
            v 0 0 0
            v 1 0 0
            v 0 1 0
            v 0 2 0
            v 0 5 0
            o walls
            f 1 2 5
            o door
            f 1 2 4
            g handle
            f 1 2 3
            """;

    @TempDir
    Path folder;

    private final ModelLibrary library = new ModelLibrary();
    private Path house;

    @BeforeEach
    void writeHouse() throws IOException {
        house = Files.writeString(folder.resolve("House.OBJ"), HOUSE);
    }

    @Test
    void everyThreadGetsTheSameVariantHoweverItsFileAndNodesAreSpelled() {
        assertThat(IntStream.range(0, 16)
                        .parallel()
                        .mapToObj(i -> i % 2 == 0
                                ? library.variant(house, nodes(List.of("door", "handle"), null))
                                : library.variant(
                                        folder.resolve("./House.OBJ"), nodes(List.of("handle", "door"), List.of())))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void nodeIsLeftOutWithAllBelowIt() {
        assertThat(library.model(house).nodeNames()).containsExactly("walls", "door", "handle");
        assertThat(library.variant(house, nodes(List.of("door"), null)).parts())
                .extracting(part -> part.mesh().triangleCount())
                .containsExactly(1);
        assertThat(library.variant(house, nodes(List.of("door", "walls"), null)).parts())
                .isEmpty();
    }

    @Test
    void doorAndFrameHaveTheirOwnMeshesAndVolumes() {
        List<ModelPart> parts =
                library.variant(house, nodes(null, List.of("door"))).parts();
        assertThat(parts).extracting(ModelPart::isDoor).containsExactly(false, true);
        assertThat(parts).extracting(part -> part.mesh().triangleCount()).containsExactly(1, 2);
        assertThat(parts).extracting(part -> part.volumes().aabb().max().y()).containsExactly(5.0, 2.0);
        assertThat(library.variant(house, nodes(List.of("walls"), List.of("door")))
                        .parts())
                .extracting(ModelPart::isDoor)
                .containsExactly(true);
    }

    @Test
    void misspelledNodeIsAWarningThatListsTheRealOnes() {
        assertThat(library.variant(house, nodes(null, List.of("Door"))).warnings())
                .contains(house + ": has no node \"Door\" to be a door; it has \"walls\", \"door\", \"handle\"");
    }

    @Test
    void modelIsReadAgainOnlyAfterAFileThatItUsesOrMissesIsForgotten() throws IOException {
        Model first = library.model(house);
        Path materials = Files.writeString(folder.resolve("house.mtl"), "newmtl a");
        assertThat(library.forget(folder.resolve("other.png"))).isFalse();
        assertThat(library.model(house)).isSameAs(first);
        assertThat(library.forget(materials)).isTrue();
        assertThat(library.model(house).files()).containsExactly(house, materials);
        assertThat(library.model(house).warnings()).isEmpty();
    }

    @Test
    void failureIsRememberedUntilItsFileIsForgotten() throws IOException {
        Path late = folder.resolve("late.obj");
        assertThatThrownBy(() -> library.model(late)).hasMessage(late + ": cannot be read: no such file or folder");
        Files.writeString(late, HOUSE);
        assertThatThrownBy(() -> library.model(late)).hasMessageContaining("no such file");
        assertThat(library.dependencies(late)).containsExactly(late);
        assertThat(library.forget(late)).isTrue();
        assertThat(library.model(late).flatten().triangleCount()).isEqualTo(3);
    }

    @Test
    void otherFormatsAreRefusedWithAdvice() {
        assertThatThrownBy(() -> library.model(folder.resolve("a.fbx")))
                .hasMessageContaining("is not a .gltf, .glb or .obj file");
    }

    @Test
    void placeholderIsAUnitBoxOnTheGroundThatFacesOutward() {
        ModelPart box = ModelLibrary.placeholder().parts().get(0);
        assertThat(box.volumes().aabb().min()).isEqualTo(new Vec3(-0.5, 0, -0.5));
        for (int vertex = 0; vertex < 36; vertex++) {
            assertThat(TestGltf.attribute(box.mesh(), vertex, Mesh.POSITION)
                            .sub(0, 0.5, 0)
                            .dot(TestGltf.attribute(box.mesh(), vertex, Mesh.NORMAL)))
                    .isEqualTo(0.5);
        }
    }

    private static ModelSettings nodes(List<String> omitted, List<String> doors) {
        return new ModelSettings(null, omitted, doors, null, null, null, null, null, null, null);
    }
}
