package dev.brume.runtime.sight;

import dev.brume.formats.grid.Blocks;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.LevelSettings;
import dev.brume.runtime.block.CellsVisitor;
import dev.brume.runtime.block.Disc;
import dev.brume.runtime.block.Pages;

/**
 * Applies the sight rule to a map: tiers, walls, cover, shrouded cells, flight and cones, by symmetric shadowcasting in
 * integers.
 *
 * <p>A caster keeps caches, so it belongs to one thread at a time. It is cheap to create, and any number of them may
 * read the same layers at once. Whoever changes a layer must tell each caster, with {@link #blockChanged}.
 */
public final class SightCaster {
    private final int width;
    private final int height;
    private final Obstacles obstacles;
    private final Boards boards;
    private final CoverPatches patches;
    private final int[] boardOfPage = Lines.newBoardTable();
    private final Shadowcast shadowcast;
    private final VisibleCells lineOfSight = new VisibleCells();

    /** For each page in view, row by row, the blocks in view that hide something. */
    private final long[] hiding = new long[Boards.MAX_IN_VIEW];

    private boolean anythingBlocks;
    private boolean anythingHides;
    private int eyeTier;
    private int ownPatch;

    /** Creates a caster that reads these layers, which are not copied. */
    public SightCaster(FogLayers layers, LevelSettings settings) {
        width = layers.width();
        height = layers.height();
        Pages pages = Pages.covering(width, height);
        obstacles = new Obstacles(layers, settings.wallTiers());
        boards = new Boards(obstacles, pages);
        patches = new CoverPatches(obstacles.cover, pages);
        shadowcast = new Shadowcast(boards, boardOfPage);
    }

    /** Returns the cells that a plain viewer on a cell sees. */
    public VisibleCells cast(int x, int y, int radius) {
        return cast(new Viewpoint(x, y, radius), new VisibleCells());
    }

    /** Replaces the contents of {@code out} with the cells that an eye sees, and returns it. */
    public VisibleCells cast(Eye eye, VisibleCells out) {
        int x = eye.x();
        int y = eye.y();
        int radius = eye.radius();
        Eye.check(radius, eye.lift(), eye.spread());
        if (!isOnMap(x, y)) {
            out.clear();
            return out;
        }
        out.frame(x, y, radius);
        if (eye.flying() || obstacles.isEmpty()) {
            out.fillWithDisc(x, y, radius);
            dropNeverSeen(out);
        } else {
            if (lookAround(eye, out, x - radius, y - radius, x + radius, y + radius)) {
                shadowcast.cast(x, y, radius, width, height, out);
            } else {
                out.fillWithDisc(x, y, radius);
            }
            if (anythingHides) {
                dropHidden(x, y, radius, out);
            }
        }
        if (eye.spread() != Eye.ALL_ROUND) {
            dropOutsideCone(eye, out);
        }
        return out;
    }

    /** Returns whether {@link #cast} would hold a cell, at the cost of scanning only the line towards it. */
    public boolean canSee(Eye eye, int x, int y) {
        Eye.check(eye.radius(), eye.lift(), eye.spread());
        long cell = Blocks.bit(x, y);
        if (!isOnMap(eye.x(), eye.y())
                || !Disc.contains(eye.radius(), (long) x - eye.x(), (long) y - eye.y())
                || (obstacles.neverSeen(x >> 3, y >> 3) & cell) != 0
                || (eye.spread() != Eye.ALL_ROUND && (Cone.block(eye, x >> 3, y >> 3) & cell) == 0)) {
            return false;
        }
        if (eye.flying() || (x == eye.x() && y == eye.y())) {
            return true;
        }
        int dx = x - eye.x();
        int dy = y - eye.y();
        lineOfSight.frame(eye.x(), eye.y(), Math.max(Math.abs(dx), Math.abs(dy)));
        boolean blocked = lookAround(
                eye,
                lineOfSight,
                Math.min(x, eye.x()),
                Math.min(y, eye.y()),
                Math.max(x, eye.x()),
                Math.max(y, eye.y()));
        if ((hidden(x >> 3, y >> 3) & cell) != 0) {
            return false;
        }
        return !blocked || shadowcast.reaches(eye.x(), eye.y(), eye.radius(), dx, dy, lineOfSight);
    }

    /**
     * Takes note that cells of a layer have changed. Eyes in range of them may now see differently, and so may eyes that
     * stand in a patch of cover that the change split or joined, however far away they are.
     *
     * @param reshaped is given every such patch that an eye has been cast from
     */
    public void blockChanged(String layer, int blockX, int blockY, long changedCells, CellsVisitor reshaped) {
        boards.blockChanged(blockX, blockY);
        if (layer.equals(FogLayers.COVER)) {
            patches.cellsChanged(blockX, blockY, changedCells, reshaped);
        }
    }

