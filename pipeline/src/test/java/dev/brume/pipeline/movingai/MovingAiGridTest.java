package dev.brume.pipeline.movingai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.formats.FormatException;
import dev.brume.formats.TestFiles;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MovingAiGridTest {
    private static final String GRID = "type octile\nheight 2\nwidth 4\nmap\n.@OT\nWSG.\n";

    @TempDir
    Path folder;

    @Test
    void everyCorpusGridIsPaintedCellForCell() throws IOException {
        for (Path file : TestFiles.allInCorpus("grids", ".map")) {
            List<String> lines = Files.readAllLines(file);

            assertPainted(MovingAiGrid.read(file), lines.subList(4, lines.size()));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                GRID,
                "\uFEFFtype octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.@OT\r\nWSG.",
                "Type Octile\n WIDTH\t4 \n\nHeight  2\nMap \n.@OT  \n  WSG.\n\n \n"
            })
    void aGridAsPeopleSaveItReadsTheSame(String text) throws IOException {
        assertPainted(read("a.map", text), List.of(".@OT", "WSG."));
    }

    @Test
    void theIdFollowsFromTheName() throws IOException {
        assertThat(read("a.map", GRID).id())
                .isEqualTo(read("a.MAP", GRID).id())
                .isNotEqualTo(read("b.map", GRID).id());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            type octile | {          | 1: is not a MovingAI grid
            height 2    | height two | 2: the height is "two"
            width 4     | width 8193 | 3: the width is 8193, but must be from 1 to 8192
            width 4     | type 4     | 4: the width must be given before "map"
            .@OT        | .@O        | 5: this row has 3 cells, but the width is 4
            WSG.        | WSG..      | 6: this row has 5 cells
            height 2    | height 3   | 6: is cut short: it has 2 rows, but its height is 3
            height 2    | height 1   | 6: has more rows than its height
            """)
    void aMistakeIsNamedWithItsLine(String before, String after, String message) {
        assertThatThrownBy(() -> read("a.map", GRID.replace(before, after)))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("a.map:" + message);
    }

    private MapSnapshot read(String name, String text) throws IOException {
        return MovingAiGrid.read(Files.writeString(folder.resolve(name), text));
    }

    private static void assertPainted(MapSnapshot map, List<String> rows) {
        assertThat(map.cellsWide()).isEqualTo(rows.get(0).length());
        assertThat(map.cellsHigh()).isEqualTo(rows.size());
        PaintedLayer opaque = map.paintedLayer("opaque");
        PaintedLayer solid = map.paintedLayer("solid");
        int wrong = 0;
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                char cell = rows.get(y).charAt(x);
                wrong += opaque.get(x, y) == ("@OT".indexOf(cell) >= 0 ? Paint.SET : Paint.NONE) ? 0 : 1;
                wrong += solid.get(x, y) == ("@OTW".indexOf(cell) >= 0 ? Paint.SET : Paint.NONE) ? 0 : 1;
            }
        }
        assertThat(wrong).isZero();
    }
}
