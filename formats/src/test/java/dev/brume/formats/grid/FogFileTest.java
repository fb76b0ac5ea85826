package dev.brume.formats.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.formats.FormatException;
import dev.brume.formats.io.BinaryFormat;
import dev.brume.formats.io.BinaryWriter;
import dev.brume.formats.io.Damage;
import dev.brume.formats.io.Zlib;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FogFileTest {
    private static final byte[] EXAMPLE = HexFormat.of()
            .parseHex("42464f4701000000" + "1400000008000000" + "01000000" + "06006f7061717565" + "09000000" + "09"
                    + "0104000000000000" + "5dfa7598");

    @Test
    void theDocumentedExampleIsWrittenAndReadByteForByte() {
        MutableBitGrid grid = new MutableBitGrid(20, 8);
        grid.setBlock(0, 0, -1L);
        grid.set(8, 0, true);
        grid.set(10, 1, true);

        assertThat(FogFile.write(FogLayers.of(20, 8, Map.of("opaque", grid)), false))
                .isEqualTo(EXAMPLE);
        assertThat(FogFile.read("a.fog", EXAMPLE).layer("opaque")).isEqualTo(grid);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void gridsOfAnySizeReadBackCellForCell(boolean compress) {
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            MutableBitGrid grid = patchy(random, 1 + random.nextInt(200), 1 + random.nextInt(200));
            FogLayers layers = FogLayers.of(grid.width(), grid.height(), Map.of("area:森", grid));

            FogLayers read = FogFile.read("a.fog", FogFile.write(layers, compress));

            assertThat(read.names()).containsExactly("area:森");
            assertThat(read.layer("area:森")).isEqualTo(grid);
            assertThat(read.layer("opaque").count()).isZero();
        }
    }

    @Test
    void aFullBlockAtTheEdgeIsUniform() {
        MutableBitGrid grid = new MutableBitGrid(3, 3);
        grid.fill(true);

        assertThat(FogFile.write(FogLayers.of(3, 3, Map.of("a", grid)), false))
                .isEqualTo(file(3, 3, false, new byte[] {1}, "a"));
    }

    @Test
    void layersAreSortedByTheBytesOfTheirNames() {
        MutableBitGrid grid = new MutableBitGrid(8, 8);

        assertThat(FogFile.write(FogLayers.of(8, 8, Map.of("😀", grid, "Ａ", grid, "z", grid)), false))
                .isEqualTo(file(8, 8, false, new byte[1], "z", "Ａ", "😀"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0  | 88  | is not a Brume fog file",
                "4  | 2   | is a version 2 fog file, but this Brume reads only up to version 1",
                "4  | 0   | has version 0",
                "6  | 2   | uses compression 2",
                "8  | 0   | the width in cells is 0",
                "13 | 65  | the height in cells is 16648",
                "17 | 4   | the number of fog layers is 1025",
                "22 | 255 | not UTF-8",
                "32 | 11  | layer \"opaque\": block (0, 0) has flag 3",
                "32 | 73  | has a flag for a block off the map",
                "32 | 1   | has 8 bytes left over",
                "32 | 10  | ends too soon",
                "8  | 10  | block (1, 0) sets a cell off the map",
                "16 | 0   | has 21 bytes left over"
            })
    void eachFaultIsRefusedByName(int offset, int value, String message) {
        assertRefused(Damage.patched(EXAMPLE, offset, value), message);
    }

    @Test
    void aRepeatedNameIsRefused() {
        assertRefused(file(8, 8, false, new byte[1], "a", "a"), "has two layers named \"a\"");
    }

    @Test
    void aLayerIsInflatedOnlyWhenAskedForAndNeverPastItsSize() {
        byte[] file = file(8, 8, true, Zlib.deflate(ByteBuffer.allocate(1 << 20), Zlib.FAST), "a");

        assertThat(FogFile.read("a.fog", file).names()).containsExactly("a");
        assertRefused(file, "holds more than the 9 bytes expected");
    }

    @Test
    void aPayloadMustBeExactlyOneStream() {
        byte[] stream = Zlib.deflate(ByteBuffer.allocate(1), Zlib.FAST);

        assertRefused(file(8, 8, true, Arrays.copyOf(stream, stream.length + 2), "a"), "has 2 bytes left over");
        assertRefused(file(8, 8, true, Arrays.copyOf(stream, stream.length - 1), "a"), "is cut short");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void damageGetsAClearError(boolean compress) {
        Random random = new Random(2);
        FogLayers layers = FogLayers.of(70, 45, Map.of("a", patchy(random, 70, 45), "b", patchy(random, 70, 45)));

        Damage.assertHandled(FogFile.write(layers, compress), FogFileTest::readWhole);
    }

    private static void assertRefused(byte[] file, String message) {
        assertThatThrownBy(() -> readWhole("a.fog", file))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith("a.fog: ")
                .hasMessageContaining(message);
    }

    private static void readWhole(String name, byte[] file) {
        FogLayers layers = FogFile.read(name, file);
        layers.names().forEach(layers::layer);
    }

    private static byte[] file(int width, int height, boolean compressed, byte[] payload, String... names) {
        BinaryWriter out = new BinaryWriter().putInt(width).putInt(height).putInt(names.length);
        for (String name : names) {
            byte[] bytes = name.getBytes(StandardCharsets.UTF_8);
            out.putShort(bytes.length).putBytes(bytes).putInt(payload.length).putBytes(payload);
        }
        return new BinaryFormat("BFOG", 1, "fog file").writeFrame(out, compressed);
    }

    private static MutableBitGrid patchy(Random random, int width, int height) {
        MutableBitGrid grid = new MutableBitGrid(width, height);
        for (int patch = random.nextInt(6); patch >= 0; patch--) {
            int left = random.nextInt(width);
            int top = random.nextInt(height);
            boolean speckled = random.nextBoolean();
            for (int y = top; y < Math.min(height, top + 40); y++) {
                for (int x = left; x < Math.min(width, left + 90); x++) {
                    grid.set(x, y, !speckled || random.nextBoolean());
                }
            }
        }
        return grid;
    }
}
