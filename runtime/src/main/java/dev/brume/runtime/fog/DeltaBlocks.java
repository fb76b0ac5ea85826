package dev.brume.runtime.fog;

import dev.brume.formats.Limits;
import dev.brume.formats.io.BinaryReader;
import dev.brume.formats.io.BinaryWriter;
import dev.brume.runtime.block.ChangeLog;
import dev.brume.runtime.block.Pages;
import java.util.SortedMap;
import java.util.TreeMap;

/** The part of a delta that holds some blocks of one team's grids. Blocks are chosen as a set of slots by page. */
final class DeltaBlocks {
    private static final int CLEAR = 0;
    private static final int SET = 1;
    private static final int WORD = 2;
    private static final int AS_VISIBLE = 3;

    private DeltaBlocks() {}

    static SortedMap<Integer, Long> changed(TeamGrids grids, int sinceRound) {
        SortedMap<Integer, Long> chosen = new TreeMap<>();
        ChangeLog log = grids.log;
        for (int page = log.firstPageSince(sinceRound);
                page != ChangeLog.NONE;
                page = log.nextPageSince(page, sinceRound)) {
            chosen.put(page, log.blocksSince(page, sinceRound));
        }
        return chosen;
    }

    static SortedMap<Integer, Long> known(TeamGrids grids) {
        SortedMap<Integer, Long> chosen = new TreeMap<>();
        grids.forEachKnownBlock(
                (x, y) -> chosen.merge(grids.log.pages().ofBlock(x, y), 1L << Pages.slot(x, y), Long::sum));
        return chosen;
    }

    static void write(BinaryWriter out, TeamGrids grids, SortedMap<Integer, Long> chosen) {
        out.putInt(chosen.size());
        chosen.forEach((page, slots) -> {
            out.putShort(page).putLong(slots);
            grids.log.pages().visit(page, slots, (x, y) -> {
                long visible = grids.visible.block(x, y);
                long explored = grids.explored.block(x, y);
                int visibleKind = kind(visible, grids.visible.cellsOnGrid(x, y));
                int exploredKind = explored == visible ? AS_VISIBLE : kind(explored, grids.visible.cellsOnGrid(x, y));
                out.putByte(visibleKind | exploredKind << 2);
                if (visibleKind == WORD) {
                    out.putLong(visible);
                }
                if (exploredKind == WORD) {
                    out.putLong(explored);
                }
            });
        });
    }

    /** Checks the blocks, and if {@code apply} puts them in the grids too. */
    static void read(BinaryReader in, TeamGrids grids, boolean apply) {
        Pages pages = grids.log.pages();
        for (int left = in.getCount("the number of pages", pages.count(), 10); left > 0; left--) {
            pages.visit(Limits.checkRange("a page", in.getShort(), 0, pages.count() - 1), in.getLong(), (x, y) -> {
                long onMap = grids.visible.cellsOnGrid(x, y);
                int kinds = in.getByte();
                long visible =
                        cells(in, Limits.checkRange("the kind of a visible block", kinds & 3, CLEAR, WORD), onMap, 0);
                long explored = cells(
                        in,
                        Limits.checkRange("the kind of an explored block", kinds >> 2, CLEAR, AS_VISIBLE),
                        onMap,
                        visible);
                if (onMap == 0 || (explored & ~onMap) != 0) {
                    throw in.error("block (" + x + ", " + y + ") has cells off the map");
                }
                TeamGrids.checkExplored(x, y, visible, explored);
                if (apply) {
                    grids.set(x, y, visible, explored);
                }
            });
        }
    }

    private static int kind(long cells, long onMap) {
        return cells == 0 ? CLEAR : cells == onMap ? SET : WORD;
    }

    private static long cells(BinaryReader in, int kind, long onMap, long visible) {
        return switch (kind) {
            case CLEAR -> 0;
            case SET -> onMap;
            case WORD -> in.getLong();
            default -> visible;
        };
    }
}
