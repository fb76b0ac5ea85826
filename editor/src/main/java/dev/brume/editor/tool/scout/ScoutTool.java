package dev.brume.editor.tool.scout;

import dev.brume.editor.preview.Preview;
import dev.brume.editor.preview.Scout;
import dev.brume.editor.preview.Scouts;
import dev.brume.editor.preview.Spot;
import dev.brume.editor.preview.Traits;
import dev.brume.editor.tool.Gesture;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.tool.object.Screen;
import dev.brume.editor.view.ViewOption;
import dev.brume.editor.workspace.Workspace;
import dev.brume.pipeline.map.Prop;
import dev.brume.runtime.sight.Eye;
import java.util.List;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Drags and turns scouts, opens doors, and says why a cell is dark. None of that is part of the map, so it makes no undo
 * step and has no twin under a symmetry.
 */
public final class ScoutTool implements Tool {
    private static final int TURN_DEGREES = 15;

    private final Workspace workspace;
    private final Option.Amount radius =
            new Option.Amount("Sight radius in cells", Scouts.FIRST_RADIUS, 0, Eye.MAX_RADIUS, 1);
    private final Option.Switch explain = new Option.Switch("Explain dark cells", true);
    private int radiusShown = Scouts.FIRST_RADIUS;

    public ScoutTool(Workspace workspace) {
        this.workspace = workspace;
        workspace.onChange(this::shareRadius);
    }

    @Override
    public String hint() {
        return "Drag or arrow keys: move a scout    Shift+click: add    Ctrl+click: remove    Click a door: open or shut";
    }

    @Override
    public List<Option> options() {
        return List.of(radius, explain);
    }

    @Override
    public @Nullable Gesture press(Pointer pointer) {
        Scouts scouts = scouts();
        Grips grips = new Grips(workspace, pointer);
        Scout touched = grips.scout();
        if (pointer.control()) {
            if (touched != null) {
                scouts.remove(touched);
            }
            return null;
        } else if (pointer.shift()) {
            Scout added = scouts.add(pointer.ground().x(), pointer.ground().z());
            return new Move(added, pointer, true, () -> {}, () -> scouts.remove(added));
        } else if (grips.isOnConeHandle()) {
            return turn(scouts.selected());
        }
        Prop door = touched == null ? grips.door() : null;
        Scout scout = touched == null ? scouts.selected() : touched;
        scouts.select(scout);
        double x = scout.x();
        double z = scout.z();
        return new Move(
                scout,
                pointer,
                touched == null && door == null,
                door == null ? () -> {} : () -> workspace.preview().doors().toggle(door),
                () -> scout.jumpTo(x, z));
    }

    @Override
    public @Nullable Runnable action(Verb verb, @Nullable Pointer pointer) {
        Scout scout = scouts().selected();
        Traits traits = scout.traits();
        return switch (verb) {
            case DELETE -> scouts().all().size() > 1 ? () -> scouts().remove(scout) : null;
            case LARGER -> () -> radius.set(radius.get() + 1);
            case SMALLER -> () -> radius.set(radius.get() - 1);
            case ROTATE_RIGHT, ROTATE_LEFT -> {
                int turn = verb == Verb.ROTATE_RIGHT ? TURN_DEGREES : -TURN_DEGREES;
                yield traits.hasCone() ? () -> scout.setTraits(traits.withFacing(traits.facing() + turn)) : null;
            }
            default -> null;
        };
    }

    @Override
    public void sketch(Sketch sketch, @Nullable Pointer pointer) {
        drawHandles(sketch);
        if (pointer == null) {
            return;
        }
        Preview preview = workspace.preview();
        Grips grips = new Grips(workspace, pointer);
        if (grips.scout() != null || grips.isOnConeHandle()) {
            return;
        }
        Prop door = grips.door();
        if (door != null) {
            String verb = preview.doors().isOpen(door) ? "Shut " : "Open ";
            sketch.pin(pinOf(sketch, door), 5, Sketch.Ink.HOVER, verb + ScoutSketch.nameOf(workspace.map(), door));
        } else if (explain.isOn() && workspace.shown().contains(ViewOption.FOG) && pointer.isOn(workspace.map())) {
            Vector3dc at = pointer.ground();
            new Explanation(preview).draw(sketch, Spot.nearest(preview.level().fog(), at.x(), at.z()));
        }
    }

    private void drawHandles(Sketch sketch) {
        ScoutSketch.drawPlans(sketch, workspace.preview());
        for (Prop door : workspace.preview().doors().opened()) {
            sketch.pin(pinOf(sketch, door), 5, Sketch.Ink.WALKABLE, "");
        }
        Scout scout = scouts().selected();
        if (scout.traits().hasCone()) {
            Vector3dc handle = ScoutSketch.handleOf(workspace, scout);
            sketch.path(List.of(sketch.onGround(scout.x(), scout.z()), handle), Sketch.Form.LINE, Sketch.Ink.SELECTION);
            sketch.pin(handle, 5, Sketch.Ink.SELECTION, "");
        }
    }

    private static Vector3dc pinOf(Sketch sketch, Prop door) {
        return sketch.onGround(door.placement().x(), door.placement().z());
    }

    /** The setting and the selected scout's radius each follow the other. */
    private void shareRadius() {
        Scout scout = scouts().selected();
        if (radius.whole() != radiusShown) {
            scout.setTraits(scout.traits().withRadius(radius.whole()));
        }
        radiusShown = scout.traits().radius();
        radius.set(radiusShown);
    }

    private Gesture turn(Scout scout) {
        Traits before = scout.traits();
        return new Gesture() {
            @Override
            public void update(Pointer at) {
                scout.setTraits(
                        before.looking(at.ground().x() - scout.x(), at.ground().z() - scout.z()));
            }

            @Override
            public void cancel() {
                scout.setTraits(before);
            }
        };
    }

    private Scouts scouts() {
        return workspace.preview().scouts();
    }

    /** Moves a scout. A press on a scout or a door is a click until the pointer has left it. */
    private final class Move implements Gesture {
        private final Scout scout;
        private final Pointer press;
        private final boolean atOnce;
        private final Runnable click;
        private final Runnable takeBack;
        private boolean moving;

        Move(Scout scout, Pointer press, boolean atOnce, Runnable click, Runnable takeBack) {
            this.scout = scout;
            this.press = press;
            this.atOnce = atOnce;
            this.click = click;
            this.takeBack = takeBack;
        }

        @Override
        public void update(Pointer at) {
            if (!moving && (atOnce || Screen.isDrag(press, at))) {
                moving = true;
                scout.jumpTo(press.ground().x(), press.ground().z());
            }
            if (moving) {
                scout.dragTo(at.ground().x(), at.ground().z());
            }
        }

        @Override
        public void end() {
            if (!moving) {
                click.run();
            }
        }

        @Override
        public void cancel() {
            takeBack.run();
        }

        @Override
        public boolean sketch(Sketch sketch) {
            drawHandles(sketch);
            return true;
        }
    }
}
