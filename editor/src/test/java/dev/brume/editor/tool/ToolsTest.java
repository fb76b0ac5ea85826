package dev.brume.editor.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.document.Document;
import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.paint.BrushTool;
import dev.brume.editor.tool.paint.FogTarget;
import dev.brume.editor.tool.paint.TileTarget;
import dev.brume.editor.tool.prop.PlaceTool;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.runtime.fog.Team;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ToolsTest {
    private final Desk desk = new Desk();
    private final Document document = desk.workspace.document();
    private final Tool walls = new BrushTool(desk.workspace, FogTarget.walls(desk.workspace));
    private final Tool tiles = new BrushTool(desk.workspace, new TileTarget(desk.workspace));

    @Test
    void aDiagonalWallLetsNoSightThrough() {
        desk.drag(desk.driver.tool(), 20.5, 10.5);
        desk.drag(walls, -0.5, -0.5, 41.5, 41.5);

        Team team = desk.workspace.preview().team();
        assertThat(team.isVisible(16, 13)).isTrue();
        for (int y = 3; y < 40; y++) {
            for (int x = 0; x < y - 2; x++) {
                assertThat(team.isVisible(x, y)).as("cell %d, %d", x, y).isFalse();
            }
        }
    }

    @Test
    void aStrokeIsOneUndoStep() {
        desk.drag(tiles, 1.5, 1.5, 9.5, 1.5, 9.5, 30.5);

        assertThat(desk.map().terrain().layer("ground").get(9, 20)).isEqualTo(1);
        assertThat(document.history().steps()).hasSize(2);
    }

    @Test
    void cancelledStrokeLeavesNoUndoStep() {
        MapSnapshot before = desk.map();
        desk.hold(walls, 1.5, 1.5, 9.5, 1.5);
        assertThat(document.isModified()).isTrue();
        assertThat(document.committedMap()).isSameAs(before);
        desk.driver.cancel();

        assertThat(desk.map()).isSameAs(before);
        assertThat(document.history().canUndo()).isFalse();
        assertThat(desk.workspace.preview().level().fog().layer("opaque").count())
                .isZero();
    }

    @Test
    void aStrokeThatChangesNothingLeavesNoUndoStep() {
        desk.control = true;
        desk.drag(walls, 1.5, 1.5, 9.5, 1.5);
        desk.drag(tiles, 1.5, 1.5, 9.5, 1.5);
        desk.drag(new PlaceTool(desk.workspace), -5, -5);

        assertThat(document.history().canUndo()).isFalse();
    }

    @Test
    void aQuickDragExploresAllTheWay() {
        Tool tool = desk.driver.tool();
        ((Option.Amount) tool.options().get(0)).set(2);
        desk.drag(tool, 2.5, 2.5);
        desk.workspace.preview().exploration().reset();
        desk.drag(tool, 2.5, 2.5, 45.5, 2.5);

        Team team = desk.workspace.preview().team();
        assertThat(team.isExplored(24, 2)).isTrue();
        assertThat(team.isVisible(24, 2)).isFalse();
        assertThat(team.isExplored(24, 9)).isFalse();
    }

    @Test
    void undoingAnyEditsGivesBackTheSameSavedBytes(@TempDir Path folder) {
        Random random = new Random(7);
        List<Tool> tools = List.of(walls, tiles, new PlaceTool(desk.workspace));
        String before = desk.savedText(folder);
        for (int i = 0; i < 120; i++) {
            desk.control = random.nextInt(4) == 0;
            desk.drag(
                    tools.get(random.nextInt(tools.size())),
                    random.doubles(6, -4, 52).toArray());
        }
        String after = desk.savedText(folder);

        document.goTo(0);
        assertThat(desk.savedText(folder)).isEqualTo(before).isNotEqualTo(after);
        assertThat(document.isModified()).isFalse();
        document.goTo(document.history().steps().size() - 1);
        assertThat(desk.savedText(folder)).isEqualTo(after);
    }
}
