package dev.brume.pipeline.footprint;

/** Receives a footprint one 8x8 block at a time. It must not ask for another footprint while it does. */
@FunctionalInterface
public interface FootprintSink {
    /** Takes the cells of a block that the prop makes opaque, solid and walkable, of which some are set. */
    void block(int blockX, int blockY, long opaque, long solid, long walkable);
}
