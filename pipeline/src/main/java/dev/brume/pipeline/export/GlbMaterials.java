package dev.brume.pipeline.export;

import dev.brume.formats.json.JsonFields;
import dev.brume.formats.mesh.Material;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/** The materials of a GLB, with their textures, samplers and images, each once. */
final class GlbMaterials {
    private static final int NEAREST = 9728;
    private static final int LINEAR = 9729;
    private static final int LINEAR_MIPMAP_LINEAR = 9987;

    private final Function<String, JsonFields> embedder;
    private final Map<Material, Integer> materials = new LinkedHashMap<>();
    private final Map<Material.Texture, Integer> textures = new LinkedHashMap<>();
    private final Map<String, Integer> imageNumbers = new HashMap<>();
    private final List<JsonFields> images = new ArrayList<>();

    /** Takes what puts the image at a path into the buffer, and describes it. */
    GlbMaterials(Function<String, JsonFields> embedder) {
        this.embedder = embedder;
    }

    int numberOf(Material material) {
        Material.Texture texture = material.texture();
        if (texture != null) {
            textures.putIfAbsent(texture, textures.size());
            if (imageNumbers.putIfAbsent(texture.image(), images.size()) == null) {
                images.add(embedder.apply(texture.image()));
            }
        }
        return materials.computeIfAbsent(material, unused -> materials.size());
    }

    void addTo(JsonFields document) {
        document.list("materials", materials.keySet(), this::material)
                .list(
                        "textures",
                        textures.keySet(),
                        texture -> new JsonFields()
                                .put("sampler", textures.get(texture))
                                .put("source", imageNumbers.get(texture.image())))
                .list("samplers", textures.keySet(), GlbMaterials::sampler)
                .list("images", images, image -> image);
    }

    private JsonFields material(Material material) {
        List<Double> color = DoubleStream.of(material.red(), material.green(), material.blue(), material.alpha())
                .mapToObj(channel -> Math.max(0, Math.min(1, channel)))
                .toList();
        // Left to itself, a glTF material is metal, which is black where there is nothing to reflect.
        JsonFields surface = new JsonFields()
                .put("baseColorFactor", color)
                .put("metallicFactor", 0)
                .section("baseColorTexture", new JsonFields().put("index", textures.get(material.texture())));
        boolean masked = material.alphaMode() == Material.AlphaMode.MASK;
        return new JsonFields()
                .put("pbrMetallicRoughness", surface)
                .put("alphaMode", material.alphaMode().name())
                .number("alphaCutoff", masked ? Math.max(0, material.alphaCutoff()) : 0.5, 0.5)
                .flag("doubleSided", material.doubleSided(), false);
    }

    private static JsonFields sampler(Material.Texture texture) {
        return new JsonFields()
                .put("magFilter", texture.pixelated() ? NEAREST : LINEAR)
                .put("minFilter", LINEAR_MIPMAP_LINEAR)
                .put("wrapS", code(texture.wrapU()))
                .put("wrapT", code(texture.wrapV()));
    }

    private static int code(Material.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> 10497;
            case CLAMP -> 33071;
            case MIRROR -> 33648;
        };
    }
}
