package dev.brume.runtime.sight;

import dev.brume.formats.Limits;

/** Where something stands and how it sees. A {@link Viewpoint} is a fixed one; a team's viewer is one that moves. */
public interface Eye {
    /** The largest radius. */
    int MAX_RADIUS = 255;

    /** The largest lift, which sees from the lowest ground over the tallest wall on the highest. */
    int MAX_LIFT = 31;

    /** The spread of an eye that has no cone. */
    int ALL_ROUND = 360;

    /** Returns the column of its cell. Off the map it sees nothing. */
    int x();

    /** Returns the row of its cell. */
    int y();

    /** Returns how many cells far it sees. */
    int radius();

    /** Returns how many tiers above its cell it stands. */
    int lift();

    /** Returns whether it sees its whole disc, whatever is in the way. */
    boolean flying();

    /** Returns the direction of its cone in degrees: 0 is towards +x and 90 towards +y. */
    int facing();

    /** Returns the full width of its cone in degrees, from 1 to {@link #ALL_ROUND}. */
    int spread();

    /**
     * Checks the values of an eye.
     *
     * @throws IllegalArgumentException naming the one that is out of range
     */
    static void check(int radius, int lift, int spread) {
        Limits.checkRange("radius", radius, 0, MAX_RADIUS);
        Limits.checkRange("lift", lift, 0, MAX_LIFT);
        Limits.checkRange("spread", spread, 1, ALL_ROUND);
    }
}
