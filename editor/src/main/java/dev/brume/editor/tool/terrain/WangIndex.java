package dev.brume.editor.tool.terrain;

import dev.brume.editor.tool.Reflection;
import dev.brume.editor.tool.paint.Flips;
import dev.brume.editor.tool.paint.Lottery;
import dev.brume.formats.tile.Tileset;
import dev.brume.formats.tile.TilesetStyle;
import dev.brume.formats.tile.WangSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A terrain set arranged for the brush: which tiles have each marking, and how far apart its kinds of ground are. */
final class WangIndex {
    /** The distance between two kinds of ground that no chain of tiles joins. */
    static final int APART = 1000;

    /** The marking of no tile. Colour 0, no ground, is a colour like any other, since some tiles fade into it. */
    static final List<Integer> BLANK = Collections.nCopies(Places.COUNT, 0);

    private final Tileset tileset;
    private final WangSet set;
    private final List<Fit> fits = new ArrayList<>();
    private final Map<List<Integer>, Fit> byMarking = new HashMap<>();
    private final Map<Integer, Optional<List<Integer>>> markings = new HashMap<>();
    private final int[][] distances;

    /** All the tiles that have one marking. */
    record Fit(List<Integer> marking, Lottery tiles) {}

    WangIndex(Tileset tileset, WangSet set) {
        this.tileset = tileset;
        this.set = set;
        Map<List<Integer>, Set<Integer>> tiles = new LinkedHashMap<>(Map.of(BLANK, Set.of(0)));
        addTiles(tiles, List.of(Reflection.NONE), Set.of(BLANK));
        boolean lastResort = tileset.style().transforms().contains(TilesetStyle.Transform.LAST_RESORT);
        addTiles(tiles, allowedReflections(), lastResort ? Set.copyOf(tiles.keySet()) : Set.of(BLANK));
        tiles.forEach((marking, alike) -> fits.add(new Fit(
                marking,
                new Lottery(
                        alike.stream().mapToInt(tile -> tile).toArray(),
                        tile -> tileset.tile(tileset.indexOf(tile)).probability()))));
        fits.forEach(fit -> byMarking.put(fit.marking(), fit));
        distances = measureDistances();
    }

    WangSet.Kind kind() {
        return set.kind();
    }

    List<Fit> fits() {
        return fits;
    }

    @Nullable
    Fit exactly(List<Integer> marking) {
        return byMarking.get(marking);
    }

    /** Returns how many tiles it takes to get from one kind of ground to another, or {@link #APART}. */
    int distance(int from, int to) {
        return distances[from][to];
    }

    /** Returns the colours of a tile as it lies, flips and all, or null if it is not in the set. */
    @Nullable
    List<Integer> markingOf(int tile) {
        return tile == 0
                ? BLANK
                : markings.computeIfAbsent(tile, this::readMarking).orElse(null);
    }

    private Optional<List<Integer>> readMarking(int tile) {
        int index = tileset.indexOf(tile);
        List<Integer> stored =
                index < 0 || index >= tileset.tileCount() ? null : set.tiles().get(index);
        if (stored == null || stored.size() != Places.COUNT) {
            return Optional.empty();
        }
        List<Integer> marking = new ArrayList<>(BLANK);
        for (int place = 0; place < Places.COUNT; place++) {
            int color = stored.get(place);
            if (Places.isUsed(set.kind(), place)
                    && color > 0
                    && color <= set.colors().size()) {
                marking.set(Places.reflected(place, Flips.of(tile)), color);
            }
        }
        return Optional.of(List.copyOf(marking));
    }

    private void addTiles(
            Map<List<Integer>, Set<Integer>> tiles, List<Reflection> reflections, Set<List<Integer>> closed) {
        for (int index : set.tiles().keySet()) {
            for (Reflection reflection : reflections) {
                int tile = Flips.apply(tileset.firstTile() + index, reflection);
                List<Integer> marking = markingOf(tile);
                if (marking != null && !closed.contains(marking)) {
                    tiles.computeIfAbsent(marking, unused -> new LinkedHashSet<>())
                            .add(tile);
                }
            }
        }
    }

    private List<Reflection> allowedReflections() {
        Set<TilesetStyle.Transform> allowed = tileset.style().transforms();
        boolean rotate = allowed.contains(TilesetStyle.Transform.ROTATE);
        boolean flipX = allowed.contains(TilesetStyle.Transform.FLIP_HORIZONTAL);
        boolean flipY = allowed.contains(TilesetStyle.Transform.FLIP_VERTICAL);
        return IntStream.range(1, 8)
                .mapToObj(bits -> new Reflection((bits & 4) != 0, (bits & 2) != 0, (bits & 1) != 0))
                .filter(turn -> rotate
                        ? flipX || flipY || !turn.mirrors()
                        : !turn.swap() && (flipX || !turn.flipX()) && (flipY || !turn.flipY()))
                .toList();
    }

    private int[][] measureDistances() {
        int count = set.colors().size() + 1;
        int[][] apart = new int[count][count];
        Arrays.stream(apart).forEach(row -> Arrays.fill(row, APART));
        for (Fit fit : fits) {
            int[] colors = IntStream.range(0, Places.COUNT)
                    .filter(place -> Places.isUsed(set.kind(), place))
                    .map(fit.marking()::get)
                    .toArray();
            Arrays.stream(colors).forEach(one -> Arrays.stream(colors).forEach(other -> apart[one][other] = 1));
        }
        for (int via = 0; via < count; via++) {
            apart[via][via] = 0;
            for (int[] row : apart) {
                for (int to = 0; to < count; to++) {
                    row[to] = Math.min(row[to], row[via] + apart[via][to]);
                }
            }
        }
        return apart;
    }
}
