package dev.brume.editor.tool.scout;

import dev.brume.editor.preview.Preview;
import dev.brume.editor.preview.Scout;
import dev.brume.editor.preview.Scouts;
import dev.brume.editor.preview.Spot;
import dev.brume.editor.preview.Traits;
import dev.brume.editor.preview.Uploaded;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.object.Screen;
import dev.brume.editor.view.ViewOption;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Prop;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.joml.Vector3dc;

/** Draws the fog preview's own things: scouts, their ranges and routes, and what was uploaded. */
public final class ScoutSketch {
    /** More than this are drawn as plain dots, which costs far less. */
    private static final int MOST_PINS = 100;

    private static final int MOST_LABELS = 8;
    private static final int MOST_OUTLINES = 500;
    private static final int MOST_PIECES_A_LEG = 32;
    private static final int DEGREES_A_PIECE = 5;
    private static final double HANDLE_PIXELS = 64;

    private ScoutSketch() {}

    /** Returns whether a tool is one of those that work on scouts. */
    public static boolean isForScouts(Tool tool) {
        return tool instanceof ScoutTool || tool instanceof RouteTool;
    }

    /** Draws the scouts, unless the fog is off and the tool has nothing to do with them. */
    public static void draw(Sketch sketch, Workspace workspace, Tool tool) {
        if (!workspace.shown().contains(ViewOption.FOG) && !isForScouts(tool)) {
            return;
        }
        Scouts scouts = workspace.preview().scouts();
        drawDots(sketch, scouts.inCrowd());
        if (scouts.all().size() > MOST_PINS) {
            drawDots(sketch, scouts.all());
        } else {
            for (Scout scout : scouts.all()) {
                if (!scout.equals(scouts.selected())) {
                    drawPin(sketch, scout, scouts.all().size() <= MOST_LABELS);
                }
            }
        }
        drawPin(sketch, scouts.selected(), true);
    }

    /** Outlines what the last frame sent to the fog's texture, if that is asked for. */
    public static void drawUploads(Sketch sketch, Workspace workspace) {
        if (workspace.shown().contains(ViewOption.UPLOADS)) {
            MapSnapshot map = workspace.preview().level().map();
            double size = map.settings().cellSize();
            List<Uploaded> uploads = workspace.preview().uploads();
            for (Uploaded sent : uploads.subList(0, Math.min(MOST_OUTLINES, uploads.size()))) {
                if (sent.left() < map.cellsWide() && sent.top() < map.cellsHigh()) {
                    sketch.groundRectangle(
                            sent.left() * size,
                            sent.top() * size,
                            Math.min(sent.left() + sent.width(), map.cellsWide()) * size,
                            Math.min(sent.top() + sent.height(), map.cellsHigh()) * size,
                            Sketch.Form.OUTLINE,
                            Sketch.Ink.HOVER);
                }
            }
        }
    }

    /** Draws the routes, and the selected scout's range. */
    static void drawPlans(Sketch sketch, Preview preview) {
        Scout selected = preview.scouts().selected();
        drawRange(sketch, selected, preview.level().fog().cellSize());
        for (Scout scout : preview.scouts().all()) {
            if (!scout.route().isEmpty()) {
                Sketch.Form form = scout.equals(selected) ? Sketch.Form.BOLD : Sketch.Form.LINE;
                sketch.path(draped(sketch, preview, scout.route()), form, inkOf(scout));
            }
        }
    }

    /** Returns where the handle that turns a scout's cone is: always about as far from it on the screen. */
    static Vector3dc handleOf(Workspace workspace, Scout scout) {
        Sketch ground = groundOf(workspace);
        double units = new Screen(workspace.camera()).unitsPerPixel(ground.onGround(scout.x(), scout.z()));
        return along(ground, scout, scout.traits().facing(), HANDLE_PIXELS * units);
    }

    /** Returns an empty sketch, which can say where the ground is. */
    static Sketch groundOf(Workspace workspace) {
        return new Sketch(
                workspace.preview().level().ground(), workspace.map().settings().tileSize());
    }

    static Vector3dc centreOf(Sketch sketch, Preview preview, Spot cell) {
        double size = preview.level().fog().cellSize();
        return sketch.onGround((cell.x() + 0.5) * size, (cell.y() + 0.5) * size);
    }

    static Sketch.Ink inkOf(Scout scout) {
        return Sketch.Ink.ofTeam(scout.traits().team());
    }

    /** Returns a prop's own name, or else its model's. */
    static String nameOf(MapSnapshot map, Prop prop) {
        return prop.details().name().isBlank()
                ? map.models().stream()
                        .filter(model -> model.id().equals(prop.model()))
                        .map(MapModel::name)
                        .findFirst()
                        .orElse("a prop")
                : prop.details().name();
    }

    private static void drawDots(Sketch sketch, List<Scout> scouts) {
        scouts.stream()
                .collect(Collectors.groupingBy(
                        ScoutSketch::inkOf,
                        TreeMap::new,
                        Collectors.mapping(scout -> sketch.onGround(scout.x(), scout.z()), Collectors.toList())))
                .forEach((ink, points) -> sketch.path(points, Sketch.Form.DOTS, ink));
    }

    /** An eye, to tell it from the spawn that it may stand on. */
    private static void drawPin(Sketch sketch, Scout scout, boolean labelled) {
        Vector3dc at = sketch.onGround(scout.x(), scout.z());
        sketch.pin(at, 9, inkOf(scout), labelled ? scout.name() : "");
        sketch.pin(at, 1.5, Sketch.Ink.CURSOR, "");
    }

    private static void drawRange(Sketch sketch, Scout scout, double cellSize) {
        Traits traits = scout.traits();
        List<Vector3dc> points = new ArrayList<>();
        if (traits.hasCone()) {
            points.add(sketch.onGround(scout.x(), scout.z()));
        }
        int pieces = traits.spread() / DEGREES_A_PIECE + 1;
        for (int piece = 0; piece <= pieces; piece++) {
            double degrees = traits.facing() + traits.spread() * ((double) piece / pieces - 0.5);
            points.add(along(sketch, scout, degrees, (traits.radius() + 0.5) * cellSize));
        }
        sketch.path(points, Sketch.Form.OUTLINE, inkOf(scout));
    }

    private static Vector3dc along(Sketch sketch, Scout scout, double degrees, double distance) {
        double angle = Math.toRadians(degrees);
        return sketch.onGround(scout.x() + distance * Math.cos(angle), scout.z() + distance * Math.sin(angle));
    }

    private static List<Vector3dc> draped(Sketch sketch, Preview preview, List<Spot> route) {
        List<Vector3dc> points = new ArrayList<>(List.of(centreOf(sketch, preview, route.get(0))));
        for (Spot corner : route.subList(1, route.size())) {
            Vector3dc from = points.get(points.size() - 1);
            Vector3dc to = centreOf(sketch, preview, corner);
            double cells = from.distance(to) / preview.level().fog().cellSize();
            int pieces = (int) Math.min(MOST_PIECES_A_LEG, cells / 2 + 1);
            for (int piece = 1; piece <= pieces; piece++) {
                double share = (double) piece / pieces;
                points.add(sketch.onGround(
                        from.x() + (to.x() - from.x()) * share, from.z() + (to.z() - from.z()) * share));
            }
        }
        return points;
    }
}
