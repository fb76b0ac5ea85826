package dev.brume.editor.tool.scout;

import dev.brume.editor.preview.Preview;
import dev.brume.editor.preview.Scout;
import dev.brume.editor.preview.Spot;
import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Draws the selected scout's patrol route, which starts where it stands. */
public final class RouteTool implements Tool {
    private final Workspace workspace;

    public RouteTool(Workspace workspace) {
        this.workspace = workspace;
    }

    @Override
    public String hint() {
        return "Click or drag: extend the route    Right click: take back a point    Delete: clear it    F9: play";
    }

    @Override
    public @Nullable Gesture press(Pointer pointer) {
        Scout touched = new Grips(workspace, pointer).scout();
        if (touched != null && !touched.equals(selected())) {
            workspace.preview().scouts().select(touched);
            return null;
        }
        Scout scout = selected();
        List<Spot> before = scout.route();
        List<Spot> corners = new ArrayList<>(before.isEmpty() ? List.of(scout.spot()) : before);
        return new Gesture() {
            @Override
            public void update(Pointer at) {
                Spot next = target(corners, at);
                if (!next.equals(corners.get(corners.size() - 1))) {
                    corners.add(next);
                    scout.setRoute(corners);
                }
            }

            @Override
            public void cancel() {
                scout.setRoute(before);
            }
        };
    }

    @Override
    public void secondaryClick(Pointer pointer) {
        List<Spot> route = selected().route();
        selected().setRoute(route.subList(0, Math.max(0, route.size() - 1)));
    }

    @Override
    public @Nullable Runnable action(Verb verb, @Nullable Pointer pointer) {
        return verb == Verb.DELETE && !selected().route().isEmpty()
                ? () -> selected().setRoute(List.of())
                : null;
    }

    @Override
    public void sketch(Sketch sketch, @Nullable Pointer pointer) {
        Preview preview = workspace.preview();
        ScoutSketch.drawPlans(sketch, preview);
        List<Spot> corners = selected().route().isEmpty()
                ? List.of(selected().spot())
                : selected().route();
        Vector3dc end = ScoutSketch.centreOf(sketch, preview, corners.get(corners.size() - 1));
        sketch.pin(ScoutSketch.centreOf(sketch, preview, corners.get(0)), 4, ScoutSketch.inkOf(selected()), "");
        sketch.pin(end, 4, ScoutSketch.inkOf(selected()), "");
        if (pointer != null) {
            Vector3dc next = ScoutSketch.centreOf(sketch, preview, target(corners, pointer));
            sketch.path(List.of(end, next), Sketch.Form.LINE, Sketch.Ink.CURSOR);
        }
    }

    /** Near the start of a route it is that start, which closes a loop. */
    private Spot target(List<Spot> corners, Pointer pointer) {
        Preview preview = workspace.preview();
        Vector3dc start = ScoutSketch.centreOf(ScoutSketch.groundOf(workspace), preview, corners.get(0));
        return new Grips(workspace, pointer).touches(start)
                ? corners.get(0)
                : Spot.nearest(
                        preview.level().fog(),
                        pointer.ground().x(),
                        pointer.ground().z());
    }

    private Scout selected() {
        return workspace.preview().scouts().selected();
    }
}
