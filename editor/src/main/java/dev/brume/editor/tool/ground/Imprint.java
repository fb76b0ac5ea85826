package dev.brume.editor.tool.ground;

import java.util.List;

/** Where a tool presses on the ground, and how hard. Positions are in tiles. */
interface Imprint {
    /** Returns rectangles, which may overlap, that hold every corner with a weight. */
    List<Corners> bounds();

    /** Returns the share, from 0 to 1, of the way to its goal that a corner goes. */
    double weight(int x, int y);

    /** Returns 1 up to the distance {@code full}, falling smoothly to 0 at {@code none}. */
    static double falloff(double distance, double full, double none) {
        if (distance <= full) {
            return 1;
        }
        double share = distance >= none ? 0 : (none - distance) / (none - full);
        return share * share * (3 - 2 * share);
    }
}
