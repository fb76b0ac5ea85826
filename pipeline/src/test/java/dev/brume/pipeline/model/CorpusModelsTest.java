package dev.brume.pipeline.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.brume.formats.FormatException;
import dev.brume.formats.TestFiles;
import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.volume.Aabb;
import dev.brume.pipeline.fit.LiteralFit;
import dev.brume.pipeline.map.ModelSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusModelsTest {
    private static final ModelLibrary LIBRARY = new ModelLibrary();

    @Test
    void everyModelHasTheExpectedTrianglesAndBoxAndVolumesThatHoldIt() throws IOException {
        int compared = 0;
        for (String[] row : expected()) {
            if (row[8].contains("Draco")) {
                assertThatThrownBy(() -> variant(row[0]))
                        .isInstanceOf(FormatException.class)
                        .hasMessageContainingAll(".gltf: uses Draco compression", "export it without compression");
                continue;
            }
            ModelPart part = variant(row[0]).parts().get(0);
            assertThat(variant(row[0]).warnings()).isEmpty();
            assertThat(part.mesh().triangleCount()).as(row[0]).isEqualTo(Integer.parseInt(row[1]));
            LiteralFit.assertContain(part.volumes(), TestGltf.positions(part.mesh()));
            if (!row[2].isEmpty()) {
                Model model = variant(row[0]).model();
                Aabb box = row[8].contains("animated")
                        ? new PoseSweep(model, model.scene().pieces())
                                .atRest()
                                .fitVolumes()
                                .aabb()
                        : part.volumes().aabb();
                String[] wanted = row[9].isEmpty() ? Arrays.copyOfRange(row, 2, 8) : row[9].split(" ", -1);
                assertThat(new double[] {
                            box.min().x(),
                            box.min().y(),
                            box.min().z(),
                            box.max().x(),
                            box.max().y(),
                            box.max().z()
                        })
                        .as(row[0])
                        .containsExactly(
                                Arrays.stream(wanted)
                                        .mapToDouble(Double::parseDouble)
                                        .toArray(),
                                within(1e-5 * part.volumes().sphere().radius()));
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(60);
    }

    /** With {@code -Dbrume.longSearch=true} it searches far longer, on every still model. */
    @Test
    void turnedBoxesAreWithinTwoPercentOfALongSearch() throws IOException {
        boolean isLong = Boolean.getBoolean("brume.longSearch");
        double worst = 0;
        for (String[] row : expected()) {
            if (row[8].matches(".*(Draco|animated|points).*") || !(isLong || row[0].matches(".*/nature/.*gltf"))) {
                continue;
            }
            ModelPart part = variant(row[0]).parts().get(0);
            List<Vector3d> points =
                    TestGltf.positions(part.mesh()).stream().distinct().toList();
            double least = LiteralFit.smallestBoxVolume(points, isLong ? 50_000 : 1000, isLong ? 50 : 8);
            double ratio = least == 0 ? 1 : LiteralFit.volumeOf(part.volumes().obb()) / least;
            assertThat(ratio).as(row[0]).isLessThan(1.02);
            worst = Math.max(worst, ratio);
        }
        assertThat(worst).isGreaterThan(0.99);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "NegativeScaleTest/glTF-Binary/NegativeScaleTest.glb",
                "OrientationTest/glTF-Binary/OrientationTest.glb",
                "AnimatedMorphCube/glTF-Quantized/AnimatedMorphCube.gltf",
                "SimpleInstancing/glTF-Binary/SimpleInstancing.glb",
                "BoxInterleaved/glTF/BoxInterleaved.gltf",
                "RiggedSimple/glTF-Binary/RiggedSimple.glb",
                "Fox/glTF-Binary/Fox.glb"
            })
    void normalsAreUnitVectorsOnTheSideThatTheWindingFaces(String file) {
        Mesh mesh = mesh("khronos/" + file);
        for (int corner = 0; corner < mesh.indices().length; corner++) {
            Vector3d normal = TestGltf.attribute(mesh, mesh.indices()[corner], Mesh.NORMAL);
            assertThat(normal.length()).isCloseTo(1, within(1e-6));
            assertThat(normal.dot(TestGltf.facing(mesh, corner / 3))).isNotNegative();
        }
    }

    @Test
    void stripsAndFansFaceTheSameWayAsPlainTriangles() {
        Mesh mesh = mesh("khronos/MeshPrimitiveModes/glTF/MeshPrimitiveModes.gltf");
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            assertThat(TestGltf.facing(mesh, triangle).z).isPositive();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "kenney-city/building-garage.glb",
                "khronos/Box With Spaces/glTF/Box With Spaces.gltf",
                "khronos/Unicode❤♻Test/glTF/Unicode❤♻Test.gltf",
                "kaykit-dungeon/obj/wall_window_open.obj"
            })
    void texturesBesideAModelAreFoundWhateverTheirNames(String file) throws IOException {
        Model model = variant("models/" + file).model();
        byte[] image = model.images()
                .get(mesh(file).parts().get(0).material().texture().image());
        assertThat(ImageKind.of(image)).isEqualTo(ImageKind.PNG);
        assertThat(model.files()).anySatisfy(path -> assertThat(path).hasBinaryContent(image));
    }

    @Test
    void objAndGltfOfOneModelShareTheirTextureAndItsCoordinates() {
        Mesh obj = mesh("kaykit-medieval/obj/decoration/nature/tree_single_A.obj");
        Mesh gltf = mesh("kaykit-medieval/gltf/decoration/nature/tree_single_A.gltf");
        assertThat(obj.parts().get(0).material().texture())
                .isEqualTo(gltf.parts().get(0).material().texture());
        for (int vertex = 0; vertex < obj.vertexCount(); vertex++) {
            double nearest = Double.POSITIVE_INFINITY;
            for (int other = 0; other < gltf.vertexCount(); other++) {
                double difference = 0;
                for (int offset : new int[] {Mesh.POSITION, Mesh.NORMAL, Mesh.UV}) {
                    difference +=
                            TestGltf.attribute(obj, vertex, offset).distance(TestGltf.attribute(gltf, other, offset));
                }
                nearest = Math.min(nearest, difference);
            }
            assertThat(nearest).isLessThan(0.01);
        }
    }

    @Test
    void alphaModesAreKeptAndBlendedPartsComeLast() {
        List<Material> materials =
                mesh("khronos/AlphaBlendModeTest/glTF-Binary/AlphaBlendModeTest.glb").parts().stream()
                        .map(Mesh.Part::material)
                        .toList();
        assertThat(materials)
                .filteredOn(material -> material.alphaMode() == Material.AlphaMode.MASK)
                .extracting(Material::alphaCutoff)
                .containsExactlyInAnyOrder(0.25f, 0.5f, 0.75f);
        assertThat(materials.get(materials.size() - 1).alphaMode()).isEqualTo(Material.AlphaMode.BLEND);
    }

    @Test
    void vertexColoursAreKept() {
        Mesh mesh = mesh("khronos/BoxVertexColors/glTF-Binary/BoxVertexColors.glb");
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            assertThat(TestGltf.attribute(mesh, vertex, Mesh.COLOR))
                    .isEqualTo(TestGltf.attribute(mesh, vertex, Mesh.POSITION));
        }
    }

    private static List<String[]> expected() throws IOException {
        return Files.readAllLines(TestFiles.inCorpus("expected/models.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
    }

    private static ModelVariant variant(String path) {
        return LIBRARY.variant(TestFiles.inCorpus(path), ModelSettings.DEFAULTS);
    }

    private static Mesh mesh(String path) {
        return variant("models/" + path).parts().get(0).mesh();
    }
}
