package dev.brume.runtime.fog;

import dev.brume.formats.Limits;
import dev.brume.runtime.sight.Eye;

/**
 * Something that teams may see, such as an enemy unit. It is in a team's sight when any of its cells is visible to that
 * team. Every answer is as of the last {@link FogOfWar#update}.
 */
public final class TrackedObject extends Placed {
    /** What {@link #lastSeenTick} returns for a team that has never seen the object. */
    public static final int NEVER = -1;

    static final int X = 0;
    static final int Y = 1;
    static final int TICK = 2;
    static final int FIELDS = 3;

    /** For each team, where it last saw the object, and when it last did if it no longer does. */
    final int[] sightings;

    /** A bit for each team: those that see it, and those that the listener was last told see it. */
    long seenBy;

    long announced;
    int reach;

    private final FogOfWar fog;
    private final int id;

    TrackedObject(FogOfWar fog, Roster<TrackedObject> roster, int id, int x, int y) {
        super(roster, x, y);
        this.fog = fog;
        this.id = id;
        sightings = new int[fog.teamCount() * FIELDS];
        for (int team = 0; team < fog.teamCount(); team++) {
            sightings[team * FIELDS + TICK] = NEVER;
        }
    }

    /** Returns the number that the game gave it. */
    public int id() {
        return id;
    }

    /** Makes it a square that reaches 0 to 255 cells to each side of its own cell. At first it is that one cell. */
    public void setReach(int cells) {
        changeIf(Limits.checkRange("reach", cells, 0, Eye.MAX_RADIUS) != reach);
        reach = cells;
    }

    /** Returns whether a team sees it. */
    public boolean isSeenBy(Team team) {
        return (seenBy >>> fog.indexOf(team) & 1) != 0;
    }

    /** Returns whether a team has ever seen it. */
    public boolean wasEverSeenBy(Team team) {
        return lastSeenTick(team) != NEVER;
    }

    /** Returns the last tick at which a team saw it, or {@link #NEVER}. */
    public int lastSeenTick(Team team) {
        return isSeenBy(team) ? fog.tick() : sightings[team.index() * FIELDS + TICK];
    }

    /**
     * Returns the column of the cell on which a team last saw it.
     *
     * @throws IllegalStateException if the team never has
     */
    public int lastSeenX(Team team) {
        return lastSeen(team, X);
    }

    /**
     * Returns the row of the cell on which a team last saw it.
     *
     * @throws IllegalStateException if the team never has
     */
    public int lastSeenY(Team team) {
        return lastSeen(team, Y);
    }

    @Override
    public String toString() {
        return "tracked object " + id;
    }

    @Override
    int reach() {
        return reach;
    }

    void lookAgain() {
        for (int team = 0; team < fog.teamCount(); team++) {
            if (fog.team(team).isAnyVisible(clamp(x) - reach, clamp(y) - reach, 2 * reach + 1, 2 * reach + 1)) {
                seenBy |= 1L << team;
                sightings[team * FIELDS + X] = x;
                sightings[team * FIELDS + Y] = y;
            } else if ((seenBy >>> team & 1) != 0) {
                seenBy &= ~(1L << team);
                sightings[team * FIELDS + TICK] = fog.tick() - 1;
            }
        }
    }

    private int lastSeen(Team team, int field) {
        if (!wasEverSeenBy(team)) {
            throw new IllegalStateException(team + " has never seen " + this);
        }
        return sightings[team.index() * FIELDS + field];
    }

    private static int clamp(int cell) {
        return Math.max(cell, -Limits.MAX_CELLS);
    }
}
