package dev.brume.runtime.sight;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.Blocks;
import dev.brume.runtime.block.BlockTable;
import dev.brume.runtime.block.CellsVisitor;
import dev.brume.runtime.block.Pages;
import java.util.Arrays;

/**
 * The 4-connected patches of cover that eyes have stood in. A patch may leave an eye's range and come back, so it is
 * flooded whole, once, and kept until an edit touches it. It is stored as one <em>piece</em> for each block, and is named
 * by its first piece.
 */
final class CoverPatches {
    static final int NONE = 0;

    private static final int PATCH = 0;
    private static final int BLOCK_X = 1;
    private static final int BLOCK_Y = 2;
    private static final int NEXT_IN_BLOCK = 3;
    private static final int NEXT_IN_PATCH = 4;
    private static final int FIELDS = 5;

    private final BitGrid cover;
    private final Pages pages;
    private final BlockTable firstInBlock;
    private long[] cells = new long[1024];
    private int[] fields = new int[cells.length * FIELDS];
    private int used = 1;
    private int firstFree = NONE;
    private int[] frontier = new int[256];
    private int frontierSize;

    CoverPatches(BitGrid cover, Pages pages) {
        this.cover = cover;
        this.pages = pages;
        firstInBlock = new BlockTable(pages);
    }

    /** Returns the patch that holds a cell, or {@link #NONE}. */
    int at(int x, int y) {
        if (cover.count() == 0 || !cover.get(x, y)) {
            return NONE;
        }
        int known = touching(x >> 3, y >> 3, Blocks.bit(x, y));
        return known != NONE ? known : flood(x, y);
    }

    /** Returns the cells of a block that belong to a patch. */
    long cellsOf(int patch, int blockX, int blockY) {
        return patch == NONE ? 0 : cells[pieceOf(patch, blockX, blockY)];
    }

    /** Forgets the patches that some changed cells may have split or joined, and reports where they lay. */
    void cellsChanged(int blockX, int blockY, long changed, CellsVisitor forgotten) {
        forget(blockX, blockY, Blocks.withNeighbours(changed), forgotten);
        forget(blockX - 1, blockY, (changed & Blocks.FIRST_COLUMN) << 7, forgotten);
        forget(blockX + 1, blockY, (changed & Blocks.LAST_COLUMN) >>> 7, forgotten);
        forget(blockX, blockY - 1, changed << 56, forgotten);
        forget(blockX, blockY + 1, changed >>> 56, forgotten);
    }

    private int flood(int x, int y) {
        int patch = newPiece(NONE, x >> 3, y >> 3);
        spread(patch, x >> 3, y >> 3, Blocks.bit(x, y));
        while (frontierSize > 0) {
            int piece = frontier[--frontierSize];
            int blockX = field(piece, BLOCK_X);
            int blockY = field(piece, BLOCK_Y);
            long reached = cells[piece];
            spread(patch, blockX - 1, blockY, (reached & Blocks.FIRST_COLUMN) << 7);
            spread(patch, blockX + 1, blockY, (reached & Blocks.LAST_COLUMN) >>> 7);
            spread(patch, blockX, blockY - 1, reached << 56);
            spread(patch, blockX, blockY + 1, reached >>> 56);
        }
        return patch;
    }

    private void spread(int patch, int blockX, int blockY, long seeds) {
        long available = cover.block(blockX, blockY);
        int piece = pieceOf(patch, blockX, blockY);
        long reached = seeds & available & ~cells[piece];
        if (reached == 0) {
            return;
        }
        for (long before = 0; before != reached; ) {
            before = reached;
            reached = Blocks.withNeighbours(reached) & available;
        }
        piece = piece == NONE ? newPiece(patch, blockX, blockY) : piece;
        cells[piece] |= reached;
        if (frontierSize == frontier.length) {
            frontier = Arrays.copyOf(frontier, frontierSize * 2);
        }
        frontier[frontierSize++] = piece;
    }

    /** Adds an empty piece to a patch, or starts a patch with it. */
    private int newPiece(int patch, int blockX, int blockY) {
        int piece = firstFree;
        if (piece != NONE) {
            firstFree = field(piece, NEXT_IN_PATCH);
        } else {
            if (used == cells.length) {
                cells = Arrays.copyOf(cells, used * 2);
                fields = Arrays.copyOf(fields, cells.length * FIELDS);
            }
            piece = used++;
        }
        cells[piece] = 0;
        set(piece, PATCH, patch == NONE ? piece : patch);
        set(piece, BLOCK_X, blockX);
        set(piece, BLOCK_Y, blockY);
        set(piece, NEXT_IN_BLOCK, first(blockX, blockY));
        firstInBlock.set(pages.ofBlock(blockX, blockY), Pages.slot(blockX, blockY), piece);
        set(piece, NEXT_IN_PATCH, field(patch, NEXT_IN_PATCH));
        if (patch != NONE) {
            set(patch, NEXT_IN_PATCH, piece);
        }
        return piece;
    }

    private void forget(int blockX, int blockY, long touched, CellsVisitor forgotten) {
        for (int piece; (piece = touching(blockX, blockY, touched)) != NONE; ) {
            while (piece != NONE) {
                forgotten.visit(field(piece, BLOCK_X), field(piece, BLOCK_Y), cells[piece]);
                int next = field(piece, NEXT_IN_PATCH);
                release(piece);
                piece = next;
            }
        }
    }

    private void release(int piece) {
        int blockX = field(piece, BLOCK_X);
        int blockY = field(piece, BLOCK_Y);
        int before = first(blockX, blockY);
        if (before == piece) {
            firstInBlock.set(pages.ofBlock(blockX, blockY), Pages.slot(blockX, blockY), field(piece, NEXT_IN_BLOCK));
        } else {
            while (field(before, NEXT_IN_BLOCK) != piece) {
                before = field(before, NEXT_IN_BLOCK);
            }
            set(before, NEXT_IN_BLOCK, field(piece, NEXT_IN_BLOCK));
        }
        set(piece, NEXT_IN_PATCH, firstFree);
        firstFree = piece;
    }

    /** Returns a known patch that holds one of these cells. */
    private int touching(int blockX, int blockY, long wanted) {
        int piece = first(blockX, blockY);
        while (piece != NONE && (cells[piece] & wanted) == 0) {
            piece = field(piece, NEXT_IN_BLOCK);
        }
        return field(piece, PATCH);
    }

    private int pieceOf(int patch, int blockX, int blockY) {
        int piece = first(blockX, blockY);
        while (piece != NONE && field(piece, PATCH) != patch) {
            piece = field(piece, NEXT_IN_BLOCK);
        }
        return piece;
    }

    private int first(int blockX, int blockY) {
        return pages.has(blockX >> 3, blockY >> 3)
                ? firstInBlock.get(pages.ofBlock(blockX, blockY), Pages.slot(blockX, blockY))
                : NONE;
    }

    private int field(int piece, int field) {
        return fields[piece * FIELDS + field];
    }

    private void set(int piece, int field, int value) {
        fields[piece * FIELDS + field] = value;
    }
}
