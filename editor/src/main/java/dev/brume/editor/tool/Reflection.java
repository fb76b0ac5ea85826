package dev.brume.editor.tool;

/**
 * One of the eight ways to turn or mirror a rectangle onto itself: first x and y are swapped, then each is flipped.
 * That is the order of a tile's flip bits too.
 */
public record Reflection(boolean swap, boolean flipX, boolean flipY) {
    /** Leaves everything where it is. */
    public static final Reflection NONE = new Reflection(false, false, false);

    /** Returns where a point goes along x, in a range from 0 to {@code last}: a map's width, or its last column. */
    public double x(double x, double y, double last) {
        double along = swap ? y : x;
        return flipX ? last - along : along;
    }

    /** Returns where a point goes along y, in a range from 0 to {@code last}. */
    public double y(double x, double y, double last) {
        double along = swap ? x : y;
        return flipY ? last - along : along;
    }

    /** Returns whether it swaps left and right hands, which no turn does. */
    public boolean mirrors() {
        return swap ^ flipX ^ flipY;
    }

    /** Returns this one followed by another. */
    public Reflection then(Reflection next) {
        return new Reflection(
                swap ^ next.swap, (next.swap ? flipY : flipX) ^ next.flipX, (next.swap ? flipX : flipY) ^ next.flipY);
    }
}
