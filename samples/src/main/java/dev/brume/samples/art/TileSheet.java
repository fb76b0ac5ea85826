package dev.brume.samples.art;

import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Tile;
import dev.brume.formats.tile.Tileset;
import dev.brume.formats.tile.WangSet;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A tileset of plain surfaces and of the sixteen tiles that join each pair of them at their corners. */
public final class TileSheet {
    /** Pixels along a tile's side. */
    public static final int TILE_PIXELS = 64;

    private static final int COLUMNS = 8;
    private static final int VARIANTS = 4;

    /** Each tile's edge is repeated this far around it, so that filtering never reaches its neighbour. */
    private static final int GUTTER = 2;

    private static final int PITCH = TILE_PIXELS + 2 * GUTTER;

    /** The sixteen corner patterns, in a 4x4 order in which they join up. Bits run clockwise from the top right. */
    private static final int[] JOINED_ORDER = {4, 3, 14, 6, 10, 7, 15, 13, 1, 9, 11, 12, 0, 2, 5, 8};

    private final String name;
    private final List<Cut> cuts = new ArrayList<>();
    private final Map<List<Surface>, List<Integer>> byCorners = new HashMap<>();

    /** One tile: {@code over} lies on {@code under} at the corners in {@code pattern}. */
    private record Cut(Surface under, Surface over, int pattern, int variant) {
        List<Surface> corners() {
            return IntStream.range(0, 4)
                    .mapToObj(bit -> (pattern >> bit & 1) != 0 ? over : under)
                    .toList();
        }

        boolean isMostly(Predicate<Surface> test) {
            return corners().stream().filter(test).count() >= 3;
        }
    }

    /** {@code plain} and {@code joins} both hold an even number of entries; a join is an under and an over surface. */
    private TileSheet(String name, List<Surface> plain, List<List<Surface>> joins) {
        this.name = name;
        for (Surface surface : plain) {
            for (int variant = 0; variant < VARIANTS; variant++) {
                cuts.add(new Cut(surface, surface, 0, variant));
            }
        }
        for (int place = 0; place < joins.size() * 16; place++) {
            List<Surface> join = joins.get(place / 32 * 2 + place % COLUMNS / 4);
            cuts.add(new Cut(
                    join.get(0), join.get(1), JOINED_ORDER[place / COLUMNS % 4 * 4 + place % 4], place % VARIANTS));
        }
        for (int index = 0; index < cuts.size(); index++) {
            byCorners
                    .computeIfAbsent(cuts.get(index).corners(), unused -> new ArrayList<>())
                    .add(index);
        }
    }

    /** Returns grass, sand, water and rock, with roads to lay over them. */
    public static TileSheet outdoor() {
        return new TileSheet(
                "Outdoor",
                List.of(
                        Surface.GRASS,
                        Surface.FOREST,
                        Surface.THICKET,
                        Surface.SAND,
                        Surface.WATER,
                        Surface.DEEP,
                        Surface.ROCK,
                        Surface.DIRT),
                List.of(
                        List.of(Surface.SAND, Surface.GRASS),
                        List.of(Surface.WATER, Surface.SAND),
                        List.of(Surface.DEEP, Surface.WATER),
                        List.of(Surface.ROCK, Surface.GRASS),
                        List.of(Surface.GRASS, Surface.FOREST),
                        List.of(Surface.GRASS, Surface.THICKET),
                        List.of(Surface.NOTHING, Surface.DIRT),
                        List.of(Surface.NOTHING, Surface.PAVING)));
    }

    /** Returns stone floors and the bedrock around them. */
    public static TileSheet dungeon() {
        return new TileSheet(
                "Dungeon",
                List.of(Surface.FLAGSTONE, Surface.BEDROCK, Surface.PAVING, Surface.MOSS, Surface.DIRT, Surface.DEEP),
                List.of(
                        List.of(Surface.FLAGSTONE, Surface.BEDROCK),
                        List.of(Surface.FLAGSTONE, Surface.MOSS),
                        List.of(Surface.FLAGSTONE, Surface.DIRT),
                        List.of(Surface.DEEP, Surface.FLAGSTONE)));
    }

