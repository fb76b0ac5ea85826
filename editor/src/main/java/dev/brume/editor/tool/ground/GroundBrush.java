package dev.brume.editor.tool.ground;

import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Reflection;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import java.util.List;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Raises, lowers, smooths and levels the ground. A stroke is dabs at even distances along the mouse's path, so neither
 * its speed nor how often it reports changes the result.
 */
public final class GroundBrush implements Tool {
    private static final double DABS_A_RADIUS = 4;
    /** How far one dab of full strength raises the ground. */
    private static final double TIERS_A_DAB = 0.25;
    /** Smoothing averages over this share of the radius, so that a large brush evens out large bumps. */
    private static final double SMOOTHING_SHARE = 0.2;
    /** Dabs lie on a grid this fine, which hides the rounding errors of a path. */
    private static final double PLACES_A_TILE = 64;

    private final Workspace workspace;
    private final Option.Choice<Mode> mode = new Option.Choice<>("Mode", List.of(Mode.values()));
    private final Option.Amount radius = new Option.Amount("Radius", 4, 1, 64, 1);
    private final Option.Amount strength = new Option.Amount("Strength %", 50, 1, 100, 5);
    private final Option.Amount softEdge = new Option.Amount("Soft edge %", 80, 0, 100, 10);
    private final Option.Amount tier = new Option.Amount("Tier", 1, LevelSettings.MIN_TIER, LevelSettings.MAX_TIER, 1);
    /** A plateau has its own, because it mostly wants a cliff. */
    private final Option.Amount plateauEdge = new Option.Amount("Soft edge %", 0, 0, 100, 10);

    private final Option.Switch square = new Option.Switch("Square", false);
    private final List<Option> freeOptions = List.of(mode, radius, strength, softEdge, square);
    private final List<Option> plateauOptions = List.of(mode, radius, tier, plateauEdge, square);

    /** What a stroke does. */
    public enum Mode {
        RAISE("Raise", "raise    Ctrl+drag: lower"),
        LOWER("Lower", "lower    Ctrl+drag: raise"),
        SMOOTH("Smooth", "smooth"),
        FLATTEN("Flatten", "flatten to the height where you press"),
        PLATEAU("Plateau", "level to the tier    Right click: pick up a tier");

        private final String title;
        private final String hint;

        Mode(String title, String hint) {
            this.title = title;
            this.hint = hint;
        }

        @Override
        public String toString() {
            return title;
        }
    }

    public GroundBrush(Workspace workspace) {
        this.workspace = workspace;
    }

    public void setMode(Mode next) {
        mode.select(mode.values().indexOf(next));
    }

    @Override
    public String hint() {
        if (!canShape()) {
            return GroundGesture.FLAT_MAP_HINT;
        }
        return "Drag: " + mode.get().hint + (mode.get() == Mode.SMOOTH ? "" : "    Shift+drag: smooth")
                + "    [ ]: radius";
    }

    @Override
    public List<Option> options() {
        return mode.get() == Mode.PLATEAU ? plateauOptions : freeOptions;
    }

    @Override
    public @Nullable Gesture press(Pointer pointer) {
        return canShape() ? new Stroke(modeAt(pointer), pointer) : null;
    }

    @Override
    public void secondaryClick(Pointer pointer) {
        if (mode.get() == Mode.PLATEAU) {
            tier.set(workspace.map().settings().tierOf(pointer.ground().y()));
        }
    }

    @Override
    public @Nullable Runnable action(Verb verb, @Nullable Pointer pointer) {
        return SizeKeys.action(verb, radius);
    }

    @Override
    public void sketch(Sketch sketch, @Nullable Pointer pointer) {
        if (pointer != null && canShape()) {
            double tileSize = workspace.map().settings().tileSize();
            outline(
                    sketch,
                    modeAt(pointer),
                    new Vector2d(pointer.ground().x(), pointer.ground().z()).div(tileSize));
        }
    }

