package dev.brume.editor.preview;

import dev.brume.editor.document.Document;
import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.Symmetry;
import dev.brume.editor.tool.arrange.RandomObjectEdits;
import dev.brume.editor.tool.ground.RandomGroundEdits;
import dev.brume.editor.tool.paint.BrushTool;
import dev.brume.editor.tool.paint.Figure;
import dev.brume.editor.tool.paint.FigureTool;
import dev.brume.editor.tool.paint.RandomPainting;
import dev.brume.formats.grid.FogLayers;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.runtime.sight.Eye;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A designer's random work: every tool under every symmetry, with undo, redo, scouts, doors and areas mixed in. */
final class RandomWork {
    static final String AREA = FogLayers.AREA_PREFIX + "camp";

    private final Desk desk;
    private final Random random;
    private final List<Runnable> kinds;

    RandomWork(Desk desk, Random random) {
        this.desk = desk;
        this.random = random;
        Runnable paint = new RandomPainting(desk, random)::edit;
        Runnable objects = new RandomObjectEdits(desk, random)::edit;
        Runnable ground = () -> RandomGroundEdits.any(desk, random);
        kinds = List.of(
                paint,
                paint,
                objects,
                objects,
                objects,
                ground,
                ground,
                this::paintFog,
                this::addGate,
                this::travel,
                this::play);
    }

    void step() {
        desk.workspace.setSymmetry(any(List.of(Symmetry.values())));
        any(kinds).run();
    }

    private void paintFog() {
        desk.workspace
                .choices()
                .chooseFogLayer(any(List.of(FogLayers.REVEALED, FogLayers.SHROUDED, FogLayers.SOLID, AREA)));
        desk.workspace.choices().chooseFogPaint(random.nextInt(3) == 0 ? Paint.CLEAR : Paint.SET);
        desk.drag(
                random.nextBoolean() ? BrushTool.stamp(desk.workspace) : new FigureTool(desk.workspace, Figure.ELLIPSE),
                anywhere(),
                anywhere(),
                anywhere(),
                anywhere());
    }

    private void addGate() {
        Prop gate = new Prop(
                random.nextLong(),
                Gates.model(desk.map()),
                Placement.onGround(anywhere(), anywhere(), random.nextInt(360), 1),
                Prop.Details.NONE);
        desk.workspace
                .document()
                .apply(
                        "Add gate",
                        map -> map.withProps(map.props().edit().add(gate).build()));
        if (random.nextBoolean()) {
            desk.workspace.preview().doors().toggle(gate);
        }
    }

    private void travel() {
        Document document = desk.workspace.document();
        for (int steps = random.nextInt(4); steps >= 0; steps--) {
            document.undo();
        }
        for (int steps = random.nextInt(4); steps > 0; steps--) {
            document.redo();
        }
    }

    private void play() {
        Preview preview = desk.workspace.preview();
        Scout scout = preview.scouts().add(anywhere(), anywhere());
        scout.setTraits(new Traits(
                random.nextInt(3),
                random.nextInt(30),
                random.nextInt(4) / 3,
                random.nextInt(6) == 0,
                random.nextInt(360),
                random.nextBoolean() ? Eye.ALL_ROUND : 1 + random.nextInt(359)));
        scout.setRoute(List.of(scout.spot(), Spot.nearest(preview.level().fog(), anywhere(), anywhere())));
        preview.scouts().tick();
        preview.exploration().show(AREA, random.nextBoolean());
        List<Prop> doors = new ArrayList<>();
        desk.map().props().forEach(doors::add);
        doors.removeIf(prop -> !prop.model().equals(Gates.model(desk.map())));
        if (!doors.isEmpty()) {
            preview.doors().toggle(any(doors));
        }
    }

    private double anywhere() {
        return random.nextDouble(
                desk.map().layout().width() * desk.map().settings().tileSize());
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
