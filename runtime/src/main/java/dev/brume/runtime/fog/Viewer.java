package dev.brume.runtime.fog;

import dev.brume.runtime.sight.Eye;
import dev.brume.runtime.sight.VisibleCells;

/**
 * Something that sees for a team: a unit, a building, a ward. Changes take effect at the next {@link FogOfWar#update},
 * and setting a value that it already has costs nothing. Off the map it sees nothing.
 */
public final class Viewer extends Placed implements Eye {
    final VisibleCells counted = new VisibleCells();
    private final Team team;
    private int radius;
    private int lift;
    private boolean flying;
    private int facing;
    private int spread = ALL_ROUND;

    Viewer(Roster<Viewer> roster, Team team, int x, int y, int radius) {
        super(roster, x, y);
        this.team = team;
        Eye.check(radius, lift, spread);
        useRadius(radius);
    }

    /** Returns the team that it sees for. */
    public Team team() {
        return team;
    }

    @Override
    public int radius() {
        return radius;
    }

    @Override
    public int lift() {
        return lift;
    }

    @Override
    public boolean flying() {
        return flying;
    }

    @Override
    public int facing() {
        return facing;
    }

    @Override
    public int spread() {
        return spread;
    }

    /** Sets how far it sees, from 0 to 255 cells. */
    public void setRadius(int cells) {
        Eye.check(cells, lift, spread);
        changeIf(cells != radius);
        useRadius(cells);
    }

    /** Raises it by 0 to 31 tiers above its cell, as a tower does. */
    public void setLift(int tiers) {
        Eye.check(radius, tiers, spread);
        changeIf(tiers != lift);
        lift = tiers;
    }

    /** Sets whether it sees its whole disc, less the shrouded cells, whatever is in the way. */
    public void setFlying(boolean inTheAir) {
        changeIf(inTheAir != flying);
        flying = inTheAir;
    }

    /**
     * Keeps only the cells whose centres lie in a cone, and its own cell.
     *
     * @param facingDegrees any angle: 0 is towards +x and 90 towards +y, which is world +Z
     * @param spreadDegrees the cone's full width, from 1 to 360; 360 is no cone
     */
    public void setCone(int facingDegrees, int spreadDegrees) {
        Eye.check(radius, lift, spreadDegrees);
        changeIf(spreadDegrees != spread || (facingDegrees != facing && spread != ALL_ROUND));
        facing = facingDegrees;
        spread = spreadDegrees;
    }

    /** Returns whether this viewer itself saw a cell at the last update, in constant time. */
    public boolean sees(int cellX, int cellY) {
        return counted.contains(cellX, cellY);
    }

    @Override
    public String toString() {
        return "the viewer of team " + team.index() + " at (" + x + ", " + y + ")";
    }

    @Override
    int reach() {
        return radius;
    }

    private void useRadius(int cells) {
        radius = cells;
        counted.reserve(cells);
    }
}
