package dev.brume.runtime.cull;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.volume.Boxes;
import dev.brume.formats.volume.CullTree;
import org.jspecify.annotations.Nullable;

/**
 * Remembers, for each group of 64 props in a tree, which of them touch a set cell. Fog changes in few places from frame
 * to frame, so a group is worked out again only when one of the pages under it has changed.
 */
final class FogMemo {
    /** The level whose nodes are groups. */
    static final int LEVEL = 2;

    private final CullTree tree;
    private final long[] touching;

    /** For each group, the grid and the revision of its pages for which {@link #touching} holds. */
    private final long[] keys;

    private @Nullable BitGrid grid;
    private long gridNumber;

    FogMemo(CullTree tree) {
        this.tree = tree;
        touching = new long[tree.count(LEVEL)];
        keys = new long[touching.length];
    }

    /** Brings a group up to date, and returns a bit for each of its props that touches a set cell. */
    long refresh(int group, BitGrid fog, FogCover cover, VisibleProps counts) {
        if (fog != grid) {
            grid = fog;
            gridNumber++;
        }
        long revision = cover.revision(fog, tree.boxes(LEVEL), group * Boxes.FLOATS);
        long key = gridNumber << 32 | revision;
        if (revision == FogCover.UNKNOWN || keys[group] != key) {
            keys[group] = key;
            touching[group] = touchingUnder(LEVEL, group, fog, cover, counts);
        }
        return touching[group];
    }

    /** Returns what {@link #refresh} last did for a group. */
    long ofGroup(int group) {
        return touching[group];
    }

    /** Returns the eight of those bits that belong to a node of level 1. */
    int ofLeaf(int leaf) {
        return (int) (touching[leaf >> 3] >>> (8 * (leaf & 7))) & 0xff;
    }

    private long touchingUnder(int level, int node, BitGrid fog, FogCover cover, VisibleProps counts) {
        int cells = cover.under(fog, tree.boxes(level), node * Boxes.FLOATS);
        if (cells != FogCover.BOTH) {
            return cells == FogCover.SET ? -1L >>> (64 - CullTree.span(level)) : 0;
        }
        int first = node * CullTree.WIDTH;
        int children = Math.min(CullTree.WIDTH, tree.count(level - 1) - first);
        long bits = 0;
        if (level == 1) {
            counts.propsTested += children;
            for (int i = 0; i < children; i++) {
                bits |= (cover.anySet(fog, tree.boxes(0), (first + i) * Boxes.FLOATS) ? 1L : 0) << i;
            }
        } else {
            counts.nodesTested += children;
            for (int i = 0; i < children; i++) {
                bits |= touchingUnder(1, first + i, fog, cover, counts) << (8 * i);
            }
        }
        return bits;
    }
}
