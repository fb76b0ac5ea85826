package dev.brume.pipeline.model;

import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.volume.Volumes;
import dev.brume.pipeline.fit.Hull;
import dev.brume.pipeline.footprint.Footprinter;
import dev.brume.pipeline.footprint.Outlines;
import dev.brume.pipeline.map.ModelSettings;

/** What is drawn, culled and switched as one: a whole model, or its frame or its door. Safe on several threads. */
public final class ModelPart {
    private final boolean door;
    private final Mesh mesh;
    private final Hull hull;
    private final Hull wholeModel;
    private final Volumes volumes;
    private final Outlines outlines;

    ModelPart(boolean door, Mesh mesh, Hull hull, Hull wholeModel) {
        this.door = door;
        this.mesh = mesh;
        this.hull = hull;
        this.wholeModel = wholeModel;
        volumes = hull.fitVolumes();
        outlines = new Outlines(mesh);
    }

    /** Returns whether this is the model's door nodes, which a game can always switch off. */
    public boolean isDoor() {
        return door;
    }

    /** Returns the part at rest. The names of its textures are keys of {@link Model#images}. */
    public Mesh mesh() {
        return mesh;
    }

    /** Returns volumes that contain the part at rest and at every moment of its clips. */
    public Volumes volumes() {
        return volumes;
    }

    /** Writes the box of a prop that shows this part, as {@link Hull#worldBox} does. */
    public void worldBox(float[] transforms, int offset, float[] boxes, int boxOffset) {
        hull.worldBox(transforms, offset, boxes, boxOffset);
    }

    /** Returns what gives this part's footprints on a map of so many fog cells, with a prop's merged settings. */
    public Footprinter footprinter(ModelSettings settings, LevelSettings level, int cellsWide, int cellsHigh) {
        return new Footprinter(outlines, wholeModel, settings, level, cellsWide, cellsHigh);
    }
}
