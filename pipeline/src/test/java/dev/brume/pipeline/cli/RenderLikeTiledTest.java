package dev.brume.pipeline.cli;

import static dev.brume.pipeline.cli.Run.brume;
import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.TestFiles;
import dev.brume.formats.tile.Layer;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.tiled.TiledMap;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares {@code brume render} with Tiled's own {@code tmxrasterizer}. */
class RenderLikeTiledTest {
    private static final Path RASTERIZER = Path.of("/usr/bin/tmxrasterizer");
    /** The two round differently where they blend. */
    private static final int SHADES_OF_ERROR = 3;

    @TempDir
    Path folder;

    @BeforeAll
    static void requireTiled() {
        TestFiles.require(Files.isExecutable(RASTERIZER), "there is no tmxrasterizer; install Debian's tiled");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "desert",
                "orthogonal-outside",
                "perspective_walls",
                "sewers",
                "isometric_grass_and_water",
                "isometric_staggered_grass_and_water",
                "hexagonal-mini",
                "test_hexagonal_tile_60x60x30"
            })
    void anExampleLooksAsItDoesInTiled(String name) throws Exception {
        // Only the edges of hexagons that are turned by sixths are sampled differently.
        double allowed = name.startsWith("test_hexagonal") ? 0.001 : 0;
        assertThat(differingShare(TestFiles.inCorpus("tiled/mapeditor-tiled/examples/" + name + ".tmx")))
                .isLessThanOrEqualTo(allowed);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "orientation='orthogonal' renderorder='left-up'",
                "orientation='isometric'",
                "orientation='staggered' staggeraxis='x' staggerindex='even'",
                "orientation='staggered' staggeraxis='y' staggerindex='even'",
                "orientation='hexagonal' staggeraxis='x' staggerindex='odd' hexsidelength='6'"
            })
    void flippedOversizedTilesOnShiftedTintedLayersLookAsTheyDoInTiled(String layout) throws Exception {
        Random random = new Random(1);
        BufferedImage sheet = new BufferedImage(44, 52, BufferedImage.TYPE_INT_RGB);
        sheet.setRGB(
                0,
                0,
                44,
                52,
                random.ints(44 * 52).map(rgb -> rgb % 3 == 0 ? 0xff00ff : rgb).toArray(),
                0,
                44);
        ImageIO.write(sheet, "png", folder.resolve("sheet.png").toFile());
        int flips = layout.contains("hexagonal") ? 0xc000_0000 : 0xe000_0000;
        String data = random.ints(35)
                .mapToObj(bits -> Integer.toUnsignedString((bits & flips) + 1 + (bits & 3)))
                .collect(Collectors.joining(",", "width='7' height='5'><data encoding='csv'>", "</data></layer>"));
        Path map = Files.writeString(folder.resolve("map.tmx"), """
                <map %s width='7' height='5' tilewidth='16' tileheight='12'>
                <tileset firstgid='1' name='sheet' tilewidth='20' tileheight='24' margin='1' spacing='2'>
                <tileoffset x='-2' y='3'/><image source='sheet.png' trans='ff00ff'/></tileset>
                <layer name='under' %s
                <group offsetx='-5' offsety='7'><layer name='over' opacity='0.5' tintcolor='#ff8040' %s</group></map>
                """.formatted(layout, data, data));
        assertThat(differingShare(map)).isZero();
    }

    private double differingShare(Path file) throws Exception {
        Path ourFile = folder.resolve("brume.png");
        Run render = brume("render", file, "-o", ourFile);
        assertThat(render.status()).as(render.err()).isZero();
        BufferedImage ours = ImageIO.read(ourFile.toFile());
        BufferedImage theirs = rasterized(file, TiledMap.read(file).map());
        if (Files.readString(file).contains("infinite=\"1\"")) {
            // Tiled draws whole chunks. This example's tiles are 25 by 50 staggered ones of 64x32 pixels, from 0,0.
            theirs = theirs.getSubimage(0, 0, 25 * 64 + 32, 50 * 16 + 16);
        }
        assertThat(List.of(ours.getWidth(), ours.getHeight())).containsExactly(theirs.getWidth(), theirs.getHeight());
        int differing = 0;
        for (int y = 0; y < ours.getHeight(); y++) {
            for (int x = 0; x < ours.getWidth(); x++) {
                differing += isClose(ours.getRGB(x, y), theirs.getRGB(x, y)) ? 0 : 1;
            }
        }
        return (double) differing / ours.getWidth() / ours.getHeight();
    }

    private BufferedImage rasterized(Path file, MapSnapshot map) throws IOException, InterruptedException {
        Path picture = folder.resolve("tiled.png");
        List<String> words = new ArrayList<>(List.of(RASTERIZER.toString()));
        for (Layer layer : Layer.tileLayers(map.layers())) {
            words.addAll(List.of("--show-layer", layer.name()));
        }
        words.addAll(List.of(file.toString(), picture.toString()));
        ProcessBuilder command = new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.DISCARD);
        command.environment().put("QT_QPA_PLATFORM", "offscreen");
        assertThat(command.start().waitFor()).isZero();
        return ImageIO.read(picture.toFile());
    }

    private static boolean isClose(int one, int other) {
        for (int shift = 0; shift < 32; shift += 8) {
            if (Math.abs(premultiplied(one, shift) - premultiplied(other, shift)) > SHADES_OF_ERROR) {
                return false;
            }
        }
        return true;
    }

    private static int premultiplied(int argb, int shift) {
        return ((argb | 0xff00_0000) >>> shift & 255) * (argb >>> 24) / 255;
    }
}
