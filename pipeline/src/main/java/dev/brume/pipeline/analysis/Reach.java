package dev.brume.pipeline.analysis;

import dev.brume.formats.grid.BitGrid;
import dev.brume.pipeline.map.PropSet;

/**
 * Where players can go, and what they can ever see from there.
 *
 * @param reachable the cells that can be walked to from a spawn; on a map with no spawn, all that can be walked on
 * @param seen the cells that a viewer on some reachable cell sees
 * @param neverSeenProps the props whose boxes touch no seen cell
 */
public record Reach(BitGrid reachable, BitGrid seen, PropSet neverSeenProps) {}
