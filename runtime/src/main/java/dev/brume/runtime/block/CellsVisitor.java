package dev.brume.runtime.block;

/** Receives some cells, a block at a time. */
@FunctionalInterface
public interface CellsVisitor {
    /** Called with the cells that lie in one block. */
    void visit(int blockX, int blockY, long cells);
}
