package dev.brume.editor.preview;

import dev.brume.formats.tile.Sprite;
import dev.brume.formats.tile.TileRef;
import dev.brume.formats.tile.Tileset;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;

/** The mean colour of each tile, worked out when it is first asked for. */
final class TileColors {
    private static final int SAMPLES_A_SIDE = 6;
    private static final int SLOTS = 1 << 14;

    private final Pictures pictures;

    /** A direct-mapped cache, since tile numbers may be sparse. */
    private final int[] numbers = new int[SLOTS];

    private final int[] colors = new int[SLOTS];
    private List<Tileset> tilesets = List.of();

    TileColors(Pictures pictures) {
        this.pictures = pictures;
    }

    void use(List<Tileset> current) {
        if (!current.equals(tilesets)) {
            tilesets = current;
            Arrays.fill(numbers, 0);
            Arrays.fill(colors, 0);
        }
    }

    /** Returns a tile's colour as {@code 0xAARRGGBB}, where alpha is how much of its square it covers. */
    int of(int tile) {
        int number = TileRef.number(tile);
        int slot = number % SLOTS;
        if (numbers[slot] != number) {
            Tileset tileset = Tileset.holding(tilesets, number);
            Sprite sprite = tileset == null ? null : tileset.sprite(tileset.indexOf(number));
            numbers[slot] = number;
            colors[slot] = sprite == null ? 0 : mean(sprite);
        }
        return colors[slot];
    }

    private int mean(Sprite sprite) {
        BufferedImage image = pictures.get(sprite.image().path());
        int[] sums = new int[3];
        int cover = 0;
        for (int sample = 0; sample < SAMPLES_A_SIDE * SAMPLES_A_SIDE; sample++) {
            int x = sprite.x() + sprite.width() * (2 * (sample % SAMPLES_A_SIDE) + 1) / (2 * SAMPLES_A_SIDE);
            int y = sprite.y() + sprite.height() * (2 * (sample / SAMPLES_A_SIDE) + 1) / (2 * SAMPLES_A_SIDE);
            int argb = image.getRGB(Math.floorMod(x, image.getWidth()), Math.floorMod(y, image.getHeight()));
            cover += argb >>> 24;
            for (int channel = 0; channel < 3; channel++) {
                sums[channel] += (argb >> (8 * channel) & 255) * (argb >>> 24);
            }
        }
        return cover == 0
                ? 0
                : (cover / (SAMPLES_A_SIDE * SAMPLES_A_SIDE)) << 24
                        | (sums[2] / cover) << 16
                        | (sums[1] / cover) << 8
                        | (sums[0] / cover);
    }
}
