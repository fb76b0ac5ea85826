package dev.brume.runtime.block;

/** Receives the position of an 8x8 block of cells. */
@FunctionalInterface
public interface BlockVisitor {
    /** Called once for each block. */
    void visit(int blockX, int blockY);
}
