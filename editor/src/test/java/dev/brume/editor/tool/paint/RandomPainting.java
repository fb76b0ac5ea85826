package dev.brume.editor.tool.paint;

import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.tool.terrain.TerrainChoice;
import dev.brume.editor.tool.terrain.TerrainTool;
import dev.brume.editor.tool.tileset.TileFlag;
import dev.brume.editor.tool.tileset.TileGrid;
import dev.brume.editor.tool.tileset.TilesetEdits;
import dev.brume.editor.tool.tileset.WangEdits;
import dev.brume.editor.workspace.Choices;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.tile.Tileset;
import dev.brume.formats.tile.WangSet;
import dev.brume.pipeline.map.Paint;
import java.util.List;
import java.util.Random;

/** Makes random edits with every brush and selection, for property tests. */
public final class RandomPainting {
    private final Desk desk;
    private final Random random;
    private final List<Tool> tools;

    public RandomPainting(Desk desk, Random random) {
        this.desk = desk;
        this.random = random;
        Workspace workspace = desk.workspace;
        tools = List.of(
                BrushTool.stamp(workspace),
                BrushTool.eraser(workspace),
                BrushTool.line(workspace),
                new BrushTool(workspace, FogTarget.walls(workspace)),
                new FigureTool(workspace, Figure.RECTANGLE),
                new FigureTool(workspace, Figure.ELLIPSE),
                new FillTool(workspace),
                new PickerTool(workspace, () -> {}),
                RegionTool.rectangle(workspace),
                RegionTool.wand(workspace),
                new TerrainTool(workspace));
    }

    /** Uses one tool with random settings and keys, then one shared command; now and then it edits a tileset. */
    public void edit() {
        use(any(tools));
        desk.driver.perform(any(List.of(Verb.values())));
        if (random.nextInt(8) == 0 && !desk.map().tilesets().isEmpty()) {
            editTileset(any(desk.map().tilesets()));
        }
    }

    /** Drags one of the tools that leave a symmetric map symmetric, tile for tile. */
    void editExactly() {
        use(any(tools.subList(0, tools.size() - 1)));
        desk.driver.perform(any(List.of(Verb.values())));
    }

    private void use(Tool tool) {
        choosePaint();
        for (Option option : tool.options()) {
            if (option instanceof Option.Amount amount) {
                amount.set(1 + random.nextInt(4));
            } else if (option instanceof Option.Switch toggle) {
                toggle.set(random.nextBoolean());
            }
        }
        desk.shift = random.nextInt(5) == 0;
        desk.control = random.nextInt(5) == 0;
        desk.alt = random.nextInt(5) == 0;
        double reach = desk.map().layout().width() * desk.map().settings().tileSize();
        desk.drag(tool, random.doubles(6, -3, reach + 3).toArray());
        desk.shift = false;
        desk.control = false;
        desk.alt = false;
    }

    private void choosePaint() {
        Choices choices = desk.workspace.choices();
        List<TerrainChoice> terrains = TerrainChoice.allIn(desk.map().tilesets());
        if (!terrains.isEmpty()) {
            choices.chooseTerrain(any(terrains));
        }
        if (random.nextBoolean() && !desk.map().tilesets().isEmpty()) {
            TileGrid grid = new TileGrid(any(desk.map().tilesets()), 4);
            choices.chooseStamp(grid.stamp(CellBox.at(
                    random.nextInt(grid.columns()),
                    random.nextInt(grid.rows() + 1),
                    1 + random.nextInt(2),
                    1 + random.nextInt(3))));
        }
        if (random.nextInt(4) == 0) {
            choices.chooseFogLayer(any(List.of(FogLayers.OPAQUE, FogLayers.COVER, FogLayers.AREA_PREFIX + "camp")));
            choices.chooseFogPaint(random.nextBoolean() ? Paint.SET : Paint.CLEAR);
        }
    }

    private void editTileset(Tileset tileset) {
        int index = random.nextInt(Math.max(1, tileset.tileCount()));
        Tileset changed = switch (random.nextInt(3)) {
            case 0 -> any(List.of(TileFlag.values())).set(tileset, index, random.nextBoolean());
            case 1 -> TilesetEdits.renamed(tileset, "Set " + index);
            default ->
                WangEdits.changeSet(
                        WangEdits.addSet(tileset, any(List.of(WangSet.Kind.values()))),
                        tileset.wangSets().size(),
                        set -> WangEdits.marked(set, index, place -> random.nextBoolean(), 1));
        };
        desk.workspace.document().apply("Edit tileset", map -> TilesetEdits.change(map, tileset.id(), old -> changed));
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
