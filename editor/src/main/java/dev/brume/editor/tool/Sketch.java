package dev.brume.editor.tool;

import dev.brume.formats.tile.Sprite;
import dev.brume.pipeline.map.Prop;
import dev.brume.runtime.terrain.Ground;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Cursors, handles and ghosts in world space, which the viewport draws over the scene and never culls. */
public final class Sketch {
    private static final int CIRCLE_POINTS = 64;
    private static final int MAX_POINTS_A_SIDE = 48;

    private final Ground ground;
    private final double tileSize;
    private final List<Path> paths = new ArrayList<>();
    private final List<Pin> pins = new ArrayList<>();
    private final List<Picture> pictures = new ArrayList<>();
    private final List<Prop> ghosts = new ArrayList<>();

    /** What a mark means; the theme picks its colour. */
    public enum Ink {
        CURSOR,
        ERASE,
        SELECTION,
        MARKER,
        HOVER,
        GUIDE,
        BLOCKS_SIGHT,
        BLOCKS_WALKING,
        WALKABLE,
        TEAM_0,
        TEAM_1,
        TEAM_2,
        TEAM_3,
        TEAM_4,
        TEAM_5,
        TEAM_6,
        TEAM_7,
        AXIS_X,
        AXIS_Y,
        AXIS_Z;

        private static final List<Ink> TEAMS = List.of(TEAM_0, TEAM_1, TEAM_2, TEAM_3, TEAM_4, TEAM_5, TEAM_6, TEAM_7);

        /** Returns a team's ink; after the eighth they repeat. */
        public static Ink ofTeam(int team) {
            return TEAMS.get(team % TEAMS.size());
        }
    }

    /** Whether a path is closed and filled. */
    public enum Form {
        LINE,
        /** A thick open line, for a handle. */
        BOLD,
        /** An opaque shape, for a handle. */
        SOLID,
        /** A see-through shape with no outline. */
        WASH,
        /** A small square at each point, cheap enough for thousands. */
        DOTS,
        OUTLINE,
        FILLED
    }

    /** Straight lines through some points. */
    public record Path(List<Vector3dc> points, Form form, Ink ink) {}

    /** A dot of a fixed size on the screen, with a label that may be empty. */
    public record Pin(Vector3dc at, double radiusPixels, Ink ink, String label) {}

    /** A part of an image, see-through, with its four corners clockwise from its top left. */
    public record Picture(BufferedImage image, Sprite part, List<Vector3dc> corners) {}

    /** Starts an empty sketch over some ground. */
    public Sketch(Ground ground, double tileSize) {
        this.ground = ground;
        this.tileSize = tileSize;
    }

    /** Draws straight lines through points. */
    public void path(List<Vector3dc> points, Form form, Ink ink) {
        paths.add(new Path(List.copyOf(points), form, ink));
    }

    /** Draws a rectangle whose sides follow the ground. */
    public void groundRectangle(double left, double top, double right, double bottom, Form form, Ink ink) {
        double[] x = {left, right, right, left, left};
        double[] z = {top, top, bottom, bottom, top};
        List<Vector3dc> points = new ArrayList<>();
        for (int side = 0; side < 4; side++) {
            double length = Math.abs(x[side + 1] - x[side]) + Math.abs(z[side + 1] - z[side]);
            int pieces = (int) Math.max(1, Math.min(MAX_POINTS_A_SIDE, Math.ceil(length / tileSize)));
            for (int piece = 0; piece < pieces; piece++) {
                double share = (double) piece / pieces;
                points.add(
                        onGround(x[side] + (x[side + 1] - x[side]) * share, z[side] + (z[side + 1] - z[side]) * share));
            }
        }
        path(points, form, ink);
    }

    /** Draws a circle that follows the ground. */
    public void groundCircle(double x, double z, double radius, Form form, Ink ink) {
        List<Vector3dc> points = new ArrayList<>();
        for (int i = 0; i < CIRCLE_POINTS; i++) {
            double angle = 2 * Math.PI * i / CIRCLE_POINTS;
            points.add(onGround(x + radius * Math.cos(angle), z + radius * Math.sin(angle)));
        }
        path(points, form, ink);
    }

    /** Draws a dot with a label. */
    public void pin(Vector3dc at, double radiusPixels, Ink ink, String label) {
        pins.add(new Pin(at, radiusPixels, ink, label));
    }

    /** Shows a part of an image, under the lines. */
    public void picture(BufferedImage image, Sprite part, List<Vector3dc> corners) {
        pictures.add(new Picture(image, part, List.copyOf(corners)));
    }

    /** Shows a prop that is not in the map, see-through. */
    public void ghost(Prop prop) {
        ghosts.add(prop);
    }

    /** Returns the point of the ground at a position. */
    public Vector3dc onGround(double x, double z) {
        return new Vector3d(x, ground.heightAt(x, z), z);
    }

    public List<Path> paths() {
        return paths;
    }

    public List<Picture> pictures() {
        return pictures;
    }

    public List<Pin> pins() {
        return pins;
    }

    public List<Prop> ghosts() {
        return ghosts;
    }
}
