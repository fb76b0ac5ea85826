package dev.brume.runtime.fog;

import dev.brume.formats.Limits;

/** Something that stands on a cell, and that the next update looks at again when it has changed. */
abstract sealed class Placed permits Viewer, TrackedObject {
    final Roster<?> roster;
    int x;
    int y;

    /** The roster's own notes. */
    int number;

    int bucket = Roster.NOWHERE;
    int placeInBucket;
    int slot;
    boolean queued;
    boolean removed;

    Placed(Roster<?> roster, int x, int y) {
        this.roster = roster;
        this.x = x;
        this.y = y;
    }

    /** Returns the column of its cell. */
    public int x() {
        return x;
    }

    /** Returns the row of its cell. */
    public int y() {
        return y;
    }

    /** Moves it to a cell, which may be off the map. Staying on the same cell costs nothing. */
    public void moveTo(int cellX, int cellY) {
        changeIf(cellX != x || cellY != y);
        x = cellX;
        y = cellY;
    }

    /** Moves it to the cell under a position on the ground, in world units. */
    public void moveToWorld(double worldX, double worldZ) {
        moveTo(
                roster.cellAt(Limits.checkFinite("worldX", worldX)),
                roster.cellAt(Limits.checkFinite("worldZ", worldZ)));
    }

    /** Takes it out of the fog for good. After this, changing it throws; removing it again does nothing. */
    public void remove() {
        if (!removed) {
            changeIf(true);
            removed = true;
        }
    }

    /** Returns whether it has been removed. */
    public boolean isRemoved() {
        return removed;
    }

    /** Returns how many cells from where it stands a change may matter to it. */
    abstract int reach();

    final void changeIf(boolean changed) {
        if (removed) {
            throw new IllegalStateException(this + " has been removed");
        }
        if (changed) {
            roster.queue(this);
        }
    }
}
