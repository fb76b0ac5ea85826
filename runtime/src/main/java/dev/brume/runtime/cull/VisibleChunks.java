package dev.brume.runtime.cull;

/** The terrain chunks to draw, in no promised order. Reuse one. */
public final class VisibleChunks {
    final VisibleProps chunks = new VisibleProps();
    int chunksWide = 1;

    /** Creates an empty result. */
    public VisibleChunks() {}

    /** Returns how many chunks there are to draw. */
    public int count() {
        return chunks.count();
    }

    /** Returns the column of the chunk at an index. */
    public int x(int index) {
        return chunks.handle(index) % chunksWide;
    }

    /** Returns the row of the chunk at an index. */
    public int y(int index) {
        return chunks.handle(index) / chunksWide;
    }

    /** Returns how many boxes were tested, of chunks and of groups of them. */
    public int boxesTested() {
        return chunks.nodesTested() + chunks.propsTested();
    }
}
