package dev.brume.pipeline.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.brume.formats.FormatException;
import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Mesh;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjReaderTest {
    private static final String CORNERS = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    private static final String TRIANGLE = CORNERS + "f 1 2 3\n";
    private static final float LINEAR_HALF = 0.21404f;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                CORNERS + "f -3 -2 -1",
                CORNERS + "f 1/ 2// 3 # the only face\nv 9 9 9",
                CORNERS + "f 1 \\\n 2 3\n",
                "\uFEFFv 0 0 0\r\nv 1 0 0\r\n\r\n  v\t0  1e0 +0 1\r\nf 1 2 3 \r\n",
                "# C:\\models\\\rV 0 0 0\rV 1\u00A00 0\rV 0 1 0\rs off\rF 1 2 3"
            })
    void spellingsOfOneTriangleGiveTheSameMesh(String text) throws IOException {
        assertThat(read(text).flatten().vertices())
                .isEqualTo(read(TRIANGLE).flatten().vertices());
    }

    @Test
    void concavePolygonsAreCoveredOnceInAnyPlane() throws IOException {
        Random random = new Random(3);
        for (int trial = 0; trial < 100; trial++) {
            Matrix4x3d turn = new Matrix4x3d().rotateXYZ(trial % 4 * Math.PI / 2, trial % 25 * 0.5, 0);
            int count = 4 + random.nextInt(30);
            StringBuilder text = new StringBuilder();
            StringBuilder face = new StringBuilder("f");
            double[] radii = random.doubles(count, 0.2, 2).toArray();
            double area = 0;
            for (int i = 0; i < count; i++) {
                double angle = 2 * Math.PI * i / count;
                Vector3d at = turn.transformPosition(new Vector3d(Math.cos(angle), Math.sin(angle), 0).mul(radii[i]));
                text.append("v %s %s %s\n".formatted(at.x, at.y, at.z));
                face.append(' ').append(i + 1);
                area += radii[i] * radii[(i + 1) % count] * Math.sin(2 * Math.PI / count) / 2;
            }
            assertCovers(
                    read(text + face.toString()).flatten(),
                    count - 2,
                    area,
                    turn.transformDirection(new Vector3d(0, 0, 1)));
        }
    }

    @Test
    void polygonWithAHoleAndStraightCornersIsCoveredOnce() throws IOException {
        Mesh mesh = read("v 0 0 0\nv 2 0 0\nv 4 0 0\nv 4 4 0\nv 0 4 0\nv 1 1 0\nv 1 3 0\nv 3 3 0\nv 3 1 0\n"
                        + "f 1 2 3 4 5 1 6 7 8 9 6")
                .flatten();
        assertCovers(mesh, 9, 12, new Vector3d(0, 0, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 0.5 0", "255 127.5 0"})
    void vertexColoursAreTurnedFromSrgbToLinear(String colour) throws IOException {
        Mesh mesh = read(TRIANGLE.replace("v 0 0 0", "v 0 0 0 " + colour)).flatten();
        assertThat(TestGltf.attribute(mesh, 0, Mesh.COLOR).distance(1, LINEAR_HALF, 0))
                .isLessThan(1e-4);
        assertThat(TestGltf.attribute(mesh, 1, Mesh.COLOR)).isEqualTo(new Vector3d(1));
    }

    @Test
    void materialColoursAreSrgbUnlessBlenderWroteThem() throws IOException {
        assertThat(material("newmtl old oak\nKd 0.5 0 0\n").red()).isCloseTo(LINEAR_HALF, within(1e-4f));
        assertThat(material("# Blender 4.2 MTL File\nnewmtl old oak\nKd 0.5 0 0\n")
                        .red())
                .isEqualTo(0.5f);
    }

    @ParameterizedTest
    @ValueSource(strings = {"d 0.25", "Tr 0.75", "d 0.25\nTr 0.25"})
    void transparencyMakesABlendedMaterial(String lines) throws IOException {
        Material material = material("newmtl old oak\n" + lines);
        assertThat(material.alpha()).isEqualTo(0.25f);
        assertThat(material.alphaMode()).isEqualTo(Material.AlphaMode.BLEND);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "oak bark.png",
                "-bm 1 -clamp off oak bark.png",
                "\"oak bark.png\"",
                "C:\\art\\oak bark.png",
                ".\\oak bark.png"
            })
    void textureIsFoundAndTakesThePlaceOfTheColour(String name) throws IOException {
        Files.write(folder.resolve("oak bark.png"), TestGltf.PNG);
        Material material = material("newmtl old oak\nKd 0 0 0\nmap_Kd " + name);
        assertThat(material.texture()).isNotNull();
        assertThat(material.red()).isEqualTo(1);
    }

    @Test
    void textureOptionsMoveTheCoordinatesWhoseOriginGoesToTheTop() throws IOException {
        Files.writeString(folder.resolve("a.mtl"), "newmtl m\nmap_Kd -s 2 3 -o 0.5 0 0 a.png");
        Mesh mesh = read("mtllib a.mtl\nusemtl m\n" + CORNERS + "vt 1 0.25\nf 1/1 2/1 3/1")
                .flatten();
        assertThat(TestGltf.attribute(mesh, 0, Mesh.UV)).isEqualTo(new Vector3d(2.5, 0.25, 1));
    }

    @Test
    void missingOrDamagedMaterialsLeaveAPlainModelAndOneWarning() throws IOException {
        Model model = read("mtllib a.mtl\nusemtl m\n" + TRIANGLE);
        assertThat(model.warnings())
                .singleElement()
                .asString()
                .contains("a.obj: material library \"a.mtl\" is missing");
        assertThat(model.flatten().parts().get(0).material().red()).isEqualTo(1);
        Files.writeString(folder.resolve("a.mtl"), "newmtl m\nKd red");
        assertThat(ModelFiles.read(model.file()).warnings())
                .singleElement()
                .asString()
                .contains("a.mtl:2: \"red\" is not a number");
        assertThat(read("usemtl m\n" + TRIANGLE).warnings())
                .singleElement()
                .asString()
                .contains("material \"m\" is in no");
    }

    @Test
    void missingTextureLeavesTheMaterialsOwnColourUnlessThatIsBlack() throws IOException {
        assertThat(material("newmtl old oak\nKd 1 0 0\nmap_Kd gone.png").green())
                .isZero();
        assertThat(material("newmtl old oak\nKd 0 0 0\nmap_Kd gone.png").green())
                .isEqualTo(1);
    }

    @Test
    void linesCountInTheVolumesButAreNotDrawn() throws IOException {
        ModelPart part = TestGltf.whole(read(TRIANGLE + "v 0 7 0\nl 1 4").file());
        assertThat(part.mesh().triangleCount()).isEqualTo(1);
        assertThat(part.volumes().aabb().max().y()).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            f 1 2 4       | a.obj:4: there is no vertex 4; 3 come before this line
            f 1 2 0       | a.obj:4: there is no vertex 0
            f 1 2 3/1     | a.obj:4: there is no texture coordinate 1
            f 1 2         | a.obj:4: a face needs at least 3 corners
            f 1 2 x       | a.obj:4: "x" is not the number of a vertex
            v 0,5 1 1     | a.obj:4: "0,5" is not a number; write decimals with a point
            v nan 1 1     | a.obj:4: "nan" is not a finite number
            v 1 1         | a.obj:4: "v" needs at least 3 values, but has 2
            s off         | a.obj: has nothing to draw
            """)
    void faultIsNamedWithItsLine(String line, String message) {
        assertThatThrownBy(() -> read(CORNERS + line))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(message);
    }

    @Test
    void tooManyTrianglesAreRefusedBeforeAnyIsBuilt() {
        assertThatThrownBy(() -> read(CORNERS + ("f" + " 1 2 3".repeat(334) + "\n").repeat(5001)))
                .hasMessageContaining("a.obj:5004: has more than the limit of 5,000,000 triangles");
    }

    @Test
    void utf16IsNamedAsTheCause() throws IOException {
        Path file = Files.writeString(folder.resolve("a.obj"), TRIANGLE, StandardCharsets.UTF_16);
        assertThatThrownBy(() -> ModelFiles.read(file)).hasMessageContaining("a.obj:1: is not UTF-8 text");
    }

    private static void assertCovers(Mesh mesh, int triangles, double area, Vector3d front) {
        assertThat(mesh.triangleCount()).isEqualTo(triangles);
        double covered = 0;
        for (int triangle = 0; triangle < triangles; triangle++) {
            assertThat(TestGltf.facing(mesh, triangle).dot(front)).isGreaterThan(-1e-6);
            covered += TestGltf.facing(mesh, triangle).length();
        }
        assertThat(covered).isCloseTo(area, within(1e-4));
    }

    private Material material(String library) throws IOException {
        Files.writeString(folder.resolve("my trees.mtl"), library);
        return read("mtllib my trees.mtl\nusemtl old oak\n" + TRIANGLE)
                .flatten()
                .parts()
                .get(0)
                .material();
    }

    private Model read(String text) throws IOException {
        return ModelFiles.read(Files.writeString(folder.resolve("a.obj"), text));
    }
}
