package dev.brume.runtime.fog;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.runtime.block.BlockSet;
import dev.brume.runtime.block.BlockVisitor;
import dev.brume.runtime.block.Pages;
import dev.brume.runtime.mask.FogMask;
import dev.brume.runtime.sight.Coverage;
import org.jspecify.annotations.Nullable;

/**
 * One side in the game: its viewers, and the cells that it sees and has explored. What comes into sight does so in {@link
 * FogOfWar#update}. Whatever is visible is explored too.
 */
public final class Team {
    final TeamGrids grids;
    final Reveals reveals;
    final Coverage coverage;

    /** A bit for each team whose sight this one is given, its own included. */
    long sources;

    /** Where the last applied delta brought this team, if it follows deltas. */
    Deltas.@Nullable Moment mirror;

    int viewerCount;

    private final FogOfWar fog;
    private final int index;

    /** Blocks in which this team's own sight changed, and those in which what it is shown may have. */
    private final BlockSet sightChanged;

    private final BlockSet stale;
    private final BlockVisitor resolve = this::resolve;

    Team(FogOfWar fog, int index, BitGrid shrouded, Pages pages) {
        this.fog = fog;
        this.index = index;
        sources = 1L << index;
        grids = new TeamGrids(shrouded, pages);
        sightChanged = new BlockSet(pages);
        coverage = new Coverage(pages, sightChanged, (x, y) -> fog.viewers.recount(this, x, y));
        stale = new BlockSet(pages);
        reveals = new Reveals(shrouded.width(), shrouded.height(), sightChanged);
    }

    /** Returns its number, from 0. */
    public int index() {
        return index;
    }

    /** Adds a viewer on a cell, with a radius of 0 to 255 cells. */
    public Viewer addViewer(int x, int y, int radius) {
        requireNotAMirror();
        Roster<Viewer> roster = fog.viewers.roster;
        Viewer viewer = roster.add(new Viewer(roster, this, x, y, radius));
        viewerCount++;
        return viewer;
    }

    /** Adds a viewer at a position on the ground, in world units. Its radius is still in cells. */
    public Viewer addViewerAtWorld(double worldX, double worldZ, int radius) {
        return addViewer(fog.cellAt(worldX), fog.cellAt(worldZ), radius);
    }

    /** Returns a live, read-only view of the cells in sight. */
    public BitGrid visible() {
        return grids.visible;
    }

    /** Returns a live, read-only view of the cells that have ever been in sight or been given as explored. */
    public BitGrid explored() {
        return grids.explored;
    }

    /** Returns whether a cell is in sight, in constant time. One off the map is not. */
    public boolean isVisible(int x, int y) {
        return grids.visible.get(x, y);
    }

    /** Returns whether a cell is explored, in constant time. One off the map is not. */
    public boolean isExplored(int x, int y) {
        return grids.explored.get(x, y);
    }

    /** Returns whether any cell of a rectangle is in sight, as is asked of a large unit. */
    public boolean isAnyVisible(int x, int y, int width, int height) {
        return grids.visible.anyIn(x, y, lastCell(x, "width", width), lastCell(y, "height", height));
    }

    /** Returns the share, from 0 to 1, that is explored of the cells that are not shrouded, in constant time. */
    public double exploredShare() {
        long explorable = (long) fog.width() * fog.height()
                - fog.layer(FogLayers.SHROUDED).count();
        return explorable == 0 ? 1 : Math.min(1, (double) grids.explored.count() / explorable);
    }

    /**
     * Visits the blocks of {@link #visible} and {@link #explored} that changed in the last tick or since. After {@link
     * #explore} it may visit some beside them too.
     */
    public void forEachChangedBlock(BlockVisitor visitor) {
        grids.log.forEachSince(Math.max(grids.log.round() - 1, 1), visitor);
    }

    /** Creates a mask of this many pixels, for drawing this team's fog. */
    public FogMask mask(int width, int height) {
        return new FogMask(grids.visible, grids.explored, grids.log, fog.cellSize(), width, height);
    }

    /**
     * Starts or stops showing another team what this team's own viewers and reveals show. It goes one way, and is not
     * passed on. The other team keeps what it explored meanwhile.
     *
     * @see FogOfWar#setAllied
     */
    public void shareVisionWith(Team other, boolean share) {
        if (fog.indexOf(other) == index) {
            throw new IllegalArgumentException(this + " cannot share its vision with itself");
        }
        if (share != sharesVisionWith(other)) {
            other.sources ^= 1L << index;
            // All that this team's own sight shows is visible to it, unless that has changed since the last update.
            Region.of(grids.visible).forEachBlock(grids.visible, (x, y, cells) -> other.stale.add(x, y));
            other.stale.addAll(sightChanged);
            other.stale.addAll(stale);
        }
    }

