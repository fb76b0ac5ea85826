package dev.brume.editor.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.editor.tool.ground.Heightmap;
import dev.brume.formats.FormatException;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The images are written byte by byte, so that no colour conversion can hide another. */
class ImageImportTest {
    private static final int GREY = 0;
    private static final int COLOR = 2;
    private static final int INDEXED = 3;
    private static final int GREY_ALPHA = 4;
    private static final int COLOR_ALPHA = 6;

    private final Path folder;

    ImageImportTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @Test
    void everyKindOfPngGivesItsSamplesWithNoGamma() throws IOException {
        for (Path file : new Path[] {
            png(2, 1, 4, GREY, "3f"),
            png(2, 1, 8, GREY, "33ff"),
            png(2, 1, 16, GREY, "3333ffff"),
            png(2, 1, 8, GREY_ALPHA, "3300ffff"),
            png(2, 1, 16, GREY_ALPHA, "33330000ffffffff"),
            png(2, 1, 8, COLOR, "336600ffffff"),
            png(2, 1, 16, COLOR, "333366660000ffffffffffff"),
            png(2, 1, 8, COLOR_ALPHA, "33333380ffffffff"),
            png(2, 1, 8, INDEXED, "0100"),
            png(2, 1, 1, INDEXED, "80")
        }) {
            assertThat(GreyImage.read(file).row(0).grey()).as("%s", file).containsExactly(0.2, 1);
        }
    }

    @Test
    void allSixteenBitsReachTheHeights() throws IOException {
        GreyImage image = GreyImage.read(png(2, 2, 16, GREY, "00000001", "8001ffff"));
        IntGrid heights =
                new Heightmap(image, 0, 65.535).applyTo(map(1, 1)).terrain().heights();
        assertThat(IntStream.range(0, 4).map(i -> heights.get(i % 2, i / 2))).containsExactly(0, 1, 32_769, 65_535);
    }

    @Test
    void aSmallHeightmapIsStretchedSmoothlyFromCornerToCorner() throws IOException {
        Heightmap heightmap = new Heightmap(GreyImage.read(png(2, 2, 8, GREY, "00ff", "0000")), -1, 7);
        MapSnapshot map = heightmap.applyTo(map(80, 50));
        IntGrid heights = map.terrain().heights();
        assertThat(IntStream.range(0, 81 * 51)
                        .filter(i -> heights.get(i % 81, i / 81) != -1000 + 2 * (i % 81) * (50 - i / 81)))
                .isEmpty();
        assertThat(heightmap.applyTo(map)).isSameAs(map);
    }

    @Test
    void aMaskIsStretchedOverTheCellsAndNeverSetsTransparentPixels() throws IOException {
        GreyImage image = GreyImage.read(png(3, 2, 8, GREY_ALPHA, "80ff7fffff00", "00ff00ff00ff"));
        assertThat(paintOf(new Mask(image, Mask.Marks.LIGHT, Paint.NONE))).isEqualTo("SNN NNN");
        assertThat(paintOf(new Mask(image, Mask.Marks.DARK, Paint.CLEAR))).isEqualTo("CSC SSS");
        assertThat(paintOf(new Mask(image, Mask.Marks.ANY, Paint.NONE))).isEqualTo("SSN SSS");
    }

    @Test
    void anAbsurdSizeIsRefusedFromTheHeader() {
        assertThatThrownBy(() -> GreyImage.read(png(2_000_000_000, 1, 8, GREY, "00")))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("is 2000000000x1 pixels, but a side may be at most 16385");
        assertThatThrownBy(() -> GreyImage.read(png(16_000, 16_000, 16, COLOR, "00")))
                .hasMessageContaining("over 300 MB");
        assertThatThrownBy(() -> GreyImage.read(png(8000, 8000, 16, GREY, "00")))
                .hasMessageContaining("too short for 8000x8000");
    }

    @Test
    void aFileThatIsMissingCutShortOrNoPngIsNamedWithTheCause() throws IOException {
        byte[] whole = Files.readAllBytes(png(2, 2, 8, GREY, "00ff", "ff00"));
        Path file = folder.resolve("hills.png");
        assertThatThrownBy(() -> GreyImage.read(file)).hasMessageContaining("hills.png: cannot be read: no such file");
        for (int length = 0; length < whole.length - 24; length++) {
            Files.write(file, Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> GreyImage.read(file))
                    .isInstanceOf(FormatException.class)
                    .hasMessageContaining(length < 8 ? "hills.png: is not a PNG" : "hills.png: is a damaged PNG");
        }
    }

    /** Returns the first letter of the paint under each of 3x2 pixels, having checked that all its cells agree. */
    private static String paintOf(Mask mask) {
        PaintedLayer layer = mask.applyTo(map(39, 22), "cover").paintedLayer("cover");
        assertThat(IntStream.range(0, 39 * 22)
                        .filter(i -> layer.get(i % 39, i / 39) != layer.get(i % 39 / 13 * 13, i / 39 / 11 * 11)))
                .isEmpty();
        StringBuilder letters = new StringBuilder();
        IntStream.range(0, 6)
                .forEach(i ->
                        letters.append(layer.get(i % 3 * 13, i / 3 * 11).name().charAt(0)));
        return letters.insert(3, ' ').toString();
    }

    private static MapSnapshot map(int width, int height) {
        TileLayout layout = TileLayout.orthogonal(width, height, 32);
        return MapSnapshot.empty("map", layout, LevelSettings.defaultsFor(layout));
    }

    private Path png(int width, int height, int depth, int type, String... hexRows) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
            out.write(HexFormat.of().parseHex("00" + String.join("00", hexRows)));
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(HexFormat.of().parseHex("89504e470d0a1a0a"));
        file.write(chunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) depth)
                        .put((byte) type)
                        .array()));
        if (type == INDEXED) {
            file.write(chunk("PLTE", HexFormat.of().parseHex("ffffff333333")));
        }
        file.write(chunk("IDAT", packed.toByteArray()));
        file.write(chunk("IEND", new byte[0]));
        return Files.write(folder.resolve("type" + type + "-depth" + depth + ".png"), file.toByteArray());
    }

    private static byte[] chunk(String name, byte[] body) {
        ByteBuffer chunk = ByteBuffer.allocate(body.length + 12)
                .putInt(body.length)
                .put(name.getBytes(StandardCharsets.US_ASCII))
                .put(body);
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), 4, body.length + 4);
        return chunk.putInt((int) crc.getValue()).array();
    }
}
