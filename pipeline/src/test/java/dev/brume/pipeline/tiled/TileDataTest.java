package dev.brume.pipeline.tiled;

import static dev.brume.pipeline.tiled.Tmx.SQUARE;
import static dev.brume.pipeline.tiled.Tmx.TILESET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.formats.FormatException;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.io.Zlib;
import dev.brume.formats.level.Marker;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.TileRef;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.Imported;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TileDataTest {
    private final Tmx tmx;

    TileDataTest(@TempDir Path folder) {
        tmx = new Tmx(folder);
    }

    @Test
    void everyEncodingInEitherSyntaxGivesTheTilesThatWereWritten() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 4; round++) {
            int width = 1 + random.nextInt(100);
            int height = 1 + random.nextInt(100);
            int[] tiles = random.ints((long) width * height)
                    .map(bits -> bits & 0xf000_0007)
                    .toArray();
            List<String> numbers =
                    Arrays.stream(tiles).mapToObj(Integer::toUnsignedString).toList();
            List<MapSnapshot> maps = new ArrayList<>();
            maps.add(xml(width, height, "encoding='csv'", String.join(",\r\n", numbers)));
            maps.add(xml(
                    width,
                    height,
                    "",
                    numbers.stream().collect(Collectors.joining("'/><tile gid='", "<tile gid='", "'/>"))));
            maps.add(json(width, height, numbers.toString()));
            for (String compression : List.of("", "zlib", "gzip", "zstd")) {
                String text = base64(tiles, compression);
                maps.add(xml(width, height, "encoding='base64' compression='" + compression + "'", "\n " + text));
                maps.add(json(width, height, "'" + text + "', 'compression': '" + compression + "'"));
            }
            int[] expected = Arrays.stream(tiles)
                    .map(tile -> TileRef.number(tile) == 0 ? 0 : tile)
                    .toArray();
            for (MapSnapshot map : maps) {
                IntGrid grid = map.terrain().layer("layer-1");
                int[] found = new int[tiles.length];
                Arrays.setAll(found, i -> grid.get(i % width, i / width));
                assertThat(found).isEqualTo(expected);
            }
        }
    }

    @Test
    void anInfiniteMapIsTheBoxOfItsTilesAndKeepsItsOrigin() {
        MapSnapshot map = tmx.read(SQUARE + " infinite='1'", TILESET + """
                <layer><data encoding='csv'>
                <chunk x='-16' y='-4' width='2' height='2'>0,0,0,3</chunk>
                <chunk x='4' y='2' width='2' height='2'>5,0,0,0</chunk></data></layer>
                <imagelayer offsetx='1'/><objectgroup><object x='64' y='32'/></objectgroup>""").map();
        TileLayout layout = map.layout();
        assertThat(List.of(layout.originX(), layout.originY(), layout.width(), layout.height()))
                .containsExactly(-15, -3, 20, 6);
        assertThat(map.terrain().layer("layer-1").get(0, 0)).isEqualTo(3);
        assertThat(map.terrain().layer("layer-1").get(19, 5)).isEqualTo(5);
        assertThat(map.markers().get(0)).extracting(Marker::x, Marker::z).containsExactly(19.0, 5.0);
        assertThat(map.layers().get(1).style().offsetX()).isEqualTo(241);
    }

    @Test
    void aStaggeredMapThatStartsOnAnOddRowShiftsTheSameRows() {
        MapSnapshot map = tmx.read(SQUARE + " infinite='1' orientation='staggered' staggerindex='odd'", TILESET + """
                <layer><data encoding='csv'><chunk x='0' y='-1' width='1' height='2'>1,1</chunk></data></layer>
                <objectgroup><object x='16' y='0'><point/></object></objectgroup>""")
                .map();
        assertThat(map.layout().tileLeft(0, 0)).isEqualTo(0.5);
        assertThat(map.markers().get(0)).extracting(Marker::x, Marker::z).containsExactly(1.0, 0.5);
    }

    @Test
    void aTilesetThatGrewDoesNotTakeTheNextOnesTiles() {
        MapSnapshot map = tmx.read(
                        SQUARE,
                        TILESET + TILESET.replace("firstgid='1'", "firstgid='5'")
                                + "<layer><data encoding='csv'>4,5,2147483654,0</data></layer>")
                .map();
        assertThat(map.tilesets()).extracting(Tileset::firstTile).containsExactly(1, 9);
        IntGrid tiles = map.terrain().layer("layer-1");
        assertThat(List.of(tiles.get(0, 0), tiles.get(1, 0), tiles.get(0, 1)))
                .containsExactly(4, 9, 10 | TileRef.FLIP_HORIZONTAL);
    }

    @Test
    void aMissingTilesetIsNamedAndWatchedAndItsTilesStay() {
        Imported imported = tmx.read(
                SQUARE, "<tileset firstgid='1' source='gone.tsx'/><layer><data encoding='csv'>0,70,0,0</data></layer>");
        assertThat(imported.warnings()).singleElement().asString().contains("map.tmx:2", "gone.tsx is missing");
        assertThat(imported.files()).contains(tmx.folder().resolve("gone.tsx"));
        assertThat(imported.map().terrain().layer("layer-1").get(1, 0)).isEqualTo(70);
        assertThat(imported.map().tilesets().get(0).tileCount()).isEqualTo(70);
    }

    @Test
    void badDataIsRefusedWithItsLineAndCause() {
        String bomb = Base64.getEncoder().encodeToString(Zlib.deflate(ByteBuffer.allocate(1 << 24), Zlib.FAST));
        String zlib = "encoding='base64' compression='zlib'>";
        assertRefused("encoding='csv'>1,2,3", "has 3 tiles, but must have 4");
        assertRefused("encoding='csv'>1,2,x,4", "\"x\" at its tile 3");
        assertRefused("encoding='csv'>1,2,3,4294967296", "does not fit 32 bits");
        assertRefused("encoding='csv'>1,2,3,99999999", "no tileset has tile 99999999");
        assertRefused("encoding='base64'>!!!!", "not valid base64");
        assertRefused("encoding='base64' compression='lzma'>AAAA", "must be gzip, zlib or zstd");
        assertRefused(zlib + bomb, "more than the 4 tiles expected");
        assertRefused(zlib + bomb.substring(0, 4), "cut short");
    }

    @Test
    void limitsAreRefusedBeforeAnythingIsAllocated() {
        assertThatThrownBy(() -> tmx.read("width='8193' height='1'", "<not even XML"))
                .hasMessageContainingAll("map.tmx:1", "8193", "8192");
        assertThatThrownBy(() ->
                        tmx.read("orientation='staggered' width='8000' height='1' tilewidth='2' tileheight='2'", ""))
                .hasMessageContainingAll("fog cells", "16384");
        assertThatThrownBy(() -> tmx.read(SQUARE + " infinite='1'", TILESET + """
                <layer><data encoding='csv'><chunk x='-500000000' width='1' height='1'>1</chunk>
                <chunk x='500000000' width='1' height='1'>1</chunk></data></layer>"""))
                .hasMessageContainingAll("map.tmx:3", "1000000001", "8192");
        assertThatThrownBy(() -> tmx.read(SQUARE, "<group>".repeat(100_000))).hasMessageContaining("nested");
    }

    private void assertRefused(String data, String cause) {
        assertThatThrownBy(() -> tmx.read(SQUARE, TILESET + "<layer><data " + data + "</data></layer>"))
                .isInstanceOf(FormatException.class)
                .hasMessageContainingAll("map.tmx:2: ", cause);
    }

    private MapSnapshot xml(int width, int height, String encoding, String data) {
        return tmx.read(
                        "width='" + width + "' height='" + height + "' tilewidth='16' tileheight='16'",
                        TILESET + "<layer><data " + encoding + ">" + data + "</data></layer>")
                .map();
    }

    private MapSnapshot json(int width, int height, String data) {
        return TiledMap.read(tmx.write(
                        "map.tmj",
                        "{'layers': [{'data': " + data + "}], 'tilesets': [{'firstgid': 1}], 'tilewidth': 16, "
                                + "'tileheight': 16, 'width': " + width + ", 'height': " + height + "}"))
                .map();
    }

    private static String base64(int[] tiles, String compression) throws IOException {
        byte[] plain = new byte[tiles.length * 4];
        ByteBuffer.wrap(plain).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(tiles);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(packed);
            case "gzip" -> new GZIPOutputStream(packed);
            case "zstd" -> new ZstdOutputStream(packed);
            default -> packed;
        }) {
            out.write(plain);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }
}
