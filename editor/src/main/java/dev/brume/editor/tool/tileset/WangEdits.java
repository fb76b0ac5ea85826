package dev.brume.editor.tool.tileset;

import dev.brume.editor.tool.terrain.Places;
import dev.brume.formats.Limits;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Tileset;
import dev.brume.formats.tile.TilesetStyle;
import dev.brume.formats.tile.WangSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Marks a tileset up for the terrain brush. Colours count from 1, and 0 is no ground. */
public final class WangEdits {
    private static final List<Integer> MARK_COLORS =
            List.of(0xffe5484d, 0xff3e8bff, 0xfff5c518, 0xff30c46c, 0xffb45cf0, 0xffff8b2c, 0xff22c7d6, 0xfff272b6);

    private WangEdits() {}

    /** Returns a tileset with one more set, which has one kind of ground to start with. */
    public static Tileset addSet(Tileset tileset, WangSet.Kind kind) {
        List<WangSet> sets = new ArrayList<>(tileset.wangSets());
        sets.add(addColor(
                new WangSet("Terrain set " + (sets.size() + 1), kind, List.of(), Map.of(), PropertySet.EMPTY, "", -1)));
        return withSets(tileset, sets);
    }

    public static Tileset removeSet(Tileset tileset, int place) {
        List<WangSet> sets = new ArrayList<>(tileset.wangSets());
        sets.remove(place);
        return withSets(tileset, sets);
    }

    public static Tileset changeSet(Tileset tileset, int place, UnaryOperator<WangSet> change) {
        List<WangSet> sets = new ArrayList<>(tileset.wangSets());
        sets.set(place, change.apply(sets.get(place)));
        return withSets(tileset, sets);
    }

    /** Returns a tileset whose tiles the brush may, or may not, change in some way to make them fit. */
    public static Tileset allowing(Tileset tileset, TilesetStyle.Transform transform, boolean allowed) {
        TilesetStyle old = tileset.style();
        Set<TilesetStyle.Transform> transforms = Arrays.stream(TilesetStyle.Transform.values())
                .filter(each -> each == transform ? allowed : old.transforms().contains(each))
                .collect(Collectors.toSet());
        TilesetStyle style = new TilesetStyle(
                old.type(),
                old.anchor(),
                old.scaleToGrid(),
                old.keepAspect(),
                old.isometricWidth(),
                old.isometricHeight(),
                transforms);
        return TilesetEdits.rebuilt(tileset, tileset.name(), tileset.tiles(), tileset.wangSets(), style);
    }

    public static WangSet renamed(WangSet set, String name) {
        return new WangSet(name, set.kind(), set.colors(), set.tiles(), set.properties(), set.type(), set.icon());
    }

    public static WangSet addColor(WangSet set) {
        List<WangSet.Color> colors = new ArrayList<>(set.colors());
        colors.add(new WangSet.Color(
                "Terrain " + (colors.size() + 1),
                MARK_COLORS.get(colors.size() % MARK_COLORS.size()),
                1,
                PropertySet.EMPTY,
                "",
                -1));
        return with(set, colors, set.tiles());
    }

    /** Returns a set without a kind of ground and its marks. Those after it move up. */
    public static WangSet removeColor(WangSet set, int color) {
        List<WangSet.Color> colors = new ArrayList<>(set.colors());
        colors.remove(color - 1);
        Map<Integer, List<Integer>> tiles = new TreeMap<>(set.tiles());
        tiles.replaceAll((index, marking) -> marking.stream()
                .map(mark -> mark == color ? 0 : mark > color ? mark - 1 : mark)
                .toList());
        return with(set, colors, tiles);
    }

    /** Returns a set in which a kind of ground has another name, and another colour for its marks. */
    public static WangSet restyled(WangSet set, int color, String name, int argb) {
        List<WangSet.Color> colors = new ArrayList<>(set.colors());
        WangSet.Color old = colors.get(color - 1);
        colors.set(
                color - 1, new WangSet.Color(name, argb, old.probability(), old.properties(), old.type(), old.icon()));
        return with(set, colors, set.tiles());
    }

    /** Returns a set with a colour on those of a tile's places that are wanted and that its kind uses. */
    public static WangSet marked(WangSet set, int index, IntPredicate places, int color) {
        Limits.checkRange("the colour", color, 0, set.colors().size());
        Map<Integer, List<Integer>> tiles = new TreeMap<>(set.tiles());
        List<Integer> old = tiles.getOrDefault(index, Collections.nCopies(Places.COUNT, 0));
        tiles.put(
                index,
                IntStream.range(0, Places.COUNT)
                        .mapToObj(place ->
                                places.test(place) && Places.isUsed(set.kind(), place) ? color : (int) old.get(place))
                        .toList());
        return with(set, set.colors(), tiles);
    }

    /** Returns the index of the tile that best shows a kind of ground, or -1 if none has it. */
    public static int sampleTile(WangSet set, int color) {
        int chosen = set.colors().get(color - 1).icon();
        return chosen >= 0
                ? chosen
                : set.tiles().entrySet().stream()
                        .filter(tile -> tile.getValue().contains(color))
                        .max(Comparator.comparingInt(tile -> Collections.frequency(tile.getValue(), color)))
                        .map(Map.Entry::getKey)
                        .orElse(-1);
    }

    private static WangSet with(WangSet set, List<WangSet.Color> colors, Map<Integer, List<Integer>> tiles) {
        Map<Integer, List<Integer>> marked = new TreeMap<>(tiles);
        marked.values().removeIf(marking -> marking.stream().allMatch(mark -> mark == 0));
        return new WangSet(set.name(), set.kind(), colors, marked, set.properties(), set.type(), set.icon());
    }

    private static Tileset withSets(Tileset tileset, List<WangSet> sets) {
        return TilesetEdits.rebuilt(tileset, tileset.name(), tileset.tiles(), sets, tileset.style());
    }
}
