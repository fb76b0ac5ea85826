package dev.brume.editor.tool.terrain;

import dev.brume.formats.tile.Tileset;
import dev.brume.formats.tile.WangSet;
import java.util.ArrayList;
import java.util.List;

/**
 * One kind of ground in one of a tileset's terrain sets.
 *
 * @param setIndex the set's place in the tileset
 * @param color the kind of ground, counted from 1
 */
public record TerrainChoice(Tileset tileset, int setIndex, int color) {
    public WangSet set() {
        return tileset.wangSets().get(setIndex);
    }

    /** Returns the kind of ground as its set describes it. */
    public WangSet.Color ground() {
        return set().colors().get(color - 1);
    }

    /** Returns every kind of ground of some tilesets. */
    public static List<TerrainChoice> allIn(List<Tileset> tilesets) {
        List<TerrainChoice> all = new ArrayList<>();
        for (Tileset tileset : tilesets) {
            for (int set = 0; set < tileset.wangSets().size(); set++) {
                for (int color = 1;
                        color <= tileset.wangSets().get(set).colors().size();
                        color++) {
                    all.add(new TerrainChoice(tileset, set, color));
                }
            }
        }
        return all;
    }

    /** Returns whether another stands for the same ground, perhaps in an edited tileset. */
    public boolean sameAs(TerrainChoice other) {
        return color == other.color
                && setIndex == other.setIndex
                && tileset.id().equals(other.tileset.id());
    }
}
