package dev.brume.runtime.sight;

import dev.brume.formats.grid.Blocks;
import dev.brume.formats.level.LevelSettings;
import dev.brume.runtime.block.Pages;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A bounded cache of the blocking cells of a page, for eyes at one tier, as 64 row words and 64 column words. A board
 * is built when an eye first looks into its page, and counts all cover as foreign. It is named by its offset in one
 * array.
 */
final class Boards {
    static final int ROWS = 0;
    static final int COLUMNS = 64;

    /** The blocks in which anything blocks. */
    static final int BLOCKING = 128;

    /** The blocks in which anything is hidden. */
    static final int HIDING = 129;

    /** The most pages that one eye looks into. */
    static final int MAX_IN_VIEW = 81;

    private static final int SIZE = 130;

    /** Boards that all pages share which have nothing on them, or are off the map. Offset 0 means "not built". */
    private static final int OPEN = SIZE;

    private static final int OFF_MAP = 2 * SIZE;
    private static final int FIRST_DRAFT = 3 * SIZE;
    private static final int FIRST_CACHED = FIRST_DRAFT + MAX_IN_VIEW * SIZE;

    long[] words;

    private final Obstacles obstacles;
    private final Pages pages;
    private final int[] @Nullable [] byTier = new int[Obstacles.HIGHEST_EYE - LevelSettings.MIN_TIER + 1][];
    private final int capacity;
    private int used = FIRST_CACHED;

    Boards(Obstacles obstacles, Pages pages) {
        this.obstacles = obstacles;
        this.pages = pages;
        // Eyes on even hilly ground seldom look into a page from more than three tiers.
        capacity = FIRST_CACHED + SIZE * Math.max(1024, 3 * pages.count());
        words = new long[FIRST_CACHED + SIZE * Math.min(pages.count(), 256)];
        words[OFF_MAP + HIDING] = -1L;
    }

    /** Starts afresh if the cache is nearly full. Boards found after this stay put until it is called again. */
    void makeRoom() {
        if (used + MAX_IN_VIEW * SIZE > capacity) {
            for (int[] offsets : byTier) {
                if (offsets != null) {
                    Arrays.fill(offsets, 0);
                }
            }
            used = FIRST_CACHED;
        }
    }

    int find(int pageX, int pageY, int eyeTier) {
        if (!pages.has(pageX, pageY)) {
            return OFF_MAP;
        }
        int[] offsets = byTier[eyeTier - LevelSettings.MIN_TIER];
        if (offsets == null) {
            offsets = byTier[eyeTier - LevelSettings.MIN_TIER] = new int[pages.count()];
        }
        int page = pages.at(pageX, pageY);
        if (offsets[page] == 0) {
            offsets[page] = build(pageX, pageY, eyeTier);
        }
        return offsets[page];
    }

    /** Copies a board to one of {@link #MAX_IN_VIEW} places where it may be altered. */
    int draft(int board, int place) {
        System.arraycopy(words, board, words, FIRST_DRAFT + place * SIZE, SIZE);
        return FIRST_DRAFT + place * SIZE;
    }

    void blockChanged(int blockX, int blockY) {
        int page = pages.ofBlock(blockX, blockY);
        for (int i = 0; i < byTier.length; i++) {
            int[] offsets = byTier[i];
            if (offsets != null && offsets[page] == OPEN) {
                offsets[page] = 0;
            } else if (offsets != null && offsets[page] != 0) {
                write(offsets[page], blockX, blockY, i + LevelSettings.MIN_TIER, 0);
            }
        }
    }

    /** Brings one block of a board up to date. */
    void write(int board, int blockX, int blockY, int eyeTier, long ownCover) {
        int slot = Pages.slot(blockX, blockY);
        // Cells off the map shade none on it, so they need not block.
        long blocking =
                obstacles.blocking(blockX, blockY, eyeTier, ownCover) & obstacles.opaque.cellsOnGrid(blockX, blockY);
        if (blocking != 0 || (words[board + BLOCKING] >>> slot & 1) != 0) {
            writeLines(board + ROWS + (blockY & 7) * 8, (blockX & 7) * 8, blocking);
            writeLines(board + COLUMNS + (blockX & 7) * 8, (blockY & 7) * 8, Blocks.transpose(blocking));
            writeFlag(board + BLOCKING, slot, blocking);
        }
        writeFlag(board + HIDING, slot, obstacles.hidden(blockX, blockY, eyeTier, ownCover));
    }

    private int build(int pageX, int pageY, int eyeTier) {
        if (used == words.length) {
            words = Arrays.copyOf(words, Math.min(used * 2, capacity));
        }
        int board = used;
        Arrays.fill(words, board, board + SIZE, 0);
        for (int slot = 0; slot < 64; slot++) {
            write(board, pageX * 8 + (slot & 7), pageY * 8 + (slot >> 3), eyeTier, 0);
        }
        if ((words[board + BLOCKING] | words[board + HIDING]) == 0) {
            return OPEN;
        }
        used += SIZE;
        return board;
    }

    private void writeLines(int first, int shift, long cells) {
        for (int line = 0; line < 8; line++) {
            words[first + line] = (words[first + line] & ~(0xFFL << shift)) | (cells >>> (line * 8) & 0xFF) << shift;
        }
    }

    private void writeFlag(int at, int slot, long cells) {
        words[at] = (words[at] & ~(1L << slot)) | Blocks.oneIfAny(cells) << slot;
    }
}
