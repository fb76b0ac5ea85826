package dev.brume.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.testing.Designer;
import dev.brume.editor.testing.Desk;
import dev.brume.editor.view.Camera;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.TestFiles;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.Level;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.runtime.cull.Culler;
import dev.brume.runtime.cull.Depth;
import dev.brume.runtime.cull.Frustum;
import dev.brume.runtime.cull.VisibleProps;
import dev.brume.runtime.fog.FogOfWar;
import dev.brume.runtime.fog.Viewer;
import java.awt.Color;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditorWindowTest {
    @TempDir
    Path folder;

    @Test
    void theGameSeesWhatTheEditorShowed() throws Exception {
        Path pillar = TestFiles.inCorpus("models/kaykit-dungeon/gltf/pillar.gltf.glb");
        try (Designer designer = new Designer(OpenMap.readCopy(Desk.ISLAND))) {
            Workspace workspace = designer.workspace;
            designer.screenshot("island");
            Point village = designer.screenOf(97, 88);
            Color dark = designer.colorAt(village);

            designer.drag(
                    Designer.LEFT,
                    designer.screenOf(72.25, 89.25),
                    designer.screenOf(82, 88),
                    designer.screenOf(90.25, 88.25));
            Color lit = designer.colorAt(village);
            assertThat(brightness(lit)).as("the road once the scout sees it").isGreaterThan(2 * brightness(dark));
            assertThat(lit.getRed()).as("the road is brown").isGreaterThan(lit.getBlue() + 40);

            designer.press(KeyEvent.VK_U);
            designer.drag(Designer.LEFT, designer.screenOf(93.25, 85), designer.screenOf(93.25, 91));
            Color remembered = designer.colorAt(village);
            assertThat(brightness(remembered))
                    .as("the road behind the wall")
                    .isStrictlyBetween(brightness(dark) + 30, brightness(lit) - 60);
            designer.pressWithMenuKey(KeyEvent.VK_Z);
            assertThat(designer.colorAt(village)).isEqualTo(lit);
            designer.clickButton("Redo");
            assertThat(designer.colorAt(village)).isEqualTo(remembered);

            int propsBefore = workspace.map().props().count();
            Point pillarSide = designer.screenOf(88, 2, 90.75);
            Color withoutPillar = designer.colorAt(pillarSide);
            designer.pressWithMenuKey(KeyEvent.VK_M);
            designer.chooseFile(pillar);
            designer.focusViewport();
            designer.click(designer.screenOf(88, 90));
            designer.press(KeyEvent.VK_K);
            assertThat(workspace.map().props().count()).isEqualTo(propsBefore + 1);
            assertThat(designer.colorAt(pillarSide)).isNotEqualTo(withoutPillar);
            designer.screenshot("island-edited");

            designer.pressWithMenuKey(KeyEvent.VK_S);
            designer.chooseFile(folder.resolve("my island"));
            assertThat(designer.window.frame().getTitle()).isEqualTo("my island - Brume");
            designer.clickButton("Export Level...");
            designer.chooseFile(folder);

            Level level = Level.load(folder.resolve("my island.level.json"));
            designer.run(() -> assertSameAsEditor(level, designer));

            SwingUtilities.invokeLater(designer.window.editor().commands().get("Export for Other Engines...")::run);
            designer.chooseFile(folder);
            designer.await(
                    "the export",
                    () -> folder.resolve("my island.export.json").toFile().exists());
            assertThat(folder.resolve("my island.glb")).isNotEmptyFile();

            designer.clickButton("Open...");
            designer.chooseFile(folder.resolve("my island.map.json"));
            assertThat(workspace.document().history().canUndo())
                    .as("a freshly opened document")
                    .isFalse();
            assertThat(workspace.map().props().count()).isEqualTo(propsBefore + 1);
            assertThat(workspace.preview().level().fog().layer(FogLayers.OPAQUE))
                    .isEqualTo(new FogOfWar(level, 1).layer(FogLayers.OPAQUE));
        }
    }

    @Test
    void theMousePansOrbitsZoomsAndPaintsTiles() throws Exception {
        try (Designer designer = new Designer(OpenMap.of(Desk.emptyMap(), "empty", null))) {
            Point grabbed = designer.screenOf(20, 20);
            Point dropped = new Point(grabbed.x + 90, grabbed.y - 60);
            designer.drag(Designer.MIDDLE, grabbed, dropped);
            assertThat(designer.screenOf(20, 20).distance(dropped)).isLessThan(2);

            Camera before = designer.workspace.camera();
            designer.robot.mouseWheel(-3);
            designer.settle();
            assertThat(designer.workspace.camera().distance()).isLessThan(0.7 * before.distance());
            assertThat(designer.screenOf(20, 20).distance(dropped)).isLessThan(3);

            designer.drag(Designer.RIGHT, dropped, grabbed);
            assertThat(designer.workspace.camera().yaw()).isGreaterThan(before.yaw() + 10);

            designer.press(KeyEvent.VK_B);
            designer.drag(Designer.LEFT, designer.screenOf(18.5, 22.5), designer.screenOf(26.5, 22.5));
            Color grass = designer.colorAt(designer.screenOf(22.5, 22.5));
            assertThat(grass.getGreen()).isGreaterThan(grass.getRed() + 25).isGreaterThan(grass.getBlue() + 50);
        }
    }

    @Test
    void aFileThatIsNoMapIsExplainedAndTheOpenMapStays() throws Exception {
        Path broken = Files.writeString(folder.resolve("broken.map.json"), "{\n\"version\": oops");
        try (Designer designer = new Designer(OpenMap.of(Desk.emptyMap(), "empty", null))) {
            designer.clickButton("Open...");
            designer.chooseFile(broken);

            assertThat(designer.find(JTextArea.class, any -> true).getText()).contains("broken.map.json:2");
            designer.screenshot("error");
            designer.clickButton("OK");
            assertThat(designer.workspace.document().name()).isEqualTo("empty");
        }
    }

    private static void assertSameAsEditor(Level level, Designer designer) {
        LiveLevel shown = designer.workspace.preview().level();
        Viewer scout = designer.workspace.preview().scouts().first().viewer();
        FogOfWar fog = new FogOfWar(level, 1);
        fog.team(0).addViewer(scout.x(), scout.y(), scout.radius());
        fog.update();
        BitGrid visible = fog.team(0).visible();
        assertThat(visible.count()).isGreaterThan(200);
        assertThat(visible).isEqualTo(designer.workspace.preview().team().visible());
        for (String layer : List.of(FogLayers.OPAQUE, FogLayers.SOLID, FogLayers.COVER, "tier.0", "tier.1")) {
            assertThat(fog.layer(layer)).as(layer).isEqualTo(shown.fog().layer(layer));
        }

        VisibleProps inGame = new VisibleProps();
        new Culler(level)
                .cull(
                        new Frustum()
                                .set(
                                        designer.workspace
                                                .camera()
                                                .viewProjection()
                                                .get(new double[16]),
                                        Depth.MINUS_ONE_TO_ONE),
                        inGame);
        long[] drawn = Arrays.stream(
                        designer.window.viewport().renderer().visibleProps().toArray())
                .mapToLong(handle -> shown.prop(handle).id())
                .sorted()
                .toArray();
        assertThat(drawn.length).isBetween(200, level.props().count() - 200);
        assertThat(Arrays.stream(inGame.toArray())
                        .mapToLong(level.props()::id)
                        .sorted()
                        .toArray())
                .isEqualTo(drawn);
    }

    private static int brightness(Color color) {
        return color.getRed() + color.getGreen() + color.getBlue();
    }
}
