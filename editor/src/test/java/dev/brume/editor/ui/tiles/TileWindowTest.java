package dev.brume.editor.ui.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.testing.Designer;
import dev.brume.editor.testing.Desk;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.view.ViewOption;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.TestFiles;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.map.MapSnapshot;
import java.awt.Color;
import java.awt.Component;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.swing.JSpinner;
import org.junit.jupiter.api.Test;

class TileWindowTest {
    @Test
    void aDesignerStampsSelectsAndPaintsTerrain() throws Exception {
        try (Designer designer = new Designer(OpenMap.of(Desk.emptyMap(), "tiles", null))) {
            Workspace workspace = designer.workspace;
            designer.run(() -> workspace.show(ViewOption.FOG, false));
            designer.press(KeyEvent.VK_G);
            designer.click(designer.screenOf(20, 20));
            assertThat(tileAt(workspace, 47, 39)).isEqualTo(1);

            SheetView palette = designer.named(SheetView.class, "Tiles");
            designer.press(KeyEvent.VK_B);
            designer.drag(Designer.LEFT, pointIn(palette, 4.5, 4.5), pointIn(palette, 7.5, 7.5));
            Point water = designer.screenOf(13.5, 25.5);
            designer.moveTo(designer.screenOf(14.5, 23.5));
            designer.settle();
            Color ghost = designer.colorAt(water);
            assertThat(ghost.getBlue()).as("the stamp's water under the cursor").isGreaterThan(ghost.getRed() + 50);
            designer.click(designer.screenOf(14.5, 23.5));
            assertThat(tileAt(workspace, 13, 22)).isEqualTo(37);

            designer.press(KeyEvent.VK_R);
            designer.drag(Designer.LEFT, designer.screenOf(13.5, 22.5), designer.screenOf(16.5, 25.5));
            designer.drag(Designer.LEFT, designer.screenOf(14.5, 23.5), designer.screenOf(14.5, 28.5));
            assertThat(List.of(tileAt(workspace, 13, 22), tileAt(workspace, 13, 27)))
                    .containsExactly(0, 37);
            designer.screenshot("tiles-selection");
            designer.run(() -> workspace.choices().selectRegion(null));

            designer.press(KeyEvent.VK_T);
            GroundList grounds = designer.named(GroundList.class, "Terrains");
            designer.click(Designer.ask(() ->
                    onScreen(grounds, 60, (int) grounds.getCellBounds(5, 5).getCenterY())));
            designer.drag(
                    Designer.LEFT, designer.screenOf(24, 20), designer.screenOf(31, 17), designer.screenOf(33, 24));
            assertThat(workspace.preview().level().fog().layer(FogLayers.SOLID).get(24, 20))
                    .as("deep water")
                    .isTrue();
            designer.screenshot("tiles-terrain");
            designer.press(KeyEvent.VK_B);
            designer.moveTo(designer.screenOf(21.5, 28.5));
            designer.settle();
            designer.screenshot("tiles-stamp");
        }
    }

    @Test
    void aDesignerCutsATilesetAndMarksItUp() throws Exception {
        MapSnapshot bare = Desk.emptyMap().withTilesets(List.of());
        try (Designer designer = new Designer(OpenMap.of(bare, "tiles", null))) {
            Workspace workspace = designer.workspace;
            designer.press(KeyEvent.VK_B);
            designer.run(Theme.LIGHT::apply);
            designer.clickButton(TilesetCommands.ADD);
            designer.chooseFile(TestFiles.inProject("samples/art/dungeon-tiles.png"));
            designer.named(JSpinner.class, "Margin");
            designer.settle();
            designer.screenshot("tiles-new-tileset");
            designer.clickButton("Add Tileset");
            assertThat(tileset(workspace).tileCount()).isEqualTo(88);

            SheetView palette = designer.named(SheetView.class, "Tiles");
            designer.clickButton("Mark tiles as opaque");
            designer.drag(Designer.LEFT, pointIn(palette, 4.5, 0.5), pointIn(palette, 7.5, 0.5));
            assertThat(tileset(workspace).tiles()).containsOnlyKeys(4, 5, 6, 7);
            assertThat(tileset(workspace).tile(5).opaque()).isTrue();
            designer.screenshot("tiles-flags");

            designer.clickButton("More for this tileset");
            designer.clickButton(TilesetCommands.EDIT_TERRAIN);
            designer.clickButton("Add a terrain set");
            designer.clickButton("Set of corners");
            SheetView marks = designer.named(SheetView.class, "Terrain marks");
            designer.drag(Designer.LEFT, pointIn(marks, 0.2, 0.2), pointIn(marks, 1.2, 0.2));
            designer.clickButton("Add a terrain");
            designer.click(pointIn(marks, 0.8, 0.8));
            assertThat(tileset(workspace).wangSets().get(0).tiles())
                    .isEqualTo(Map.of(0, List.of(0, 1, 0, 2, 0, 0, 0, 1), 1, List.of(0, 0, 0, 0, 0, 0, 0, 1)));
            designer.screenshot("tiles-terrain-sets");
            designer.clickButton("Close");

            designer.clickButton("More for this tileset");
            designer.clickButton("Remove Tileset...");
            designer.clickButton("Remove");
            assertThat(workspace.map().tilesets()).isEmpty();

            Tileset sample = Desk.emptyMap().tilesets().get(0);
            Tileset lost = sample.withImages(image -> image.withPath(image.path() + ".gone"));
            designer.run(() -> workspace.document().apply("Lose", map -> map.withTilesets(List.of(lost))));
            designer.screenshot("tiles-missing");
            designer.clickButton("Image missing: relink...");
            designer.chooseFile(Path.of(sample.sheet().image().path()));
            assertThat(tileset(workspace)).isEqualTo(sample);
            designer.run(Theme.DARK::apply);
        }
    }

    private static Point pointIn(SheetView sheet, double column, double row) {
        return Designer.ask(() ->
                onScreen(sheet, (int) (column * sheet.boxOf(0, 0).width), (int) (row * sheet.boxOf(0, 0).height)));
    }

    private static Point onScreen(Component component, int x, int y) {
        Point corner = component.getLocationOnScreen();
        return new Point(corner.x + x, corner.y + y);
    }

    private static Tileset tileset(Workspace workspace) {
        return workspace.map().tilesets().get(0);
    }

    private static int tileAt(Workspace workspace, int x, int y) {
        return workspace.map().terrain().layer("ground").get(x, y);
    }
}