    private boolean isOnMap(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    /** Finds the boards under a rectangle of cells within {@code square}, and returns whether anything there blocks. */
    private boolean lookAround(Eye eye, VisibleCells square, int left, int top, int right, int bottom) {
        eyeTier = Math.min(obstacles.tierAt(eye.x(), eye.y()) + eye.lift(), Obstacles.HIGHEST_EYE);
        ownPatch = patches.at(eye.x(), eye.y());
        boards.makeRoom();
        if (square.side <= 8 && ownPatch == CoverPatches.NONE && lookAtFourPages(square)) {
            return anythingBlocks;
        }
        return lookAtEachPage(square, left, top, right, bottom);
    }

    /** Finds the boards under a small square without a loop, and returns false if something there is hidden. */
    private boolean lookAtFourPages(VisibleCells square) {
        int pageX = square.blockX >> 3;
        int pageY = square.blockY >> 3;
        int a = boards.find(pageX, pageY, eyeTier);
        int b = boards.find(pageX + 1, pageY, eyeTier);
        int c = boards.find(pageX, pageY + 1, eyeTier);
        int d = boards.find(pageX + 1, pageY + 1, eyeTier);
        boardOfPage[Lines.place(0, 0)] = a;
        boardOfPage[Lines.place(1, 0)] = b;
        boardOfPage[Lines.place(0, 1)] = c;
        boardOfPage[Lines.place(1, 1)] = d;
        anythingBlocks = flagsInView(a, b, c, d, Boards.BLOCKING, square) != 0;
        anythingHides = flagsInView(a, b, c, d, Boards.HIDING, square) != 0;
        return !anythingHides;
    }

    private long flagsInView(int a, int b, int c, int d, int kind, VisibleCells square) {
        long[] words = boards.words;
        long inView = (((1L << square.side) - 1) * Blocks.FIRST_COLUMN) >>> (64 - square.side * 8);
        return inView
                & Blocks.window(
                        words[a + kind],
                        words[b + kind],
                        words[c + kind],
                        words[d + kind],
                        square.blockX & 7,
                        square.blockY & 7);
    }

    private boolean lookAtEachPage(VisibleCells square, int left, int top, int right, int bottom) {
        long blocking = 0;
        long anyHiding = 0;
        int place = 0;
        for (int pageY = top >> 6; pageY <= bottom >> 6; pageY++) {
            for (int pageX = left >> 6; pageX <= right >> 6; pageX++, place++) {
                long inView = Blocks.rectangle(pageX, pageY, left >> 3, top >> 3, right >> 3, bottom >> 3);
                int board = boards.find(pageX, pageY, eyeTier);
                if (ownPatch != CoverPatches.NONE) {
                    board = withoutOwnCover(boards.draft(board, place), pageX, pageY, inView);
                }
                blocking |= boards.words[board + Boards.BLOCKING] & inView;
                hiding[place] = boards.words[board + Boards.HIDING] & inView;
                anyHiding |= hiding[place];
                boardOfPage[Lines.place(pageX - (square.blockX >> 3), pageY - (square.blockY >> 3))] = board;
            }
        }
        anythingHides = anyHiding != 0;
        return blocking != 0;
    }

    private int withoutOwnCover(int draft, int pageX, int pageY, long inView) {
        for (long slots = boards.words[draft + Boards.HIDING] & inView; slots != 0; slots &= slots - 1) {
            int blockX = Pages.firstBlockX(pageX, slots);
            int blockY = Pages.firstBlockY(pageY, slots);
            long own = patches.cellsOf(ownPatch, blockX, blockY);
            if (own != 0) {
                boards.write(draft, blockX, blockY, eyeTier, own);
            }
        }
        return draft;
    }

    private long hidden(int blockX, int blockY) {
        return obstacles.hidden(blockX, blockY, eyeTier, patches.cellsOf(ownPatch, blockX, blockY));
    }

    private void dropHidden(int x, int y, int radius, VisibleCells out) {
        long[] blocks = out.writable();
        int place = 0;
        for (int pageY = (y - radius) >> 6; pageY <= (y + radius) >> 6; pageY++) {
            for (int pageX = (x - radius) >> 6; pageX <= (x + radius) >> 6; pageX++) {
                for (long slots = hiding[place++]; slots != 0; slots &= slots - 1) {
                    int blockX = Pages.firstBlockX(pageX, slots);
                    int blockY = Pages.firstBlockY(pageY, slots);
                    int index = (blockY - out.blockY) * out.side + blockX - out.blockX;
                    if (blocks[index] != 0) {
                        blocks[index] &= ~hidden(blockX, blockY);
                    }
                }
            }
        }
    }

    private void dropNeverSeen(VisibleCells out) {
        int left = out.blockX * 8;
        int top = out.blockY * 8;
        int right = left + out.side * 8 - 1;
        int bottom = top + out.side * 8 - 1;
        if (isOnMap(left, top)
                && isOnMap(right, bottom)
                && (obstacles.shrouded.count() == 0 || !obstacles.shrouded.anyIn(left, top, right, bottom))) {
            return;
        }
        long[] blocks = out.writable();
        for (int row = 0; row < out.side; row++) {
            for (int column = 0; column < out.side; column++) {
                blocks[row * out.side + column] &= ~obstacles.neverSeen(out.blockX + column, out.blockY + row);
            }
        }
    }

    private static void dropOutsideCone(Eye eye, VisibleCells out) {
        long[] blocks = out.writable();
        for (int i = 0; i < out.side * out.side; i++) {
            if (blocks[i] != 0) {
                blocks[i] &= Cone.block(eye, out.blockX + i % out.side, out.blockY + i / out.side);
            }
        }
    }
}
