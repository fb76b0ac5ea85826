/** Fog of war for teams: viewers, reveals, doors, tracked objects, saves and deltas. Start at {@link dev.brume.runtime.fog.FogOfWar}. */
@NullMarked
package dev.brume.runtime.fog;

import org.jspecify.annotations.NullMarked;
