package dev.brume.pipeline.cli;

import static dev.brume.pipeline.cli.Run.brume;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.tile.TileRef;
import dev.brume.pipeline.bake.Workshop;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.MapFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckAndRenderTest {
    private final Path folder;
    private final Path png;

    CheckAndRenderTest(@TempDir Path folder) {
        this.folder = folder;
        png = folder.resolve("out.png");
    }

    @Test
    void warningsFailOnlyAStrictCheckAndJsonHasEachFinding() throws IOException {
        Path grid = leakyGrid();
        assertThat(brume("check", folder).status()).isZero();
        assertThat(brume("check", folder).out()).contains("sight-leak: 1 warning", "0 errors, 1 warning");
        assertThat(brume("check", grid, "--strict", "--ignore", "sight-leak").status())
                .isZero();
        assertThat(brume("check", grid, "--ignore", "leak").status()).isEqualTo(2);
        Run strict = brume("check", grid, "--strict", "--json");
        assertThat(strict.status()).isEqualTo(1);
        assertThat(strict.objects()).hasSize(1);
        JsonObject finding = strict.objects().get(0);
        assertThat(finding.keySet()).contains("file", "rule", "severity", "message", "cell");
        assertThat(finding.get("cell").toString()).isEqualTo("[10,2]");
    }

    @Test
    void aMissingAssetOrAnUnreadableMapFailsTheCheckAndTheRestAreStillChecked() throws IOException {
        Path map = saved(Workshop.in(folder).map(4, 4));
        Files.delete(folder.resolve("tiles.png"));
        assertThat(brume("check", map).status()).isEqualTo(1);
        Run run = brume("check", folder.resolve("gone.map"), leakyGrid());
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("gone.map").hasLineCount(1);
        assertThat(run.out()).contains("sight-leak");
    }

    @Test
    void tilesAreDrawnAtTheirOwnSizeWithTheirFlipsInEveryBand() throws IOException {
        MapSnapshot map = Workshop.in(folder).map(3, 100);
        IntGrid.Builder tiles = IntGrid.zeros(3, 100).edit();
        tiles.set(0, 0, Workshop.GRASS);
        tiles.set(2, 99, Workshop.GRASS | TileRef.FLIP_HORIZONTAL | TileRef.FLIP_DIAGONAL);
        BufferedImage image = render(saved(map.withTerrain(map.terrain().withLayer("ground", tiles.build()))));
        assertThat(new int[] {image.getWidth(), image.getHeight()}).containsExactly(12, 400);
        assertThat(new int[] {
                    image.getRGB(0, 0),
                    image.getRGB(1, 0),
                    image.getRGB(4, 0),
                    image.getRGB(11, 396),
                    image.getRGB(8, 396)
                })
                .containsExactly(0xff336633, 0xff000000, 0, 0xff336633, 0xff000000);
    }

    @Test
    void aGridIsDrawnPlainlyAndEachOverlayChangesIt() throws IOException {
        Path grid = leakyGrid();
        BufferedImage plain = render(grid, "--scale", "0.0625");
        assertThat(plain.getWidth()).isEqualTo(20);
        assertThat(plain.getRGB(0, 2)).isNotEqualTo(plain.getRGB(0, 0));
        for (String what : new String[] {"exposure", "reach", "cost", "opaque", "Solid"}) {
            assertThat(render(grid, "--scale", "0.0625", "--show", what).getRGB(0, 2))
                    .as(what)
                    .isNotEqualTo(plain.getRGB(0, 2));
        }
        assertThat(brume("render", grid, "-o", png, "--show", "heat").err()).contains("must be one of exposure");
    }

    @Test
    void anAbsurdPictureIsRefusedWithAScaleThatFits() {
        Run run = brume("render", saved(Workshop.in(folder).map(8192, 8192)), "-o", png);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("32768x32768", "--scale 0.25").hasLineCount(1);
        assertThat(png).doesNotExist();
    }

    private BufferedImage render(Path map, String... options) throws IOException {
        Run run = brume(Stream.concat(Stream.of("render", map, "-o", png), Arrays.stream(options))
                .toArray());
        assertThat(run.err()).isEmpty();
        return ImageIO.read(png.toFile());
    }

    private Path saved(MapSnapshot map) {
        MapFile.write(map, folder.resolve("test.map.json"));
        return folder.resolve("test.map.json");
    }

    private Path leakyGrid() throws IOException {
        String open = (".".repeat(20) + "\n").repeat(2);
        String wall = "@".repeat(10) + ".".repeat(10) + "\n" + ".".repeat(10) + "@".repeat(10) + "\n";
        return Files.writeString(
                folder.resolve("leaky.map"), "type octile\nheight 6\nwidth 20\nmap\n" + open + wall + open);
    }
}
