package dev.brume.pipeline.mapfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.formats.FormatException;
import dev.brume.formats.io.Damage;
import dev.brume.pipeline.map.MapSnapshot;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapErrorsTest {
    private Path file;
    private String text;

    @BeforeEach
    void saveMap(@TempDir Path folder) throws IOException {
        file = folder.resolve("keep.map.json");
        MapFile.write(FullMap.in(folder), file);
        text = Files.readString(file);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version": 1          | "version": 2              | is a version 2 map, but this Brume reads only up to version 1
            "x": 1.5              | "x": "1.5"                | "x" is "1.5", but must be a number
            "x": 1.5              | "x": 1e10                 | x is 1.0E10, but must be within a billion
            "x": 1.5,             | "y": 1.5,                 | "x" is missing in "props"
            "x": 1.5              | "x": 1, "x": 2            | has the key "x" twice
            "x": 1.5              | "x": 1,5                  | is not valid JSON near column
            "x": 1.5              | "x": 1.5 "y": 1           | a comma or a closing bracket is missing
            "oak", "x": 1.5       | "elm", "x": 1.5           | uses model "elm", which the map does not have
            "x": 1.5              | "x": 1.5, "layer": "roof" | is on "roof", which is not one of the map's object layers
            "x": 1.5              | "x": 1.5, "scale": [1, 2] | must be a number, or three
            ffffffffffffffff      | ABC                       | prop 0000000000000abc is also on line
            0000000000000abc      | tree                      | must be 1 to 16 hexadecimal digits
            "id": "roof"          | "id": "ground"            | two layers have the id "ground"
            "id": "sign"          | "id": "spawn"             | two markers have the id "spawn"
            "ground": {           | "things": {               | has tiles for "things", which is not one of
            "7*0 102 24*0"        | "7*0 103 24*0"            | no tileset has tile 103 at (39, 1)
            "7*0 102 24*0"        | "8*0 102 23*0"            | off the map, where this grid is 40x35
            "5ht 31*0"            | "5ht 30*0"                | this row has 31 values, but must have 32
            "5ht 31*0"            | "5x 31*0"                 | "5x" must be VALUE or COUNT*VALUE
            -1.25 28*0            | -1,25 28*0                | at most three decimals after a point
            -1.25 28*0            | -1.2501 28*0              | at most three decimals
            "clear 31*."          | "9999999999*clear"        | this row has 9999999999 values
            "002,002"             | "2;2"                     | must be a chunk's column and row
            oblique               | round                     | must be one of orthogonal, isometric
            "#80112233"           | "red"                     | must be a colour
            """)
    void aMistakeIsNamedWithItsLine(String before, String after, String message) throws IOException {
        int at = text.indexOf(before);
        Files.writeString(file, text.substring(0, at) + after + text.substring(at + before.length()));

        assertRefused(":" + lineAt(at) + ": ", message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "width": 40           | "width": 8193        | the width in tiles is 8193, but must be from 1 to 8192
            "fogCellsPerTile": 2  | "fogCellsPerTile": 3 | must be 1, 2, 4 or 8
            "firstTile": 100      | "firstTile": 48      | tilesets "sheet" and "trees" both have tile 48
            "tileCount": 3        | "tileCount": 2       | refers to its tile 2, but has only 2
            "5ht 31*0",           | "32*0", "32*0",      | chunk 000,000 has 33 rows
            brume-map             | other                | is not a Brume map
            """)
    void aMistakeInALargerObjectIsNamed(String before, String after, String message) throws IOException {
        Files.writeString(file, text.replace(before, after));

        assertRefused(":", message);
    }

    @Test
    void aNewerVersionIsNamedBeforeWhatItChanged() throws IOException {
        Files.writeString(file, text.replace("\"version\": 1", "\"version\": 7").replace("32*0", "runs of a new kind"));

        assertRefused(":", "is a version 7 map");
    }

    @Test
    void aMergeConflictIsNamedAsOne() throws IOException {
        int at = text.indexOf("    {\"id\": \"0000000000000abc\"");
        Files.writeString(file, text.substring(0, at) + "<<<<<<< HEAD\n" + text.substring(at));

        assertRefused(":" + lineAt(at) + ": ", "has a merge conflict marker");
    }

    @Test
    void otherEncodingsAndCutFilesAreNamed() throws IOException {
        Files.writeString(file, text, StandardCharsets.UTF_16);
        assertRefused(": ", "is not UTF-8");

        for (int length = 0; length < text.length() - 2; length += 97) {
            Files.writeString(file, text.substring(0, length).replaceAll("\\p{Cs}", ""));
            assertRefused(":", "is cut short");
        }
    }

    @Test
    void seededDamageGivesAClearErrorOrAMapThatSaves() {
        Damage.assertTextHandled(text.getBytes(StandardCharsets.UTF_8), bytes -> {
            try {
                Files.write(file, bytes);
                MapSnapshot map = MapFile.read(file);
                ByteArrayOutputStream saved = new ByteArrayOutputStream();
                new MapWriter(map, new AssetPaths(file)).writeTo(saved);
                assertThat(saved.size()).isPositive();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private long lineAt(int offset) {
        return 1 + text.chars().limit(offset).filter(c -> c == '\n').count();
    }

    private void assertRefused(String place, String message) {
        assertThatThrownBy(() -> MapFile.read(file))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith(file + place)
                .hasMessageContaining(message);
    }
}
