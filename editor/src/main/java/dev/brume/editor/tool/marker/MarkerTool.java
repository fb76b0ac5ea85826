package dev.brume.editor.tool.marker;

import dev.brume.editor.tool.EditGesture;
import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.object.Copies;
import dev.brume.editor.tool.object.Items;
import dev.brume.editor.tool.object.Markers;
import dev.brume.editor.tool.object.Mirror;
import dev.brume.editor.tool.object.ObjectLayers;
import dev.brume.editor.tool.object.Screen;
import dev.brume.editor.tool.object.Snapping;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.Limits;
import dev.brume.formats.level.Marker;
import dev.brume.formats.property.PropertySet;
import dev.brume.pipeline.map.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Places a point with a click and an area with a drag, plain or as a team's spawn. */
public final class MarkerTool implements Tool {
    private final Workspace workspace;
    private final Snapping snapping;
    private final Option.Choice<String> area = new Option.Choice<>("Area", List.of("Rectangle", "Ellipse"));
    private final Option.Switch spawn = new Option.Switch("Spawn", false);
    private final Option.Amount team = new Option.Amount("Team", 0, 0, Limits.MAX_TEAMS - 1, 1);

    public MarkerTool(Workspace workspace, Snapping snapping) {
        this.workspace = workspace;
        this.snapping = snapping;
    }

    @Override
    public String hint() {
        return spawn.isOn()
                ? "Click: place a spawn for team " + team.whole() + "    Drag: a spawn area    Ctrl: no snap"
                : "Click: place a point    Drag: an area    Ctrl: no snap";
    }

    @Override
    public List<Option> options() {
        return spawn.isOn() ? List.of(area, snapping.grid(), spawn, team) : List.of(area, snapping.grid(), spawn);
    }

    @Override
    public @Nullable Gesture press(Pointer press) {
        if (!press.isOn(workspace.map())) {
            return null;
        }
        return new EditGesture(workspace.document(), spawn.isOn() ? "Place spawn" : "Place marker") {
            private final Set<String> taken =
                    edit.before().markers().stream().map(Marker::name).collect(Collectors.toSet());
            private List<Marker> placed = List.of();

            @Override
            public void update(Pointer at) {
                placed = named(markersFor(press, at), taken);
                edit.show(new Items(List.of(), placed).addedTo(edit.before()));
            }

            @Override
            public void end() {
                super.end();
                // A change from elsewhere, such as a reload, cancels the edit under the drag.
                if (workspace.map().markers().contains(placed.get(0))) {
                    workspace.selection().set(List.of(), placed.subList(0, 1));
                }
            }

            @Override
            public boolean sketch(Sketch sketch) {
                return true;
            }
        };
    }

    @Override
    public void sketch(Sketch sketch, @Nullable Pointer pointer) {
        if (pointer != null && pointer.isOn(workspace.map())) {
            for (Marker marker : markersFor(pointer, pointer)) {
                sketch.pin(sketch.onGround(marker.x(), marker.z()), 4, MarkerSketch.inkOf(marker), "");
            }
        }
    }

    private List<Marker> markersFor(Pointer press, Pointer now) {
        Copies copies = new Copies(workspace);
        Vector2d from = snapping.point(press);
        Vector2d to = snapping.point(now).max(new Vector2d()).min(Mirror.sizeOf(workspace.map()));
        Vector2d size = new Vector2d(to).sub(from).absolute();
        Marker marker = Marker.point(Ids.next(), "", from.x, from.y, PropertySet.EMPTY);
        if (Screen.isDrag(press, now) && size.x > 0 && size.y > 0) {
            Marker.Shape shape = area.index() == 0 ? Marker.Shape.RECTANGLE : Marker.Shape.ELLIPSE;
            marker = Markers.reshaped(Markers.withShape(marker, shape), from.min(to), 0, size.x, size.y, List.of());
        }
        marker = Markers.centredOn(marker, copies.settled(Markers.centre(marker)));
        return copies.withCopies(Items.of(spawn.isOn() ? Markers.withTeam(marker, team.whole()) : marker))
                .markers();
    }

    /** Games look markers up by name, so each gets one of its own. */
    private List<Marker> named(List<Marker> markers, Set<String> taken) {
        List<Marker> named = new ArrayList<>();
        int number = 0;
        for (Marker marker : markers) {
            String kind = spawn.isOn() ? "Spawn " : marker.shape() == Marker.Shape.POINT ? "Point " : "Area ";
            do {
                number++;
            } while (taken.contains(kind + number));
            named.add(Markers.relabelled(
                    marker, marker.id(), kind + number, ObjectLayers.forNew(workspace), marker.properties()));
        }
        return named;
    }
}
