package dev.brume.pipeline.tiled;

import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.WangSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** Reads Wang sets, and what Tiled had before 1.5: terrain types, and sets that colour edges and corners apart. */
final class WangSets {
    private static final int PLACES = 8;
    /** Where a terrain's top left, top right, bottom left and bottom right lie, clockwise from the top edge. */
    private static final int[] TERRAIN_CORNERS = {7, 1, 5, 3};
    /** For terrain types, which have no colours of their own. */
    private static final int[] PALETTE = {0xffd9_534f, 0xff5c_b85c, 0xff42_8bca, 0xfff0_ad4e, 0xff9b_59b6, 0xff1a_bc9c};

    private final Sources sources;
    private final PropertyReader properties;

    WangSets(Sources sources, PropertyReader properties) {
        this.sources = sources;
        this.properties = properties;
    }

    List<WangSet> read(Element tileset) {
        List<WangSet> sets = new ArrayList<>();
        if (!tileset.children("terrain").isEmpty()) {
            sets.add(terrains(tileset));
        }
        tileset.children("wangset").forEach(set -> sets.add(wangSet(set)));
        return sets;
    }

    private WangSet terrains(Element tileset) {
        List<WangSet.Color> colors = colors(tileset.children("terrain"));
        Map<Integer, List<Integer>> tiles = new HashMap<>();
        for (Element tile : tileset.children("tile")) {
            if (tile.has("terrain")) {
                int[] corners = numbers(tile, "terrain", TERRAIN_CORNERS.length, -1);
                int[] places = new int[PLACES];
                for (int i = 0; i < corners.length; i++) {
                    places[TERRAIN_CORNERS[i]] = corners[i] + 1;
                }
                put(tiles, tile, "id", places, colors.size());
            }
        }
        return new WangSet("Terrains", WangSet.Kind.CORNER, colors, tiles, PropertySet.EMPTY, "", -1);
    }

    private WangSet wangSet(Element set) {
        List<Element> edges = set.children("wangedgecolor");
        List<Element> corners = set.children("wangcornercolor");
        List<Element> all = new ArrayList<>(edges);
        all.addAll(corners);
        all.addAll(set.children("wangcolor"));
        Map<Integer, List<Integer>> tiles = new HashMap<>();
        for (Element tile : set.children("wangtile")) {
            if (tile.flag("hflip", false) || tile.flag("vflip", false) || tile.flag("dflip", false)) {
                sources.warn(tile, "the flipped tiles of Wang set \"" + set.text("name") + "\" are left out of it");
                continue;
            }
            int[] places = places(tile);
            for (int corner = 1; corner < PLACES; corner += 2) {
                places[corner] += places[corner] > 0 ? edges.size() : 0;
            }
            put(tiles, tile, "tileid", places, all.size());
        }
        WangSet.Kind only = edges.isEmpty() ? WangSet.Kind.CORNER : WangSet.Kind.EDGE;
        return new WangSet(
                set.text("name"),
                set.choice("type", edges.isEmpty() == corners.isEmpty() ? WangSet.Kind.MIXED : only),
                colors(all),
                tiles,
                properties.of(set),
                set.text("class"),
                set.integer("tile", -1));
    }

    private List<WangSet.Color> colors(List<Element> elements) {
        List<WangSet.Color> colors = new ArrayList<>();
        for (Element color : elements) {
            colors.add(new WangSet.Color(
                    color.text("name"),
                    color.color("color", PALETTE[colors.size() % PALETTE.length]),
                    color.number("probability", 1),
                    properties.of(color),
                    color.text("class"),
                    color.integer("tile", -1)));
        }
        return colors;
    }

    private static int[] places(Element tile) {
        String id = tile.word("wangid");
        if (!id.startsWith("0x") || !id.matches("0x\\p{XDigit}{1,8}")) {
            return numbers(tile, "wangid", PLACES, 0);
        }
        int digits = HexFormat.fromHexDigits(id, 2, id.length());
        int[] places = new int[PLACES];
        Arrays.setAll(places, place -> (digits >>> (4 * place)) & 15);
        return places;
    }

    private static int[] numbers(Element tile, String name, int count, int blank) {
        String[] parts = tile.text(name).split(",", -1);
        if (parts.length != count) {
            throw tile.mustBe(name, count + " numbers apart by commas");
        }
        int[] numbers = new int[count];
        Arrays.setAll(numbers, i -> parts[i].isBlank() ? blank : (int) tile.parseNumber(name, parts[i]));
        return numbers;
    }

    private void put(Map<Integer, List<Integer>> tiles, Element tile, String indexName, int[] places, int colors) {
        List<Integer> numbers = new ArrayList<>(PLACES);
        for (int color : places) {
            if (color < 0 || color > colors) {
                sources.warn(tile, "a tile has a terrain that its Wang set lacks, and is left out of the set");
                return;
            }
            numbers.add(color);
        }
        tiles.put(TilesetReader.index(tile, indexName), List.copyOf(numbers));
    }
}