    /** Returns whether another team is shown what this one sees. */
    public boolean sharesVisionWith(Team other) {
        return (fog.team(fog.indexOf(other)).sources >>> index & 1) != 0;
    }

    /** Makes a region visible from the next update on, until it is hidden. Shrouded cells stay dark. */
    public void reveal(Region region) {
        reveals.add(place(region), false, Reveal.FOR_GOOD);
    }

    /** Makes a region visible for the next {@code ticks} updates. After that it stays explored. */
    public void reveal(Region region, int ticks) {
        reveals.add(place(region), false, lastTick(ticks));
    }

    /** Ends every reveal within a region. The cells stay explored, and viewers still see them. */
    public void hide(Region region) {
        reveals.hide(place(region));
    }

    /** Keeps a region out of this team's sight for the next {@code ticks} updates, whatever would show it. */
    public void blackOut(Region region, int ticks) {
        reveals.add(place(region), true, lastTick(ticks));
    }

    /** Marks a region as explored, at once and for good, without making it visible. */
    public void explore(Region region) {
        grids.explore(place(region));
    }

    /** Makes a region unexplored again, at once. What viewers and reveals show comes back at the next update. */
    public void forget(Region region) {
        place(region).forEachBlock(grids.explored, this::forget);
    }

    /** Forgets everything but the level's {@code revealed} layer. */
    public void resetExplored() {
        forget(Region.of(grids.explored));
        explore(Region.of(fog.layer(FogLayers.REVEALED)));
    }

    /**
     * As {@link FogOfWar#deltaSince}, but with this team's grids only. It tells a player nothing of other teams, nor of doors
     * and cells that changed.
     */
    public byte[] deltaSince(int tick) {
        return fog.deltas.write(tick, 1L << index, false);
    }

    @Override
    public String toString() {
        return "team " + index;
    }

    FogOfWar fog() {
        return fog;
    }

    void layerChanged(String layer, int blockX, int blockY, long changed) {
        if (mirror == null && layer.equals(FogLayers.REVEALED)) {
            long revealed = fog.layer(layer).block(blockX, blockY);
            grids.explore(blockX, blockY, changed & revealed);
            forget(blockX, blockY, changed & ~revealed);
        } else if (layer.equals(FogLayers.SHROUDED)) {
            sightChanged.add(blockX, blockY);
        }
    }

    /** Has the next update work out again every block that is in sight now. */
    void doubtVisible() {
        Region.of(grids.visible).forEachBlock(grids.visible, (x, y, cells) -> sightChanged.add(x, y));
    }

    /** Works out what is visible, once every team's own sight is up to date. */
    void resolve() {
        for (long rest = sources; rest != 0; rest &= rest - 1) {
            stale.addAll(fog.team(Long.numberOfTrailingZeros(rest)).sightChanged);
        }
        if (mirror == null) {
            stale.forEach(resolve);
        }
        stale.clear();
    }

    void endTick() {
        sightChanged.clear();
        grids.log.nextRound();
    }

    private void resolve(int blockX, int blockY) {
        long cells = 0;
        for (long rest = sources; rest != 0; rest &= rest - 1) {
            cells |= fog.team(Long.numberOfTrailingZeros(rest)).ownSight(blockX, blockY);
        }
        grids.see(blockX, blockY, cells & ~reveals.blackedOut.block(blockX, blockY));
    }

    private long ownSight(int blockX, int blockY) {
        return (coverage.seen(blockX, blockY) | reveals.shown.block(blockX, blockY))
                & ~reveals.blackedOut.block(blockX, blockY);
    }

    private void forget(int blockX, int blockY, long cells) {
        if ((grids.visible.block(blockX, blockY) & cells) != 0) {
            sightChanged.add(blockX, blockY);
        }
        grids.forget(blockX, blockY, cells);
    }

    private Region place(Region region) {
        requireNotAMirror();
        return region.on(fog.layers);
    }

    private int lastTick(int ticks) {
        return (int)
                Math.min((long) fog.tick() + Limits.checkRange("ticks", ticks, 1, Integer.MAX_VALUE), Reveal.FOR_GOOD);
    }

    private void requireNotAMirror() {
        if (mirror != null) {
            throw new IllegalStateException(this + " follows deltas, so it has no viewers or reveals of its own");
        }
    }

    private static int lastCell(int first, String name, int size) {
        long last = (long) first + Limits.checkRange(name, size, 0, Integer.MAX_VALUE) - 1;
        return (int) Math.max(-1, Math.min(last, Limits.MAX_CELLS));
    }
}
