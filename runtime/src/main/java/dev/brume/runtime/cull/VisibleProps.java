package dev.brume.runtime.cull;

/**
 * The props to draw, in no promised order, and how much testing it took to find them. The first cull gives it room for
 * all of the culler's props, so no movement of the camera makes a later one allocate.
 */
public final class VisibleProps extends PropList {
    int nodesTested;
    int propsTested;
    private int total;

    /** Creates an empty result. */
    public VisibleProps() {}

    /** Returns how many props the culler held, hidden ones included. */
    public int total() {
        return total;
    }

    /** Returns how many groups of props were tested as one box. */
    public int nodesTested() {
        return nodesTested;
    }

    /** Returns how many props were tested one by one. */
    public int propsTested() {
        return propsTested;
    }

    @Override
    void reset(int capacity) {
        super.reset(capacity);
        total = capacity;
        nodesTested = 0;
        propsTested = 0;
    }

    @Override
    public String toString() {
        return count + " of " + total + " props, after testing " + nodesTested + " nodes and " + propsTested + " props";
    }
}
