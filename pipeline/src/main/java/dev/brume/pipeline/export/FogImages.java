package dev.brume.pipeline.export;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.json.JsonFields;
import dev.brume.formats.level.Level;
import dev.brume.runtime.fog.FogOfWar;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;

/** A level's fog layers as grey PNG files, with a pixel for each cell. */
final class FogImages {
    private static final List<String> STANDARD =
            List.of(FogLayers.OPAQUE, FogLayers.SOLID, FogLayers.COVER, FogLayers.REVEALED, FogLayers.SHROUDED);
    private static final int LONGEST_STEM = 48;

    private final Level level;
    private final FogOfWar start;
    private final BiConsumer<String, byte[]> files;
    private final Set<String> stems = new HashSet<>();

    /** Takes what stores a file, given its name and its bytes. */
    FogImages(Level level, BiConsumer<String, byte[]> files) {
        this.level = level;
        this.start = new FogOfWar(level, 1);
        this.files = files;
    }

    /** Writes every image, and returns the JSON that names them. */
    JsonFields write() {
        JsonFields layers = new JsonFields();
        STANDARD.forEach(name -> layers.put(name, store(name, bits(start.layer(name)))));
        JsonFields fixed = new JsonFields();
        for (String name : List.of(FogLayers.OPAQUE, FogLayers.SOLID)) {
            fixed.put(name, store("fixed-" + name, bits(level.fog().layer(name))));
        }
        String tiers = store("tiers", tiers());
        for (String name : level.fog().names()) {
            if (!STANDARD.contains(name) && !FogLayers.TIER_BITS.contains(name)) {
                layers.put(name, store(name, bits(level.fog().layer(name))));
            }
        }
        return new JsonFields()
                .put("width", start.width())
                .put("height", start.height())
                .put("cellSize", start.cellSize())
                .put("layers", layers)
                .put("fixed", fixed)
                .put("tiers", tiers);
    }

    /** An area may be called anything, and a file system may ignore letter case. */
    private String store(String layer, BufferedImage image) {
        String plain = layer.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        plain = plain.substring(0, Math.min(LONGEST_STEM, plain.length())).replaceFirst("-$", "");
        String stem = plain;
        for (int copy = 2; !stems.add(stem); copy++) {
            stem = plain + "-" + copy;
        }
        String file = level.manifest().name() + "." + stem + ".png";
        files.accept(file, Images.png(image));
        return file;
    }

    private BufferedImage bits(BitGrid grid) {
        BufferedImage image = new BufferedImage(start.width(), start.height(), BufferedImage.TYPE_BYTE_BINARY);
        byte[] rows = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.blocksWide(); x++) {
                // A block has its leftmost cell in the lowest bit, and a PNG in the highest.
                rows[y * grid.blocksWide() + x] = (byte) (Long.reverse(grid.block(x, y / 8)) >>> (56 - y % 8 * 8));
            }
        }
        return image;
    }

    private BufferedImage tiers() {
        byte[] greys = new byte[16];
        for (int step = 0; step < greys.length; step++) {
            greys[step] = (byte) (17 * step);
        }
        BufferedImage image = new BufferedImage(
                start.width(),
                start.height(),
                BufferedImage.TYPE_BYTE_BINARY,
                new IndexColorModel(4, greys.length, greys, greys, greys));
        BitGrid[] bits = FogLayers.TIER_BITS.stream().map(level.fog()::layer).toArray(BitGrid[]::new);
        int[] row = new int[start.width()];
        for (int y = 0; y < start.height(); y++) {
            // Turning over the sign bit adds 8 to a tier.
            Arrays.fill(row, 8);
            for (int bit = 0; bit < bits.length; bit++) {
                for (int x = 0; x < row.length && bits[bit].count() > 0; x++) {
                    row[x] ^= bits[bit].get(x, y) ? 1 << bit : 0;
                }
            }
            image.getRaster().setSamples(0, y, row.length, 1, 0, row);
        }
        return image;
    }
}
