package dev.brume.editor.view;

/** Colours laid over fog cells in the viewport, handed over in squares of 32x32 cells.  */
public interface CellOverlay {
    /** Cells along the side of a square. */
    int SIDE = 32;

    /** The alpha of a cell that is lightly tinted. */
    int TINTED = 1 << 24;

    /** The alpha of a cell that is filled and outlined. */
    int FILLED = 2 << 24;

    /** The alpha of a cell that is struck through. */
    int STRUCK = 3 << 24;

    /** The alpha of a cell of a heat map, which nearly hides the ground. */
    int SOLID = 4 << 24;

    /** Folds a value into a fingerprint. */
    static long mix(long fingerprint, long value) {
        long mixed = (Long.rotateLeft(fingerprint, 29) ^ value ^ (value >>> 32)) * 0x9e37_79b9_7f4a_7c15L;
        return mixed ^ (mixed >>> 31);
    }

    /** Returns a number that changes whenever a square's colours do. It is asked for each square in view. */
    long fingerprint(int squareX, int squareY);

    /** Writes, row by row, an sRGB colour and one of the alphas above over each cell of a square that it marks. */
    void paint(int squareX, int squareY, int[] cells);
}
