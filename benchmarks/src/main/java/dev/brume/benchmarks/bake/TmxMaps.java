package dev.brume.benchmarks.bake;

import dev.brume.formats.io.Zlib;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.SplittableRandom;
import javax.imageio.ImageIO;

/** Writes seeded TMX maps into a folder, beside the one tileset that they share. */
final class TmxMaps {
    private static final int TILE_KINDS = 48;
    private static final int PATCH_WIDTH = 8;
    private static final int PATCH_HEIGHT = 6;
    private static final List<String> LAYERS = List.of("ground", "plants", "walls");
    private static final double[] FILLED = {1, 0.1, 0.01};
    private static final String TILESET = """
            <?xml version="1.0" encoding="UTF-8"?>
            <tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="48" columns="8">
             <image source="tiles.png" width="128" height="96"/>
             <tile id="0"><properties><property name="opaque" type="bool" value="true"/></properties></tile>
             <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
             <tile id="2"><properties><property name="cover" type="bool" value="true"/></properties></tile>
            </tileset>
            """;

    private final Path folder;
    private final SplittableRandom random = new SplittableRandom(1);

    enum Encoding {
        CSV,
        ZLIB
    }

    TmxMaps(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
        Files.writeString(folder.resolve("tiles.tsx"), TILESET);
        BufferedImage sheet = new BufferedImage(128, 96, BufferedImage.TYPE_INT_RGB);
        ImageIO.write(sheet, "png", folder.resolve("tiles.png").toFile());
    }

    /** Writes a square map of three layers, which are 100%, 10% and 1% filled. */
    Path write(String name, int side, Encoding encoding) throws IOException {
        Path file = folder.resolve(name + ".tmx");
        String size = "width=\"" + side + "\" height=\"" + side + "\"";
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\" orientation=\"orthogonal\" "
                    + size + " tilewidth=\"16\" tileheight=\"16\">\n <tileset firstgid=\"1\" source=\"tiles.tsx\"/>\n");
            for (int layer = 0; layer < LAYERS.size(); layer++) {
                out.write(" <layer id=\"" + (layer + 1) + "\" name=\"" + LAYERS.get(layer) + "\" " + size + ">\n");
                int[] tiles = patches(side, FILLED[layer]);
                out.write(encoding == Encoding.CSV ? csv(tiles, side) : zlib(tiles));
                out.write("\n</data>\n </layer>\n");
            }
            out.write("</map>\n");
        }
        return file;
    }

    private int[] patches(int side, double filled) {
        int[] tiles = new int[side * side];
        for (int top = 0; top < side; top += PATCH_HEIGHT) {
            for (int left = 0; left < side; left += PATCH_WIDTH) {
                int tile = random.nextDouble() < filled ? 1 + random.nextInt(TILE_KINDS) : 0;
                for (int y = top; y < Math.min(side, top + PATCH_HEIGHT); y++) {
                    Arrays.fill(tiles, y * side + left, y * side + Math.min(side, left + PATCH_WIDTH), tile);
                }
            }
        }
        return tiles;
    }

    private static String csv(int[] tiles, int side) {
        StringBuilder text = new StringBuilder("  <data encoding=\"csv\">");
        for (int i = 0; i < tiles.length; i++) {
            text.append(i == 0 ? "" : ",").append(i % side == 0 ? "\n" : "").append(tiles[i]);
        }
        return text.toString();
    }

    private static String zlib(int[] tiles) {
        ByteBuffer bytes = ByteBuffer.allocate(tiles.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(tiles);
        return "  <data encoding=\"base64\" compression=\"zlib\">\n"
                + Base64.getEncoder().encodeToString(Zlib.deflate(bytes, Zlib.SMALL));
    }
}
