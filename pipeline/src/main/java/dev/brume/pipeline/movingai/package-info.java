/** Grids from the MovingAI pathfinding benchmarks. */
@NullMarked
package dev.brume.pipeline.movingai;

import org.jspecify.annotations.NullMarked;
