package dev.brume.pipeline.bake;

import dev.brume.formats.FormatException;
import dev.brume.formats.level.ModelInfo;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.mesh.MeshFile;
import dev.brume.formats.volume.Volumes;
import dev.brume.pipeline.model.Model;
import dev.brume.pipeline.model.ModelPart;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A level's list of models, and their files among its assets. It only grows, so a model's number stays. */
final class ModelTable {
    private final Assets assets;
    private final Map<ModelInfo, Integer> numbers = new HashMap<>();
    private final List<Volumes> volumes = new ArrayList<>();
    private List<ModelInfo> infos = List.of();

    ModelTable(Assets assets) {
        this.assets = assets;
    }

    /**
     * Adds the files of a part of a model to the assets, and describes it. Safe on any thread.
     *
     * @param model null for a placeholder, which has no source
     * @throws FormatException if a file of the model can no longer be read
     */
    ModelInfo export(String name, @Nullable Model model, ModelPart part, double drawDistance) {
        Mesh mesh = part.mesh();
        if (model == null) {
            String path = assets.add(Asset.ofFile("missing", MeshFile.SUFFIX, MeshFile.write(mesh)));
            return new ModelInfo(name, path, path, mesh.triangleCount(), drawDistance);
        }
        return new ModelInfo(
                part.isDoor() ? name + " (door)" : name,
                assets.add(ModelAssets.meshOf(model, part)),
                assets.add(ModelAssets.sourceOf(model)),
                mesh.triangleCount(),
                drawDistance);
    }

    /** Returns the number of a model, adding it if it is new. */
    int numberOf(ModelInfo info, ModelPart part) {
        return numbers.computeIfAbsent(info, unused -> {
            volumes.add(part.volumes());
            return volumes.size() - 1;
        });
    }

    List<ModelInfo> infos() {
        if (infos.size() != numbers.size()) {
            ModelInfo[] ordered = new ModelInfo[numbers.size()];
            numbers.forEach((info, number) -> ordered[number] = info);
            infos = List.of(ordered);
        }
        return infos;
    }

    Volumes volumes(int model) {
        return volumes.get(model);
    }

    List<Volumes> volumes() {
        return List.copyOf(volumes);
    }
}
