package dev.brume.editor.tool.prop;

import dev.brume.editor.tool.EditGesture;
import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stands the chosen model on the ground. */
public final class PlaceTool implements Tool {
    private final Workspace workspace;
    private final Option.Amount turn = new Option.Amount("Turn", 0, -360, 360, 15);
    private final Option.Amount scale = new Option.Amount("Scale", 1, 0.01, 1000, 0.1);

    public PlaceTool(Workspace workspace) {
        this.workspace = workspace;
    }

    @Override
    public String hint() {
        MapModel model = workspace.choices().model();
        return model == null ? "Add a model in the Props panel first" : "Click: place " + model.name();
    }

    @Override
    public List<Option> options() {
        return List.of(turn, scale);
    }

    @Override
    public @Nullable Gesture press(Pointer pointer) {
        MapModel model = workspace.choices().model();
        if (model == null) {
            return null;
        }
        long id = Ids.nextLong();
        return new EditGesture(workspace.document(), "Place " + model.name()) {
            @Override
            public void update(Pointer at) {
                MapSnapshot before = edit.before();
                edit.show(
                        at.isOn(before)
                                ? before.withProps(before.props()
                                        .edit()
                                        .add(propAt(id, model, at))
                                        .build())
                                : before);
            }

            @Override
            public boolean sketch(Sketch sketch) {
                return true;
            }
        };
    }

    @Override
    public void sketch(Sketch sketch, @Nullable Pointer pointer) {
        MapModel model = workspace.choices().model();
        if (pointer != null && model != null && pointer.isOn(workspace.map())) {
            sketch.ghost(propAt(0, model, pointer));
        }
    }

    private Prop propAt(long id, MapModel model, Pointer pointer) {
        return new Prop(
                id,
                model.id(),
                Placement.onGround(pointer.ground().x(), pointer.ground().z(), turn.get(), scale.get()),
                Prop.Details.NONE);
    }
}