    private boolean canShape() {
        return workspace.map().layout().isSquareGrid();
    }

    private Mode modeAt(Pointer pointer) {
        if (pointer.shift()) {
            return Mode.SMOOTH;
        }
        return switch (mode.get()) {
            case RAISE -> pointer.control() ? Mode.LOWER : Mode.RAISE;
            case LOWER -> pointer.control() ? Mode.RAISE : Mode.LOWER;
            default -> mode.get();
        };
    }

    private Dab dabAt(Mode action, Vector2d at) {
        return new Dab(
                Math.rint(at.x * PLACES_A_TILE) / PLACES_A_TILE,
                Math.rint(at.y * PLACES_A_TILE) / PLACES_A_TILE,
                radius.get(),
                square.isOn(),
                (action == Mode.PLATEAU ? plateauEdge : softEdge).get() / 100,
                action == Mode.PLATEAU ? 1 : strength.get() / 100);
    }

    /** Draws the brush's rim and the part that has full strength, at each of its copies. */
    private void outline(Sketch sketch, Mode action, Vector2d at) {
        TileLayout layout = workspace.map().layout();
        double size = workspace.map().settings().tileSize();
        Dab dab = dabAt(action, at);
        Sketch.Ink ink = action == Mode.LOWER ? Sketch.Ink.ERASE : Sketch.Ink.CURSOR;
        for (Reflection copy : workspace.symmetry().copies(layout)) {
            Vector2d centre =
                    new Vector2d(copy.x(at.x, at.y, layout.width()), copy.y(at.x, at.y, layout.height())).mul(size);
            ring(sketch, centre, dab.radius() * size, ink);
            ring(sketch, centre, dab.radius() * (1 - dab.softness()) * size, ink);
        }
        if (action == Mode.PLATEAU) {
            sketch.pin(sketch.onGround(at.x * size, at.y * size), 2, ink, "Tier " + tier.whole());
        }
    }

    private void ring(Sketch sketch, Vector2d centre, double reach, Sketch.Ink ink) {
        if (square.isOn()) {
            sketch.groundRectangle(
                    centre.x - reach, centre.y - reach, centre.x + reach, centre.y + reach, Sketch.Form.OUTLINE, ink);
        } else {
            sketch.groundCircle(centre.x, centre.y, reach, Sketch.Form.OUTLINE, ink);
        }
    }

    private final class Stroke extends GroundGesture {
        private final Mode action;
        private final Clay clay = freshClay();
        private final Goal.Source goal;
        private Vector2d last;
        /** How much further the mouse must go before the next dab. */
        private double untilDab;

        Stroke(Mode action, Pointer pointer) {
            super(workspace, action == Mode.PLATEAU ? "Make plateau" : action + " ground");
            this.action = action;
            last = aim(pointer);
            double tierSteps = edit.before().settings().tierHeight() * Terrain.STEPS_PER_UNIT;
            goal = switch (action) {
                case RAISE -> Goal.higherBy(TIERS_A_DAB * tierSteps);
                case LOWER -> Goal.higherBy(-TIERS_A_DAB * tierSteps);
                case SMOOTH -> Goal.mean((int) Math.ceil(radius.get() * SMOOTHING_SHARE));
                case FLATTEN -> Goal.level(heightAt(last));
                case PLATEAU -> Goal.level(tier.whole() * tierSteps);
            };
        }

        @Override
        public void update(Pointer pointer) {
            Vector2d now = aim(pointer);
            double length = now.distance(last);
            boolean dabbed = untilDab <= length;
            while (untilDab <= length) {
                clay.press(dabAt(action, new Vector2d(last).lerp(now, length == 0 ? 0 : untilDab / length)), goal);
                untilDab += radius.get() / DABS_A_RADIUS;
            }
            untilDab -= length;
            last = now;
            if (dabbed) {
                edit.show(clay.map());
            }
        }

        @Override
        public boolean sketch(Sketch sketch) {
            outline(sketch, action, last);
            return true;
        }
    }
}
