package dev.brume.editor.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.document.Document;
import dev.brume.editor.testing.Designer;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.formats.TestFiles;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.LoadedMap;
import dev.brume.pipeline.mapfile.MapFormats;
import dev.brume.pipeline.mapfile.MapSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JCheckBox;
import javax.swing.JList;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportingTest {
    private static final String PROJECT = "Typical_2D_platformer_example.ldtk";

    @Test
    void everyCorpusMapOpensAsACopyThatSavingNeverWritesOver() {
        List<Path> files = new ArrayList<>(TestFiles.allInCorpus("tiled", ""));
        files.addAll(TestFiles.allInCorpus("ldtk", ""));
        List<MapSource> sources = files.stream()
                .filter(MapFormats::isMap)
                .flatMap(file -> MapFormats.list(file).stream())
                .toList();

        assertThat(sources).hasSizeGreaterThan(100).allSatisfy(source -> {
            MapSnapshot map = source.load(List.of()).map();
            assertThat(OpenMap.of(map, source.name(), null).document().map()).isSameAs(map);
        });
        assertThat(OpenMap.read(sources.get(0).file()).document().file()).isNull();
    }

    @Test
    void openingAProjectAsksForALevelAndItsWallsAndRemembersTheAnswer(@TempDir Path folder) throws Exception {
        Path original = TestFiles.inCorpus("ldtk/deepnight-ldtk/" + PROJECT);
        Path project = Files.copy(original, folder.resolve(PROJECT));
        String atlas = "atlas/SunnyLand_by_Ansimuz-extended.png";
        Files.createDirectory(folder.resolve("atlas"));
        Files.copy(original.resolveSibling(atlas), folder.resolve(atlas));
        TileLayout layout = TileLayout.orthogonal(16, 16, 16);
        try (Designer designer = new Designer(
                OpenMap.of(MapSnapshot.empty("a", layout, LevelSettings.defaultsFor(layout)), "a", null))) {
            designer.run(() -> designer.window.editor().files().open(project));
            JList<?> levels = designer.named(JList.class, "Levels");
            designer.run(() -> levels.setSelectedIndex(1));
            designer.screenshot("import-level");
            designer.clickButton("Open");
            designer.click(designer.named(JCheckBox.class, "dirt is opaque"));
            designer.screenshot("import-blockers");
            designer.clickButton("Import");
            JTextArea warnings = designer.named(JTextArea.class, "Warnings");
            assertThat(Designer.<String>ask(warnings::getText)).startsWith(PROJECT + ": the auto-layer rules of");
            designer.settle();
            designer.screenshot("import-warnings");
            designer.clickButton("OK");

            Document document = Designer.ask(designer.workspace::document);
            assertThat(document.name()).isEqualTo("Top");
            assertThat(document.file()).isNull();
            LoadedMap fromSavedRules = MapFormats.list(project).get(1).load(List.of());
            assertThat(fromSavedRules.used()).contains("opaque: value \"dirt\"");
            assertThat(document.map().tilesets()).isEqualTo(fromSavedRules.map().tilesets());
            assertThat(project).hasSameBinaryContentAs(original);
        }
    }
}
