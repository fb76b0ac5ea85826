package dev.brume.runtime.sight;

import dev.brume.formats.grid.Blocks;

/**
 * Runs a {@link Scan} for an eye, on strips of the map that are at most a word wide. Cutting a range of slopes in two
 * changes nothing that is revealed. So a wide quadrant is cut into sectors, and a line of sight scans only the target's
 * slopes.
 */
final class Shadowcast {
    /** The largest radii whose quadrants, and whose octants, fit a word however it is aligned to blocks. */
    private static final int ONE_SECTOR = 39;

    private static final int TWO_SECTORS = 79;

    /** How wide a leaning sector may be: a word, less the lean of a band, the alignment and a cell at each end. */
    private static final int SECTOR_WIDTH = 46;

    private final Scan scan = new Scan();
    private final NearScan nearScan = new NearScan(scan);
    private final Lines rows;
    private final Lines columns;

    Shadowcast(Boards boards, int[] boardOfPage) {
        rows = new Lines(false, scan, nearScan, boards, boardOfPage);
        columns = new Lines(true, scan, nearScan, boards, boardOfPage);
    }

    /** Fills a square with the cells that are revealed from (x, y) on a map of some size. */
    void cast(int x, int y, int radius, int width, int height, VisibleCells square) {
        long[] blocks = square.blank();
        blocks[((y >> 3) - square.blockY) * square.side + (x >> 3) - square.blockX] = Blocks.bit(x, y);
        rows.aim(x, y, square, Math.min(radius, y), Math.min(radius, height - 1 - y));
        columns.aim(x, y, square, Math.min(radius, x), Math.min(radius, width - 1 - x));
        if (radius <= ONE_SECTOR) {
            castOctants(radius, 1, 1, blocks);
        } else if (radius <= TWO_SECTORS) {
            castOctants(radius, 1, 0, blocks);
            castOctants(radius, 0, 1, blocks);
        } else {
            int sectors = (radius + SECTOR_WIDTH - 1) / SECTOR_WIDTH;
            for (int i = -sectors; i < sectors; i++) {
                long start = i * Scan.ONE / sectors;
                rows.scanSector(radius, start, (i + 1) * Scan.ONE / sectors, -radius);
                columns.scanSector(radius, start, (i + 1) * Scan.ONE / sectors, -radius);
                rows.drainSector(start, -radius, blocks);
                columns.drainSector(start, -radius, blocks);
            }
        }
    }

    /** Returns whether the cell at an offset from (x, y), in range and in the square, is revealed. */
    boolean reaches(int x, int y, int radius, int dx, int dy, VisibleCells square) {
        rows.aim(x, y, square, Math.max(-dy, 0), Math.max(dy, 0));
        columns.aim(x, y, square, Math.max(-dx, 0), Math.max(dx, 0));
        return reaches(rows, radius, dy, dx) || reaches(columns, radius, dx, dy);
    }

    private boolean reaches(Lines lines, int radius, int across, int along) {
        int depth = Math.abs(across);
        if (depth < Math.abs(along)) {
            return false;
        }
        long start = Math.max(Scan.edge(depth, along), -Scan.ONE);
        lines.scanSector(radius, start, Math.min(Scan.edge(depth, along + 1), Scan.ONE), Math.min(along, 0));
        return lines.takeCell(across, along);
    }

    private void castOctants(int radius, int left, int right, long[] blocks) {
        rows.scanOctants(radius, left, right);
        columns.scanOctants(radius, left, right);
        nearScan.run(radius);
        rows.drainOctants(radius, left, right, blocks);
        columns.drainOctants(radius, left, right, blocks);
    }
}
