package dev.brume.editor.tool.object;

import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.TestFiles;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A desk with a square map and KayKit's dungeon pieces, and short ways to set a scene on it. */
public final class Stage {
    public static final int SIZE = 48;

    public final Desk desk;
    public final Workspace workspace;
    public final Snapping snapping;

    public Stage() {
        this(map(SIZE));
    }

    public Stage(MapSnapshot map) {
        desk = new Desk(map);
        workspace = desk.workspace;
        snapping = new Snapping(workspace);
        workspace.setCamera(workspace.camera().aimedAt(new Vector3d(24, 0, 24), 78));
    }

    /** Returns flat ground with the models wall (4 by 4 by 1), corner, doorway and pillar, known by those ids. */
    public static MapSnapshot map(int tiles) {
        TileLayout layout = TileLayout.orthogonal(tiles, tiles, 64);
        ModelSettings door =
                new ModelSettings(null, null, List.of("wall_doorway_door"), null, null, null, null, null, null, null);
        return MapSnapshot.empty("stage", layout, LevelSettings.defaultsFor(layout))
                .withModels(List.of(
                        kayKit("wall", "wall.gltf.glb", ModelSettings.DEFAULTS),
                        kayKit("corner", "wall_corner.gltf.glb", ModelSettings.DEFAULTS),
                        kayKit("doorway", "wall_doorway.glb", door),
                        kayKit("pillar", "pillar.gltf.glb", ModelSettings.DEFAULTS)));
    }

    /** Returns a map whose ground is so high at the tile corners of a rectangle, both ends included. */
    public static MapSnapshot raised(MapSnapshot map, int left, int top, int right, int bottom, double height) {
        IntGrid.Builder heights = map.terrain().heights().edit();
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                heights.set(x, y, (int) (height * Terrain.STEPS_PER_UNIT));
            }
        }
        return map.withTerrain(map.terrain().withHeights(heights.build()));
    }

    public static void set(Tool tool, String label, double value) {
        Option option = tool.options().stream()
                .filter(any -> any.label().equals(label))
                .findFirst()
                .orElseThrow();
        if (option instanceof Option.Amount amount) {
            amount.set(value);
        } else if (option instanceof Option.Switch toggle) {
            toggle.set(value != 0);
        } else if (option instanceof Option.Choice<?> choice) {
            choice.select((int) value);
        }
    }

    public Prop add(String model, double x, double z) {
        return add(new Prop(Ids.nextLong(), model, Placement.onGround(x, z, 0, 1), Prop.Details.NONE));
    }

    public Prop add(Prop prop) {
        workspace.document().apply("Set up", Items.of(prop)::addedTo);
        return prop;
    }

    public void choose(String... models) {
        workspace.choices().chooseModels(List.of(models));
    }

    /** Returns all props, from west to east and then from north to south. */
    public List<Prop> props() {
        List<Prop> props = new ArrayList<>();
        workspace.map().props().forEach(props::add);
        props.sort(Comparator.<Prop>comparingDouble(prop -> prop.placement().x())
                .thenComparingDouble(prop -> prop.placement().z()));
        return props;
    }

    public List<Placement> placements() {
        return props().stream().map(Prop::placement).toList();
    }

    public BitGrid fog(String layer) {
        return workspace.preview().level().fog().layer(layer);
    }

    public int steps() {
        return workspace.document().history().position();
    }

    /** Looks at the map from the usual slant. */
    public void tilt() {
        workspace.setCamera(workspace.camera().withTopDown(false));
    }

    /** Returns the pointer that is over a point of the world, with the desk's keys held. */
    public Pointer over(Vector3dc point) {
        Vector3d at = workspace.camera().toScreen(point);
        return workspace.pointerAt(at.x, at.y, desk.shift, desk.control, false);
    }

    /** Drags from over one point of the world to over another. */
    public void drag(Tool tool, Vector3dc from, Vector3dc to) {
        desk.driver.select(tool);
        desk.driver.press(over(from));
        desk.driver.move(over(to));
        desk.driver.release();
    }

    private static MapModel kayKit(String id, String file, ModelSettings settings) {
        return new MapModel(
                id, id, TestFiles.inCorpus("models/kaykit-dungeon/gltf/" + file).toAbsolutePath(), settings);
    }
}
