package dev.brume.pipeline.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.brume.formats.FormatException;
import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Mesh;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GltfReaderTest {
    private static final String PLAIN =
            "'nodes':[{'mesh':0}],'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}]";

    @TempDir
    Path folder;

    private final TestGltf gltf = new TestGltf();

    GltfReaderTest() {
        gltf.floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0);
    }

    @Test
    void triangleWithNoNormalsGetsItsOwnAndStillFacesForwardWhenMirrored() throws IOException {
        Mesh mesh = read(PLAIN.replace("'mesh':0", "'mesh':0,'scale':[-2,1,1]")).flatten();
        assertThat(TestGltf.facing(mesh, 0).distance(0, 0, 1)).isZero();
        assertThat(TestGltf.attribute(mesh, 0, Mesh.NORMAL).distance(0, 0, 1)).isZero();
    }

    @Test
    void normalsStayPerpendicularUnderUnevenScaleAndBrokenOnesAreReplaced() throws IOException {
        gltf.floats("VEC3", 0.6, 0, 0.8, 0, 0, 0, Double.NaN, 0, 0);
        Mesh mesh = read(PLAIN.replace("'mesh':0", "'mesh':0,'scale':[-3,1,4]")
                        .replace("'POSITION':0", "'POSITION':0,'NORMAL':1"))
                .flatten();
        assertThat(TestGltf.attribute(mesh, 0, Mesh.NORMAL).distance(new Vector3d(-1, 0, 1).normalize()))
                .isLessThan(1e-6);
        assertThat(TestGltf.attribute(mesh, 1, Mesh.NORMAL).distance(0, 0, 1)).isZero();
        assertThat(TestGltf.attribute(mesh, 2, Mesh.NORMAL).distance(0, 0, 1)).isZero();
    }

    @Test
    void normalisedIntegersAreScaledAndOthersAreNot() throws IOException {
        byte[] bytes = {-128, 0, 0, 127, 0, 0, 0, 127, 0};
        gltf.accessor("'componentType':5120,'type':'VEC3','count':3,'normalized':true", bytes);
        gltf.accessor("'componentType':5121,'type':'VEC3','count':3", bytes);
        assertThat(TestGltf.positions(
                        read(PLAIN.replace("'POSITION':0", "'POSITION':1")).flatten()))
                .containsExactly(new Vector3d(-1, 0, 0), new Vector3d(1, 0, 0), new Vector3d(0, 1, 0));
        assertThat(TestGltf.positions(
                        read(PLAIN.replace("'POSITION':0", "'POSITION':2")).flatten()))
                .contains(new Vector3d(128, 0, 0));
    }

    @Test
    void instancesArePlacedWithinTheirNode() throws IOException {
        gltf.floats("VEC3", 0, 0, 1, 0, 0, 5);
        gltf.floats("VEC4", 0, 0, 0, 1, 0, 0, 1, 0);
        Mesh mesh = read(PLAIN.replace(
                        "'mesh':0",
                        "'mesh':0,'scale':[2,2,2],'extensions':{'EXT_mesh_gpu_instancing':"
                                + "{'attributes':{'TRANSLATION':1,'ROTATION':2}}}"))
                .flatten();
        assertThat(TestGltf.positions(mesh)).hasSize(6).contains(new Vector3d(2, 0, 2), new Vector3d(-2, 0, 10));
    }

    @Test
    void textureTransformIsBakedIntoTheCoordinatesThatItNames() throws IOException {
        Files.write(folder.resolve("a.png"), TestGltf.PNG);
        gltf.floats("VEC2", 0, 0, 1, 0, 0, 1);
        Mesh mesh = textured(
                        "a.png",
                        ",'extensions':{'KHR_texture_transform':"
                                + "{'texCoord':1,'offset':[10,20],'scale':[2,3],'rotation':1.5707963268}}",
                        ",'TEXCOORD_1':1")
                .flatten();
        assertThat(Arrays.copyOfRange(mesh.vertices(), Mesh.STRIDE + Mesh.UV, Mesh.STRIDE + Mesh.UV + 2))
                .containsExactly(new float[] {10, 18}, within(1e-5f));
        assertThat(Arrays.copyOfRange(mesh.vertices(), 2 * Mesh.STRIDE + Mesh.UV, 2 * Mesh.STRIDE + Mesh.UV + 2))
                .containsExactly(new float[] {13, 20}, within(1e-5f));
        Material material = mesh.parts().get(0).material();
        assertThat(material.green()).isEqualTo(0.5f);
        assertThat(material.texture())
                .isEqualTo(new Material.Texture(
                        material.texture().image(), Material.Wrap.CLAMP, Material.Wrap.REPEAT, true));
    }

    @ParameterizedTest
    @CsvSource({"a+b c.png,a+b%20c.png", "100%.png,100%.png", "a%20b.png,a%20b.png", "森.png,%E6%A3%AE.png"})
    void textureIsFoundWhetherOrNotItsNameWasEscaped(String name, String uri) throws IOException {
        Files.write(folder.resolve(name), TestGltf.PNG);
        assertThat(textured(uri, "", "").images().values()).containsExactly(TestGltf.PNG);
    }

    @Test
    void missingTextureLeavesAPlainModelAndAWarning() throws IOException {
        Model model = textured("gone.png", "", "");
        assertThat(model.warnings()).singleElement().asString().contains("a.gltf: texture \"gone.png\" is missing");
        assertThat(model.flatten().parts().get(0).material().texture()).isNull();
        assertThat(model.missingFiles()).containsExactly(folder.resolve("gone.png"));
    }

    @Test
    void fileThatIsNotAnImageIsNeitherTakenNorListed() throws IOException {
        Files.writeString(folder.resolve("notes.png"), "BM these are somebody's private notes");
        Model model = textured("notes.png", "", "");
        assertThat(model.warnings()).singleElement().asString().contains("is not a PNG");
        assertThat(model.images()).isEmpty();
        assertThat(model.files()).containsExactly(folder.resolve("a.gltf"));
    }

    @Test
    void onlyRelativePathsAreOpened() throws IOException {
        Path image = Files.write(folder.resolve("a.png"), TestGltf.PNG);
        Path buffer = Files.write(folder.resolve("a.bin"), new byte[36]);
        for (String uri : new String[] {
            image.toUri().toString(),
            image.toUri().getPath(),
            image.toUri().getPath().replace("/", "%2F")
        }) {
            assertThat(textured(uri, "", "").images()).isEmpty();
        }
        assertRefused(withBuffer(buffer.toUri().toString()), "Brume opens only relative paths and data: URIs");
        assertRefused(withBuffer("a.png"), "a buffer's name must end with .bin");
        assertRefused(withBuffer("gone.bin"), "buffers[0].uri names \"gone.bin\", which is missing");
        assertThat(ModelFiles.read(TestGltf.save(folder, withBuffer("a.bin"))).files())
                .contains(buffer);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_texture_basisu", "ACME_magic"})
    void requiredExtensionThatCannotBeReadIsRefusedByName(String name) {
        assertRefused(gltf.text(PLAIN + ",'extensionsRequired':['KHR_materials_unlit','" + name + "']"), name);
    }

    @Test
    void dracoIsNotReadAsZerosEvenIfTheFileForgetsToRequireIt() {
        assertRefused(
                gltf.text(PLAIN.replace("'attributes'", "'extensions':{'KHR_draco_mesh_compression':{}},'attributes'"))
                        .replace("{'bufferView':0,", "{"),
                "uses Draco compression");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'count':3      | 'count':15000003                  | has 5,000,001 triangles, but the limit is 5,000,000
            'count':3      | 'count':3000000                   | accessors[0] needs 36000000 bytes, but bufferViews[0] has only 36
            'count':3      | 'count':-3                        | accessors[0].count must be a whole number
            'count':3      | 'count':2                         | has nothing to draw
            'byteLength':36} | 'byteLength':2000000000}        | ends at byte 2000000000, but its buffer has only 36
            'VEC3'         | 'VEC2'                            | POSITION needs elements of 3 numbers
            'POSITION':0   | 'POSITION':4                      | POSITION is 4, but there are only 1 accessors
            {'mesh':0}     | {'mesh':0,'children':[0]}         | nodes[0] is in or below a cycle
            {'mesh':0}     | {'children':[1]},{'children':[1]} | nodes[1] is a child twice over
            {'mesh':0}     | {'mesh':0,'scale':[1e300,1,1]}    | has a vertex over 1e12 units from its origin
            {'mesh':0}     | {'mesh':0,'scale':[1,1]}          | nodes[0].scale must be a list of 3 numbers
            '2.0'          | '1.0'                             | export it as glTF 2.0
            """)
    void faultIsNamedWithItsPlace(String good, String bad, String message) {
        assertRefused(gltf.text(PLAIN).replace(good, bad), message);
    }

    @Test
    void positionThatIsNotANumberAndIndexPastTheEndAreRefused() {
        gltf.floats("VEC3", 0, 0, 0, 1, Double.NaN, 0, 0, 1, 0);
        gltf.accessor("'componentType':5121,'type':'SCALAR','count':3", new byte[] {0, 1, 3});
        assertRefused(gltf.text(PLAIN.replace("'POSITION':0", "'POSITION':1")), "accessors[1] has NaN in element 1");
        assertRefused(
                gltf.text(PLAIN.replace("'attributes'", "'indices':2,'attributes'")),
                "has index 3, but there are only 3");
    }

    @Test
    void accessorWithNoBytesCannotClaimAllMemory() {
        gltf.accessor("'componentType':5121,'type':'SCALAR','count':3", new byte[] {0, 1, 2});
        assertRefused(
                gltf.text(PLAIN.replace("'attributes'", "'indices':1,'attributes'"))
                        .replace("{'bufferView':0,", "{")
                        .replace("'VEC3','count':3", "'VEC3','count':2000000000"),
                "claims far more data");
    }

    @Test
    void veryDeepHierarchyIsRead() throws IOException {
        StringBuilder chain = new StringBuilder();
        for (int node = 1; node <= 20_000; node++) {
            chain.append("{'translation':[1,0,0],'children':[").append(node).append("]},");
        }
        assertThat(TestGltf.positions(
                        read(PLAIN.replace("{'mesh':0}", chain + "{'mesh':0}")).flatten()))
                .contains(new Vector3d(20_001, 0, 0));
    }

    private String withBuffer(String uri) {
        return gltf.text(PLAIN).replaceFirst("data:[^']*", uri);
    }

    private Model textured(String uri, String mapping, String attributes) throws IOException {
        return read(PLAIN.replace("'POSITION':0}", "'POSITION':0" + attributes + "},'material':0")
                + ",'materials':[{'pbrMetallicRoughness':{'baseColorFactor':[1,0.5,0,1],'baseColorTexture':{'index':0"
                + mapping + "}}}],'textures':[{'source':0,'sampler':0}],'samplers':[{'wrapS':33071,'magFilter':9728}],"
                + "'images':[{'uri':'" + uri + "'}]");
    }

    private Model read(String members) throws IOException {
        return ModelFiles.read(gltf.write(folder, members));
    }

    private void assertRefused(String text, String message) {
        assertThatThrownBy(() -> TestGltf.whole(TestGltf.save(folder, text)))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith(folder.resolve("a.gltf").toString())
                .hasMessageContaining(message);
    }
}
