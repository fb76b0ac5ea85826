package dev.brume.editor.tool.arrange;

import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.tool.marker.MarkerTool;
import dev.brume.editor.tool.object.Mirror;
import dev.brume.editor.tool.object.Snapping;
import dev.brume.editor.tool.prop.PlaceTool;
import dev.brume.editor.tool.prop.ScatterTool;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;

/** Makes random edits with every tool for props and markers, as a hand would. */
public final class RandomObjectEdits {
    private final Desk desk;
    private final Random random;
    private final SelectTool select;
    private final List<Tool> adding;

    /** Works at a desk, whose map may have any size. */
    public RandomObjectEdits(Desk desk, Random random) {
        this.desk = desk;
        this.random = random;
        Snapping snapping = new Snapping(desk.workspace);
        ScatterTool scatter = new ScatterTool(desk.workspace, random);
        select = new SelectTool(desk.workspace, snapping, 1);
        adding = List.of(
                new PlaceTool(desk.workspace, snapping),
                scatter,
                scatter.eraser(),
                new MarkerTool(desk.workspace, snapping));
    }

    /** Uses one of the tools once. It may change nothing. */
    public void edit() {
        desk.shift = false;
        desk.control = random.nextInt(5) == 0;
        if (random.nextBoolean()) {
            add(oneOf(adding));
        } else {
            arrange();
        }
        desk.control = false;
    }

    private void add(Tool tool) {
        if (!desk.map().models().isEmpty()) {
            desk.workspace
                    .choices()
                    .chooseModels(List.of(
                            oneOf(desk.map().models()).id(),
                            oneOf(desk.map().models()).id()));
        }
        shuffleChoices(tool);
        desk.driver.select(tool);
        desk.driver.perform(oneOf(List.of(Verb.values())));
        Vector2d from = anywhere();
        Vector2d to = random.nextBoolean() ? from : near(from);
        desk.drag(tool, from.x, from.y, to.x, to.y);
    }

    private void arrange() {
        shuffleChoices(select);
        Vector2d from = anywhere();
        Vector2d to = near(from);
        desk.workspace.selection().clear();
        desk.drag(select, from.x, from.y, to.x, to.y);
        if (random.nextBoolean()) {
            desk.driver.perform(oneOf(Stream.of(Verb.values())
                    .filter(verb -> verb != Verb.SELECT_ALL)
                    .toList()));
            return;
        }
        desk.driver.move(null);
        List<Sketch.Path> handles = desk.driver.sketch().paths();
        if (!handles.isEmpty()) {
            Vector3d grip =
                    desk.workspace.camera().toScreen(oneOf(oneOf(handles).points()));
            desk.driver.press(desk.workspace.pointerAt(grip.x, grip.y, false, false, false));
            desk.driver.move(desk.workspace.pointerAt(
                    grip.x + random.nextDouble(-60, 60),
                    grip.y + random.nextDouble(-60, 60),
                    false,
                    desk.control,
                    false));
            desk.driver.release();
        }
    }

    private void shuffleChoices(Tool tool) {
        for (Option option : tool.options()) {
            if (option instanceof Option.Switch toggle) {
                toggle.set(random.nextBoolean());
            } else if (option instanceof Option.Choice<?> choice) {
                choice.select(random.nextInt(choice.values().size()));
            }
        }
    }

    private Vector2d anywhere() {
        return Mirror.sizeOf(desk.map()).mul(random.nextDouble(-0.05, 1.05), random.nextDouble(-0.05, 1.05));
    }

    private Vector2d near(Vector2dc point) {
        return new Vector2d(random.nextDouble(-12, 12), random.nextDouble(-12, 12))
                .mul(desk.map().settings().tileSize())
                .add(point);
    }

    private <T> T oneOf(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }
}
