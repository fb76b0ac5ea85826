package dev.brume.editor.assets;

import static dev.brume.editor.assets.TestAssets.image;
import static dev.brume.editor.assets.TestAssets.pyramid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.prop.ModelImport;
import dev.brume.formats.FormatException;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.mapfile.MapFile;
import dev.brume.pipeline.model.ModelLibrary;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelFilesTest {
    private final ModelLibrary library = new ModelLibrary();

    @TempDir
    Path folder;

    @Test
    void aSearchFindsNestedModelsNamesBadOnesAndTakesThemOnceMended() throws IOException {
        Path deep = pyramid(folder.resolve("a/b/DEEP.OBJ"), 1, "");
        Path bad = Files.writeString(folder.resolve("bad.obj"), "f 1 2 3");
        Files.writeString(folder.resolve("._DEEP.OBJ"), "not a model");
        Files.writeString(folder.resolve("licence.txt"), "not a model");

        ModelSearch found = ModelSearch.of(List.of(folder), Set.of(), library);
        assertThat(found.models()).containsExactly(deep);
        assertThat(found.problems()).singleElement().asString().contains("bad.obj");

        pyramid(bad, 1, "");
        assertThat(ModelSearch.of(List.of(folder), Set.of(deep), library))
                .isEqualTo(new ModelSearch(List.of(deep, bad), List.of()));
    }

    @Test
    void aModelsOwnFilesMayBeDroppedWithItButAStrayFileOrAnEmptyFolderIsReported() throws IOException {
        Path model = pyramid(folder.resolve("p.obj"), 1, "mtllib p.mtl");
        Path materials = Files.writeString(folder.resolve("p.mtl"), "newmtl stone");
        Path stray = Files.writeString(folder.resolve("tree.fbx"), "");
        Path empty = Files.createDirectory(folder.resolve("empty"));

        ModelSearch found = ModelSearch.of(List.of(model, materials, stray, empty), Set.of(), library);

        assertThat(found.models()).containsExactly(model);
        assertThat(found.problems()).hasSize(2).anyMatch(line -> line.contains("tree.fbx"));
    }

    @Test
    void missingFilesSurviveASaveAndRelinkingOneFindsItsSiblings() throws IOException {
        List<Path> lost =
                List.of(folder.resolve("old/a.obj"), folder.resolve("old/trees/b.obj"), folder.resolve("old/gone.obj"));
        MapSnapshot map = TestAssets.withSheet(
                ModelImport.add(Desk.emptyMap().withModels(List.of()), lost), folder.resolve("old/tiles.png"));
        MapFile.write(map, folder.resolve("test.map.json"));
        MapSnapshot read = MapFile.read(folder.resolve("test.map.json"));
        Path a = pyramid(folder.resolve("new/a.obj"), 1, "");
        Path b = pyramid(folder.resolve("new/trees/b.obj"), 1, "");
        Path tiles = image(folder.resolve("new/tiles.png"), 16, 0);

        MapSnapshot relinked = Relink.find(read, lost.get(0), a, library).applyTo(read);

        assertThat(relinked.models()).extracting(MapModel::file).containsExactlyInAnyOrder(a, b, lost.get(2));
        assertThat(MapImages.files(relinked)).containsExactly(tiles);
        assertThatThrownBy(() -> Relink.find(read, lost.get(0), tiles, library))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("tiles.png");
        Path small = image(folder.resolve("small.png"), 8, 0);
        assertThatThrownBy(() -> Relink.find(read, folder.resolve("old/tiles.png"), small, library))
                .hasMessageContaining("need 16x16");
    }

    @Test
    void aThumbnailIsTexturedLitAndSmoothOnAClearBackground() throws IOException {
        image(folder.resolve("green.png"), 4, 0x00c000);
        Files.writeString(folder.resolve("p.mtl"), "newmtl moss\nKd 1 1 1\nmap_Kd green.png\n");
        Path file = pyramid(folder.resolve("p.obj"), 3, "mtllib p.mtl\nusemtl moss");

        BufferedImage picture = Thumbnail.of(library.variant(file, ModelSettings.DEFAULTS), 64);

        Color sunny = new Color(picture.getRGB(24, 40), true);
        Color shaded = new Color(picture.getRGB(50, 40), true);
        assertThat(List.of(sunny.getRed(), sunny.getBlue(), sunny.getAlpha())).containsExactly(0, 0, 255);
        assertThat(shaded.getGreen()).isBetween(60, sunny.getGreen() - 20);
        assertThat(picture.getRGB(0, 0)).isZero();
        assertThat(Arrays.stream(picture.getRGB(0, 0, 64, 64, null, 0, 64)).map(pixel -> pixel >>> 24))
                .anyMatch(alpha -> alpha > 0 && alpha < 255);
    }
}
