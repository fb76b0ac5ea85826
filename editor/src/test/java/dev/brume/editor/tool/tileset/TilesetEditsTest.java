package dev.brume.editor.tool.tileset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.editor.testing.Desk;
import dev.brume.formats.FormatException;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Tileset;
import dev.brume.formats.tile.WangSet;
import dev.brume.pipeline.map.MapSnapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TilesetEditsTest {
    private final MapSnapshot map = Desk.emptyMap();
    private final Tileset outdoor = map.tilesets().get(0);
    private final Image image = outdoor.sheet().image();

    @Test
    void theGuessedCutOfTheSampleSheetIsItsOwn() {
        SheetCut cut = SheetCut.guess(TileImage.read(Path.of(image.path())).image(), map.layout());
        Tileset added =
                TilesetEdits.addSheet(map, "Again", image, cut).tilesets().get(1);
        assertThat(added.sheet()).isEqualTo(outdoor.sheet());
        assertThat(added.tileCount()).isEqualTo(outdoor.tileCount());
        assertThat(added.firstTile()).isEqualTo(outdoor.tileCount() + 1);
    }

    @Test
    void aCollectionWrapsToTheWidthItIsGiven() {
        Tileset added = TilesetEdits.addCollection(map, "Five", Collections.nCopies(5, image))
                .tilesets()
                .get(1);
        TileGrid grid = new TileGrid(added, 3);
        assertThat(List.of(grid.rows(), grid.indexAt(1, 1), grid.indexAt(2, 1))).containsExactly(2, 4, -1);
    }

    @Test
    void filesThatCannotServeAreRefusedByName(@TempDir Path folder) throws IOException {
        Path text = Files.writeString(folder.resolve("notes.png"), "no image");
        assertThatThrownBy(() -> TileImage.read(text))
                .isInstanceOf(FormatException.class)
                .hasMessageContainingAll("notes.png", "not a PNG");
        Path cutShort =
                Files.write(folder.resolve("short.png"), Arrays.copyOf(Files.readAllBytes(Path.of(image.path())), 200));
        assertThatThrownBy(() -> TileImage.read(cutShort))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("short.png");
    }

    @Test
    void aFlagSetAndClearedLeavesNoTrace() {
        Tileset marked = TileFlag.OPAQUE.set(outdoor, 0, true);
        assertThat(marked.tile(0).opaque()).isTrue();
        assertThat(TilesetEdits.change(map, outdoor.id(), old -> TileFlag.OPAQUE.set(marked, 0, false)))
                .isSameAs(map);
    }

    @Test
    void removingATerrainRenumbersTheMarksOfThoseAfterIt() {
        WangSet set = WangEdits.removeColor(outdoor.wangSets().get(0), 1);
        assertThat(set.tiles()).doesNotContainKey(0);
        assertThat(set.tiles().get(4)).containsExactly(0, 1, 0, 1, 0, 1, 0, 1);
    }
}
