package dev.brume.pipeline.model;

import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Material.AlphaMode;
import dev.brume.formats.mesh.Material.Texture;
import dev.brume.formats.mesh.Material.Wrap;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the base colour, texture and alpha mode of glTF materials. */
final class GltfMaterials {
    private static final int NEAREST = 9728;
    private static final int CLAMP_TO_EDGE = 33071;
    private static final int MIRRORED_REPEAT = 33648;

    private final GltfFile file;
    private final GltfValue root;
    private final ModelFolder folder;
    private final Map<Integer, Optional<String>> imageNames = new HashMap<>();

    /** A material, the attribute that holds its texture coordinates, and the KHR_texture_transform for them. */
    record Look(Material material, String uvAttribute, GltfValue uvTransform) {
        /** Scales, turns and moves texture coordinates in place. */
        void transform(float[] uvs) {
            if (!uvTransform.exists()) {
                return;
            }
            double[] offset = uvTransform.get("offset").numbersOr(0, 0);
            double[] scale = uvTransform.get("scale").numbersOr(1, 1);
            double sine = StrictMath.sin(uvTransform.get("rotation").number(0));
            double cosine = StrictMath.cos(uvTransform.get("rotation").number(0));
            for (int at = 0; at < uvs.length; at += 2) {
                double u = uvs[at] * scale[0];
                double v = uvs[at + 1] * scale[1];
                uvs[at] = (float) (offset[0] + cosine * u + sine * v);
                uvs[at + 1] = (float) (offset[1] - sine * u + cosine * v);
            }
        }
    }

    GltfMaterials(GltfFile file) {
        this.file = file;
        root = file.root();
        folder = root.folder();
    }

    /** Returns the look that a primitive's {@code material}, which may be absent, refers to. */
    Look look(GltfValue reference) throws IOException {
        GltfValue material = reference.exists() ? reference.in(root.get("materials")) : reference;
        GltfValue metallic = material.get("pbrMetallicRoughness");
        GltfValue glossy = material.extension("KHR_materials_pbrSpecularGlossiness");
        double[] color =
                (glossy.exists() ? glossy.get("diffuseFactor") : metallic.get("baseColorFactor")).numbersOr(1, 1, 1, 1);
        GltfValue mapping = glossy.exists() ? glossy.get("diffuseTexture") : metallic.get("baseColorTexture");
        GltfValue transform = mapping.extension("KHR_texture_transform");
        int uvSet = transform.get("texCoord").count(mapping.get("texCoord").count(0));
        return new Look(
                new Material(
                        share(color[0]),
                        share(color[1]),
                        share(color[2]),
                        share(color[3]),
                        mapping.exists() ? texture(mapping.get("index").in(root.get("textures"))) : null,
                        material.get("alphaMode").oneOf(AlphaMode.OPAQUE),
                        share(material.get("alphaCutoff").number(0.5)),
                        material.get("doubleSided").isTrue()),
                "TEXCOORD_" + uvSet,
                transform);
    }

    /** Records normal maps and the like as the model's files, so that a copy of it is whole. */
    void useOtherImages() {
        for (GltfValue image : root.get("images").items()) {
            String uri = image.get("uri").text("");
            Path found = uri.isEmpty() || !ModelFolder.isRelative(uri) ? null : file.find(uri);
            if (found != null) {
                folder.useIfImage(found);
            }
        }
    }

    /** Returns a number held to 0..1. */
    static float share(double value) {
        return (float) Math.max(0, Math.min(1, value));
    }

    private @Nullable Texture texture(GltfValue texture) throws IOException {
        if (!texture.get("source").exists()) {
            folder.warn(texture.path() + " has no PNG or JPEG image; the model is drawn without it");
            return null;
        }
        int index = texture.get("source").indexIn(root.get("images"));
        Optional<String> image = imageNames.get(index);
        if (image == null) {
            image = Optional.ofNullable(load(root.get("images").item(index)));
            imageNames.put(index, image);
        }
        GltfValue reference = texture.get("sampler");
        GltfValue sampler = reference.exists() ? reference.in(root.get("samplers")) : reference;
        boolean pixelated = sampler.get("magFilter").count(0) == NEAREST;
        return image.isEmpty()
                ? null
                : new Texture(image.get(), wrap(sampler.get("wrapS")), wrap(sampler.get("wrapT")), pixelated);
    }

    private @Nullable String load(GltfValue image) throws IOException {
        if (image.get("bufferView").exists()) {
            ByteBuffer view = file.bytesOf(image.get("bufferView").in(root.get("bufferViews")));
            byte[] bytes = new byte[view.limit()];
            view.get(bytes);
            return folder.texture(image.path(), bytes);
        }
        byte[] embedded = GltfFile.embedded(image.get("uri"));
        String uri = image.get("uri").text("");
        return embedded != null ? folder.texture(image.path(), embedded) : folder.texture(uri, file.find(uri));
    }

    private static Wrap wrap(GltfValue mode) {
        return switch (mode.count(0)) {
            case CLAMP_TO_EDGE -> Wrap.CLAMP;
            case MIRRORED_REPEAT -> Wrap.MIRROR;
            default -> Wrap.REPEAT;
        };
    }
}