    /** Returns the tile with these corners, clockwise from the top right, in the variant that {@code chance} picks. */
    public int tile(List<Surface> corners, double chance) {
        List<Integer> fitting = byCorners.get(corners);
        if (fitting == null) {
            throw new IllegalArgumentException("no tile joins " + corners);
        }
        return 1 + fitting.get((int) (chance * fitting.size()));
    }

    /** Returns the name of its picture's file. */
    public String fileName() {
        return name.toLowerCase(Locale.ROOT) + "-tiles.png";
    }

    /** Describes the sheet as a tileset whose picture is at {@code file}. */
    public Tileset tileset(String id, Path file) {
        List<Surface> surfaces = cuts.stream()
                .flatMap(cut -> cut.corners().stream())
                .filter(surface -> surface != Surface.NOTHING)
                .distinct()
                .toList();
        Map<Integer, Tile> tiles = new HashMap<>();
        Map<Integer, List<Integer>> wangTiles = new HashMap<>();
        for (int index = 0; index < cuts.size(); index++) {
            Cut cut = cuts.get(index);
            boolean opaque = cut.isMostly(Surface.BEDROCK::equals);
            Tile tile = Tile.of(
                    "", opaque, opaque || cut.isMostly(Surface::isWater), cut.isMostly(Surface.THICKET::equals));
            if (!tile.equals(Tile.PLAIN)) {
                tiles.put(index, tile);
            }
            if (cut.corners().stream().anyMatch(surfaces::contains)) {
                wangTiles.put(
                        index,
                        cut.corners().stream()
                                .flatMap(corner -> Stream.of(0, surfaces.indexOf(corner) + 1))
                                .toList());
            }
        }
        List<WangSet.Color> colors = surfaces.stream()
                .map(surface -> new WangSet.Color(
                        surface.title,
                        surface.color,
                        1,
                        PropertySet.EMPTY,
                        "",
                        tile(List.of(surface, surface, surface, surface), 0) - 1))
                .toList();
        Image image = new Image(file.toString(), COLUMNS * PITCH, cuts.size() / COLUMNS * PITCH, null);
        return new Tileset(
                id,
                name,
                1,
                cuts.size(),
                new Tileset.Sheet(image, TILE_PIXELS, TILE_PIXELS, COLUMNS, GUTTER, 2 * GUTTER),
                0,
                0,
                tiles,
                List.of(new WangSet(name, WangSet.Kind.CORNER, colors, wangTiles, PropertySet.EMPTY, "", 0)),
                PropertySet.EMPTY);
    }

    /** Paints the sheet. */
    public BufferedImage picture() {
        BufferedImage image =
                new BufferedImage(COLUMNS * PITCH, cuts.size() / COLUMNS * PITCH, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, paint(cuts.get(y / PITCH * COLUMNS + x / PITCH), withinTile(x), withinTile(y)));
            }
        }
        return image;
    }

    private static double withinTile(int pixel) {
        return (Math.max(0, Math.min(TILE_PIXELS - 1, pixel % PITCH - GUTTER)) + 0.5) / TILE_PIXELS;
    }

    private static int paint(Cut cut, double x, double y) {
        int pattern = cut.pattern();
        double share = Noise.mix(
                Noise.mix(pattern >> 3 & 1, pattern & 1, x), Noise.mix(pattern >> 2 & 1, pattern >> 1 & 1, x), y);
        share += 0.5 * share * (1 - share) * Noise.tiling(99, x, y, 3);
        int over = cut.over().paint(x, y, cut.variant());
        int under = cut.under() == Surface.NOTHING
                ? over & 0x00ff_ffff
                : cut.under().paint(x, y, cut.variant());
        if (cut.under().isWater() && !cut.over().isWater()) {
            under = Argb.shade(under, 0.25 * Noise.ease(0.1, 0.5, share) + 0.45 * Noise.ease(0.36, 0.42, share));
        }
        boolean soft = cut.over().isWater() || cut.over() == Surface.FOREST || cut.over() == Surface.MOSS;
        double blur = soft ? 0.45 : 0.06;
        return Argb.blend(under, over, Noise.ease(0.5 - blur, 0.5 + blur, share));
    }
}
