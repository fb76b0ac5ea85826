package dev.brume.editor.tool.marker;

import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.object.Contour;
import dev.brume.editor.tool.object.Markers;
import dev.brume.editor.tool.object.Screen;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.level.Marker;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3dc;

/** Draws markers of every shape, with their names and their teams' colours. */
public final class MarkerSketch {
    /** With more than this in view, shapes would be a blur and a frame slow, so each is a dot. */
    private static final int MOST_SHAPES = 400;

    private static final int MOST_PIECES_A_SIDE = 32;
    private static final int LONGEST_LABEL = 32;
    private static final double LABEL_WIDTH = 90;
    private static final double LABEL_HEIGHT = 26;

    private final Workspace workspace;
    private final MarkerIndex index;

    public MarkerSketch(Workspace workspace) {
        this.workspace = workspace;
        index = new MarkerIndex(workspace);
    }

    /** Adds the markers that are in view. A name that would cover another is left out. */
    public void addTo(Sketch sketch) {
        Screen screen = new Screen(workspace.camera());
        List<Marker> inView = index.touching(screen.frustum());
        if (inView.size() > MOST_SHAPES) {
            inView.stream()
                    .collect(Collectors.groupingBy(
                            marker -> workspace.selection().contains(marker) ? Sketch.Ink.SELECTION : inkOf(marker),
                            TreeMap::new,
                            Collectors.mapping(marker -> pinOf(sketch, marker), Collectors.toList())))
                    .forEach((ink, points) -> sketch.path(points, Sketch.Form.DOTS, ink));
            return;
        }
        List<Vector2d> labels = new ArrayList<>();
        for (Marker marker : inView) {
            boolean selected = workspace.selection().contains(marker);
            boolean isPoint = marker.shape() == Marker.Shape.POINT;
            if (!isPoint) {
                Sketch.Form form = marker.shape() == Marker.Shape.POLYLINE ? Sketch.Form.LINE : Sketch.Form.FILLED;
                sketch.path(draped(sketch, marker), form, inkOf(marker));
            }
            if (selected) {
                outline(sketch, marker, Sketch.Ink.SELECTION);
            }
            Vector3dc pin = pinOf(sketch, marker);
            Vector2d at = screen.of(pin);
            String label = labelOf(marker);
            boolean labelled = !label.isEmpty()
                    && (selected
                            || labels.stream()
                                    .noneMatch(other -> Math.abs(other.x - at.x) < LABEL_WIDTH
                                            && Math.abs(other.y - at.y) < LABEL_HEIGHT));
            if (labelled) {
                labels.add(at);
            }
            sketch.pin(pin, isPoint ? 7 : 3, inkOf(marker), labelled ? label : "");
        }
    }

    /** Draws a bold line along a marker's edge, or around its pin. */
    public void outline(Sketch sketch, Marker marker, Sketch.Ink ink) {
        List<Vector3dc> points = new ArrayList<>(
                marker.shape() == Marker.Shape.POINT
                        ? new Screen(workspace.camera()).badge(pinOf(sketch, marker), 13, 20)
                        : draped(sketch, marker));
        if (marker.shape() != Marker.Shape.POLYLINE) {
            points.add(points.get(0));
        }
        sketch.path(points, Sketch.Form.BOLD, ink);
    }

    static Sketch.Ink inkOf(Marker marker) {
        int team = Markers.team(marker);
        return team == Markers.NO_TEAM ? Sketch.Ink.MARKER : Sketch.Ink.ofTeam(team);
    }

    private static Vector3dc pinOf(Sketch sketch, Marker marker) {
        Vector2d centre = Markers.centre(marker);
        return sketch.onGround(centre.x, centre.y);
    }

    private static String labelOf(Marker marker) {
        String name = Stream.of(marker.name(), marker.text(), marker.type())
                .flatMap(text -> text.strip().lines())
                .findFirst()
                .orElse("");
        if (name.codePointCount(0, name.length()) > LONGEST_LABEL) {
            name = name.substring(0, name.offsetByCodePoints(0, LONGEST_LABEL)) + "…";
        }
        int team = Markers.team(marker);
        return team == Markers.NO_TEAM ? name : name.isEmpty() ? "Team " + team : name + " · team " + team;
    }

    /** Returns a marker's edge with enough points that it follows the ground. */
    private List<Vector3dc> draped(Sketch sketch, Marker marker) {
        Contour contour = Contour.of(marker);
        List<Vector3dc> points = new ArrayList<>();
        for (int i = 0; i < contour.points().size(); i++) {
            Vector2d from = contour.points().get(i);
            double tiles =
                    from.distance(contour.after(i)) / workspace.map().settings().tileSize();
            int pieces = (int) Math.max(1, Math.min(MOST_PIECES_A_SIDE, Math.ceil(tiles)));
            for (int piece = 0; piece < pieces; piece++) {
                Vector2d at = new Vector2d(from).lerp(contour.after(i), (double) piece / pieces);
                points.add(sketch.onGround(at.x, at.y));
            }
        }
        return points;
    }
}
