package dev.brume.editor.tool.prop;

import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.tool.object.Mirror;
import dev.brume.editor.tool.object.ObjectLayers;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** Rubs out the props under a round brush, and under its images. */
public final class EraseTool implements Tool {
    private final Workspace workspace;
    private final Option.Amount radius;
    private final Option.Switch onlyChosen = new Option.Switch("Only the chosen models", false);

    EraseTool(Workspace workspace, Option.Amount radius) {
        this.workspace = workspace;
        this.radius = radius;
    }

    @Override
    public String hint() {
        return "Drag: erase props    [ ]: brush size";
    }

    @Override
    public List<Option> options() {
        return List.of(radius, onlyChosen);
    }

    @Override
    public @Nullable Runnable action(Verb verb, @Nullable Pointer pointer) {
        return switch (verb) {
            case LARGER -> () -> radius.set(radius.get() + radius.step());
            case SMALLER -> () -> radius.set(radius.get() - radius.step());
            default -> null;
        };
    }

    @Override
    public Gesture press(Pointer pointer) {
        return stroke(onlyChosen.isOn());
    }

    @Override
    public void sketch(Sketch sketch, @Nullable Pointer pointer) {
        if (pointer != null) {
            BrushStroke.sketchBrush(sketch, workspace, pointer, worldRadius(), Sketch.Ink.ERASE);
        }
    }

    double worldRadius() {
        return radius.get() * workspace.map().settings().tileSize();
    }

    Gesture stroke(boolean chosenOnly) {
        Set<String> chosen =
                workspace.choices().models().stream().map(MapModel::id).collect(Collectors.toSet());
        ObjectLayers layers = new ObjectLayers(workspace.map());
        Set<Long> erased = new HashSet<>();
        return new BrushStroke(workspace, "Erase props", worldRadius()) {
            @Override
            void dab(Vector2dc centre, PropSet.Builder props) {
                for (Mirror mirror : mirrors) {
                    Vector2d at = mirror.point(centre.x(), centre.y());
                    for (Prop prop : edit.map().props().near(at.x, at.y, radius)) {
                        if ((!chosenOnly || chosen.contains(prop.model()))
                                && layers.isOpen(prop.details().layer())
                                && erased.add(prop.id())) {
                            props.remove(prop);
                        }
                    }
                }
            }
        };
    }
}
