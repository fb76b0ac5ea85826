package dev.brume.editor.tool.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Reflection;
import dev.brume.editor.tool.Symmetry;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.tool.tileset.TileGrid;
import dev.brume.editor.tool.tileset.TilesetEdits;
import dev.brume.editor.workspace.Choices;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.TileRef;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrushesTest {
    private static final int H = TileRef.FLIP_HORIZONTAL;
    private static final int D = TileRef.FLIP_DIAGONAL;

    private final Desk desk = new Desk();
    private final Workspace workspace = desk.workspace;
    private final Choices choices = workspace.choices();
    private final Tool stamp = BrushTool.stamp(workspace);
    private final Tool rectangle = new FigureTool(workspace, Figure.RECTANGLE);
    private final Tool fill = new FillTool(workspace);
    private final Tool select = RegionTool.rectangle(workspace);

    @Test
    void aDraggedStampIsLaidInWholeCopies() {
        chooseSheet(2, 2);
        desk.drag(stamp, 4.5, 4.5, 8.5, 4.5);
        assertThat(row(3, 4, 8)).containsExactly(0, 1, 2, 1, 2, 1, 2, 0);
        assertThat(row(3, 5, 8)).containsExactly(0, 9, 10, 9, 10, 9, 10, 0);
    }

    @Test
    void turningAStampTurnsItsArrangementAndItsTiles() {
        chooseSheet(2, 2);
        desk.driver.select(stamp);
        desk.driver.perform(Verb.ROTATE_RIGHT);
        desk.drag(stamp, 4.5, 4.5);
        assertThat(row(4, 4, 2)).containsExactly(9 | H | D, 1 | H | D);
        desk.driver.perform(Verb.ROTATE_LEFT);
        desk.driver.perform(Verb.FLIP_HORIZONTALLY);
        desk.drag(stamp, 4.5, 4.5);
        assertThat(row(4, 4, 2)).containsExactly(2 | H, 1 | H);
    }

    @Test
    void randomDrawsEachCellFromTheStamp() {
        chooseSheet(3, 1);
        choices.random().set(true);
        desk.drag(rectangle, 0.5, 0.5, 47.5, 0.5);
        assertThat(row(0, 0, 48))
                .containsOnly(1, 2, 3)
                .isNotEqualTo(IntStream.range(0, 48).map(x -> 1 + x % 3).toArray());
    }

    @Test
    void shiftClickDrawsALineFromTheLastPointAndTheLineToolLeavesOnlyItsLastLine() {
        desk.drag(stamp, 1.5, 1.5);
        desk.shift = true;
        desk.drag(stamp, 4.5, 1.5);
        desk.drag(BrushTool.line(workspace), 1.5, 3.5, 1.5, 9.5, 5.5, 4.5);
        assertThat(row(0, 1, 6)).containsExactly(0, 1, 1, 1, 1, 0);
        assertThat(row(0, 3, 7)).containsExactly(0, 1, 1, 1, 1, 1, 0);
        assertThat(row(0, 4, 7)).containsOnly(0);
    }

    @Test
    void aRightClickPicksTheTileAsItLies() {
        choices.chooseTile(7 | H);
        desk.drag(stamp, 1.5, 1.5);
        choices.chooseTile(2);
        stamp.secondaryClick(desk.pointerAt(1.5, 1.5));
        stamp.secondaryClick(desk.pointerAt(20.5, 1.5));
        desk.drag(stamp, 3.5, 1.5);
        assertThat(row(3, 1, 1)).containsExactly(7 | H);
    }

    @Test
    void fillTakesVariantsOfATerrainUnlessToldNotTo() {
        chooseSheet(4, 1);
        desk.drag(rectangle, 0.5, 0.5, 3.5, 0.5);
        choices.chooseTile(20);
        desk.drag(fill, 1.5, 0.5);
        assertThat(row(0, 0, 5)).containsExactly(20, 20, 20, 20, 0);
        workspace.document().undo();
        ((Option.Switch) fill.options().get(1)).set(false);
        desk.drag(fill, 1.5, 0.5);
        assertThat(row(0, 0, 5)).containsExactly(1, 20, 3, 4, 0);
    }

    @Test
    void fogFillStopsAtWhatTilesPutOnTheLayer() {
        choices.chooseTile(17);
        desk.drag(stamp, 5.5, 0.5, 5.5, 39.5);
        choices.chooseFogLayer(FogLayers.SOLID);
        desk.drag(fill, 1.5, 1.5);
        PaintedLayer solid = desk.map().paintedLayer(FogLayers.SOLID);
        assertThat(List.of(solid.get(4, 39), solid.get(5, 0), solid.get(6, 0)))
                .containsExactly(Paint.SET, Paint.NONE, Paint.NONE);
        choices.chooseFogPaint(Paint.CLEAR);
        desk.drag(fill, 5.5, 1.5);
        assertThat(workspace.preview().level().fog().layer(FogLayers.SOLID).count())
                .isZero();
    }

    @Test
    void aSelectionAddsTakesAwayAndConfinesBrushes() {
        desk.drag(select, 1.5, 1.5, 3.5, 2.5);
        desk.shift = true;
        desk.drag(select, 6.5, 1.5, 7.5, 2.5);
        desk.shift = false;
        desk.control = true;
        desk.drag(select, 2.5, 1.5);
        desk.control = false;
        desk.drag(stamp, 0.5, 1.5, 20.5, 1.5);
        assertThat(row(0, 1, 9)).containsExactly(0, 1, 0, 1, 0, 0, 1, 1, 0);
    }

    @Test
    void aSelectionOfTilesConfinesAFinerFogGrid() {
        Region fine = Region.of(48, 40, CellBox.at(3, 5, 20, 9)).onGrid(192, 160);
        assertThat(fine.bounds()).isEqualTo(CellBox.at(12, 20, 80, 36));
        assertThat(fine.count()).isEqualTo(80 * 36);
        assertThat(fine.onGrid(48, 40).bounds()).isEqualTo(CellBox.at(3, 5, 20, 9));
    }

    @Test
    void movingTilesTwiceGivesBackWhatTheyCovered() {
        chooseSheet(6, 1);
        desk.drag(rectangle, 0.5, 0.5, 5.5, 0.5);
        desk.drag(select, 0.5, 0.5, 1.5, 0.5);
        desk.drag(select, 0.5, 0.5, 3.5, 0.5);
        assertThat(row(0, 0, 8)).containsExactly(0, 0, 3, 1, 2, 6, 0, 0);
        desk.drag(select, 3.5, 0.5, 6.5, 0.5);
        assertThat(row(0, 0, 8)).containsExactly(0, 0, 3, 4, 5, 6, 1, 2);
        assertThat(workspace.document().history().steps()).hasSize(4);
    }

    @Test
    void flippingFogThatIsAlreadySymmetricLeavesNoStep() {
        choices.chooseFogLayer(FogLayers.COVER);
        desk.drag(rectangle, 2.5, 2.5, 5.5, 3.5);
        desk.drag(RegionTool.wand(workspace), 3.5, 2.5);
        MapSnapshot before = desk.map();
        desk.driver.perform(Verb.FLIP_HORIZONTALLY);
        assertThat(desk.map()).isSameAs(before);
        desk.driver.perform(Verb.ROTATE_RIGHT);
        assertThat(choices.region(48, 40).bounds()).isEqualTo(CellBox.at(3, 1, 2, 4));
        assertThat(desk.map().paintedLayer(FogLayers.COVER).get(3, 4)).isEqualTo(Paint.SET);
        assertThat(desk.map().paintedLayer(FogLayers.COVER).get(2, 2)).isEqualTo(Paint.NONE);
    }

    @Test
    void aFillReachesEveryTileOfALargeMap() {
        TileLayout layout = TileLayout.orthogonal(2048, 2048, 64);
        TileTarget target =
                new TileTarget(new Desk(MapSnapshot.empty("large", layout, LevelSettings.defaultsFor(layout))
                                .withTilesets(desk.map().tilesets())
                                .withLayers(desk.map().layers()))
                        .workspace);
        Canvas canvas = target.open(target.workspace.map());
        canvas.fill(target.cellsLike(new Cell(9, 9), new Likeness(), null), Motif.plain(3));
        IntGrid tiles = canvas.map().terrain().layer("ground");
        assertThat(tiles.range(0, 0, 2047, 2047)).isEqualTo(new IntGrid.Range(3, 3));
    }

    @Test
    void editingSelectedFogLeavesTilesThatWereJustMoved() {
        desk.drag(stamp, 0.5, 0.5, 1.5, 0.5);
        desk.drag(select, 0.5, 0.5, 1.5, 0.5);
        desk.drag(select, 0.5, 0.5, 2.5, 0.5);
        desk.driver.select(new BrushTool(workspace, FogTarget.walls(workspace)));
        MapSnapshot before = desk.map();
        desk.driver.perform(Verb.DELETE);
        assertThat(desk.map()).isSameAs(before);
        choices.chooseFogLayer(FogLayers.COVER);
        desk.drag(select, 2.5, 0.5, 4.5, 0.5);
        assertThat(desk.map()).isSameAs(before);
    }

    @Test
    void cutTilesPasteUnderThePointerOrBecomeTheStamp() {
        chooseSheet(3, 1);
        desk.drag(stamp, 1.5, 0.5);
        desk.drag(select, 0.5, 0.5, 1.5, 0.5);
        desk.driver.perform(Verb.CUT);
        desk.driver.move(desk.pointerAt(4.5, 0.5));
        desk.driver.perform(Verb.PASTE);
        assertThat(row(0, 0, 7)).containsExactly(0, 0, 3, 0, 1, 2, 0);
        desk.driver.perform(Verb.SELECT_NONE);
        desk.driver.select(stamp);
        desk.driver.perform(Verb.PASTE);
        desk.drag(stamp, 0.5, 2.5);
        assertThat(row(0, 2, 3)).containsExactly(1, 2, 0);
        choices.chooseFogLayer(FogLayers.COVER);
        assertThat(desk.driver.canPerform(Verb.PASTE)).isFalse();
    }

    @Test
    void tilesOfARemovedTilesetAreGoneAndCannotBePasted(@TempDir Path folder) {
        desk.drag(rectangle, 0.5, 0.5, 40.5, 35.5);
        desk.driver.perform(Verb.SELECT_ALL);
        desk.driver.perform(Verb.COPY);
        workspace
                .document()
                .apply("Remove", map -> TilesetEdits.remove(map, map.tilesets().get(0)));
        assertThat(desk.driver.canPerform(Verb.PASTE)).isFalse();
        assertThat(stamp.press(desk.pointerAt(1, 1))).isNull();
        assertThat(row(0, 3, 48)).containsOnly(0);
        assertThat(desk.savedText(folder)).doesNotContain("outdoor-tiles");
    }

    @Test
    void anyEditsKeepTheMapSymmetricWithTilesFlippedToMatch() {
        TileLayout layout = TileLayout.orthogonal(70, 70, 64);
        MapSnapshot square = MapSnapshot.empty("square", layout, LevelSettings.defaultsFor(layout))
                .withTilesets(desk.map().tilesets())
                .withLayers(desk.map().layers());
        for (Symmetry symmetry :
                List.of(Symmetry.LEFT_RIGHT, Symmetry.BOTH, Symmetry.HALF_TURN, Symmetry.QUARTER_TURNS)) {
            Desk own = new Desk(square);
            own.workspace.setSymmetry(symmetry);
            RandomPainting painting =
                    new RandomPainting(own, new Random(symmetry.name().length()));
            for (int i = 0; i < 40; i++) {
                painting.editExactly();
                assertThat(asymmetricCells(own.map(), symmetry))
                        .as("%s, edit %d", symmetry, i)
                        .isEmpty();
            }
            assertThat(own.workspace.document().history().steps()).hasSizeGreaterThan(10);
        }
    }

    @Test
    void anyEditsCanBeSavedAndUndone(@TempDir Path folder) {
        String before = desk.savedText(folder);
        RandomPainting painting = new RandomPainting(desk, new Random(3));
        for (int i = 0; i < 150; i++) {
            painting.edit();
        }
        assertThat(desk.savedText(folder)).isNotEqualTo(before);
        workspace.document().goTo(0);
        assertThat(desk.savedText(folder)).isEqualTo(before);
    }

    private static List<Cell> asymmetricCells(MapSnapshot map, Symmetry symmetry) {
        IntGrid tiles = map.terrain().layer("ground");
        PaintedLayer opaque = map.paintedLayer(FogLayers.OPAQUE);
        List<Cell> wrong = new ArrayList<>();
        for (Reflection copy : symmetry.copies(map.layout())) {
            for (int i = 0; i < 70 * 70; i++) {
                Cell cell = new Cell(i % 70, i / 70);
                Cell image = cell.reflected(copy, 70, 70);
                if (tiles.get(image.x(), image.y()) != Flips.apply(tiles.get(cell.x(), cell.y()), copy)
                        || opaque.get(image.x(), image.y()) != opaque.get(cell.x(), cell.y())) {
                    wrong.add(cell);
                }
            }
        }
        return wrong;
    }

    private void chooseSheet(int columns, int rows) {
        choices.chooseStamp(new TileGrid(desk.map().tilesets().get(0), 1).stamp(CellBox.at(0, 0, columns, rows)));
    }

    private int[] row(int left, int y, int length) {
        return IntStream.range(left, left + length)
                .map(x -> desk.map().terrain().layer("ground").get(x, y))
                .toArray();
    }
}
