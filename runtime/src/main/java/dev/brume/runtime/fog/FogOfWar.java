package dev.brume.runtime.fog;

import dev.brume.formats.FormatException;
import dev.brume.formats.Limits;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.Blocks;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.Level;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.prop.Footprint;
import dev.brume.formats.tile.TileLayout;
import dev.brume.runtime.block.Pages;
import dev.brume.runtime.sight.Eye;
import dev.brume.runtime.sight.SightCaster;
import dev.brume.runtime.sight.Viewpoint;
import dev.brume.runtime.sight.VisibleCells;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The fog of war of one running game. Add viewers to its {@link #team}s, move them, and call {@link #update} once a tick.
 * It copies the layers that it reads, so many games can share a level.
 *
 * <p>A wrong argument throws {@link IllegalArgumentException} at the call, naming the value, and changes nothing.
 *
 * <p><b>Threads.</b> A fog and all that it hands out belong to one thread at a time; nothing here locks. While nobody is
 * changing it, any number of threads may read its grids and ask its teams, viewers and tracked objects what is seen, and
 * each mask may be flushed by a thread of its own.
 */
public final class FogOfWar {
    final LiveLayers layers;
    final Viewers viewers;
    final Tracking tracking;
    final MapIdentity identity;
    final Deltas deltas = new Deltas(this);

    private final int width;
    private final int height;
    private final double cellSize;
    private final Team[] teams;
    private final Map<Integer, Long> idsOfProps = new HashMap<>();
    private int tick;
    private boolean updating;

    /** Creates the fog of a baked level, with every switchable prop on. */
    public FogOfWar(Level level, int teamCount) {
        this(level.manifest().id(), level.fog(), level.manifest().settings(), teamCount);
        idsOfProps.putAll(level.switchableIds());
        level.switchables().forEach((prop, footprint) -> layers.switchables.addBaked(idOf(prop), footprint));
    }

    /** Creates the fog of a map that the game built itself. Of the settings it reads the cell size and wall height. */
    public FogOfWar(FogLayers map, LevelSettings settings, int teamCount) {
        this(MapIdentity.idOf(map), map, settings, teamCount);
    }

    /** Creates the fog of an open, flat map of cells one unit wide, for the game to build on with {@link #setCell}. */
    public FogOfWar(int width, int height, int teamCount) {
        this(
                FogLayers.of(width, height, Map.of()),
                LevelSettings.defaultsFor(TileLayout.orthogonal(1, 1, 1)),
                teamCount);
    }

    private FogOfWar(String levelId, FogLayers map, LevelSettings settings, int teamCount) {
        teams = new Team[Limits.checkRange("the number of teams", teamCount, 1, Limits.MAX_TEAMS)];
        width = map.width();
        height = map.height();
        identity = new MapIdentity(levelId, width, height, teamCount);
        cellSize = settings.cellSize();
        Pages pages = Pages.covering(width, height);
        layers = new LiveLayers(map, this::cellsChanged);
        Map<String, BitGrid> live = new HashMap<>();
        LiveLayers.SIGHT.forEach(name -> live.put(name, layers.layer(name)));
        SightCaster caster = new SightCaster(FogLayers.of(width, height, live), settings);
        viewers = new Viewers(new Roster<>(pages, cellSize), caster);
        tracking = new Tracking(this, new Roster<>(pages, cellSize));
        for (int i = 0; i < teamCount; i++) {
            teams[i] = new Team(this, i, layer(FogLayers.SHROUDED), pages);
            teams[i].resetExplored();
        }
    }

    /** Returns the map's width in cells. */
    public int width() {
        return width;
    }

    /** Returns the map's height in cells. */
    public int height() {
        return height;
    }

    /** Returns the side of a cell in world units. */
    public double cellSize() {
        return cellSize;
    }

    /** Returns the column of the cells at a world X, or the row of those at a world Z. */
    public int cellAt(double world) {
        return viewers.roster.cellAt(Limits.checkFinite("a world position", world));
    }

    /** Returns the number of teams. */
    public int teamCount() {
        return teams.length;
    }

    /** Returns a team by its number, from 0. */
    public Team team(int index) {
        return teams[Limits.checkRange("the team", index, 0, teams.length - 1)];
    }

    /** Starts or stops two teams seeing what each other sees. */
    public void setAllied(Team one, Team other, boolean allied) {
        team(indexOf(one)).shareVisionWith(other, allied);
        other.shareVisionWith(one, allied);
    }

    /**
     * Advances one tick: brings every team's grids up to date, and then tells the listener about tracked objects. It costs
     * in proportion to what changed. It allocates only to make room, as viewers reach new parts of the map.
     */
    public void update() {
        requireNotUpdating();
        tick++;
        layers.nextRound();
        viewers.update();
        for (Team team : teams) {
            team.coverage.settle();
            team.reveals.expire(tick);
        }
        for (Team team : teams) {
            team.resolve();
            tracking.noteChanges(team.grids.log);
        }
        for (Team team : teams) {
            team.endTick();
        }
        updating = true;
        try {
            tracking.update();
        } finally {
            updating = false;
        }
    }

    /** Returns the number of updates so far. */
    public int tick() {
        return tick;
    }

    /** Returns how many viewers the last update had to cast again. */
    public int recastCount() {
        return viewers.recasts();
    }

    /** Returns whether a plain viewer on one cell would see another, if its radius reached. Over 255 cells none does. */
    public boolean hasLineOfSight(int fromX, int fromY, int toX, int toY) {
        return canSee(new Viewpoint(fromX, fromY, Eye.MAX_RADIUS), toX, toY);
    }

    /** Returns whether a viewer or a viewpoint, as it is now, sees a cell of the map as it is now. */
    public boolean canSee(Eye eye, int x, int y) {
        return viewers.caster.canSee(eye, x, y);
    }

    /** Returns all that a viewer or a viewpoint, as it is now, sees of the map as it is now. */
    public VisibleCells cast(Eye eye) {
        return viewers.caster.cast(eye, new VisibleCells());
    }

    /**
     * Starts to track an object on a cell, or moves the one that has this id already.
     *
     * @param id the game's own number for it, by which it is found again after {@link #restore}
     */
    public TrackedObject track(int id, int x, int y) {
        return tracking.track(id, x, y);
    }

    /** Returns the tracked object that has an id. */
    public Optional<TrackedObject> tracked(int id) {
        return Optional.ofNullable(tracking.find(id));
    }

    /** Sets who hears of tracked objects that come into and go out of sight; null is nobody. */
    public void setSightListener(@Nullable SightListener listener) {
        tracking.setListener(listener);
    }

    /**
     * Returns a live, read-only view of a layer, with the switchable props that are on. Walk units by its {@code solid}.
     *
     * @param name one of the names in {@link FogLayers}, or of the level's own layers
     */
    public BitGrid layer(String name) {
        return layers.layer(name);
    }

    /** Sets or clears a cell of a layer, beneath any switchable props. Only viewers that it can affect are cast again. */
    public void setCell(String layer, int x, int y, boolean value) {
        long cell = Blocks.bit(Limits.checkRange("x", x, 0, width - 1), Limits.checkRange("y", y, 0, height - 1));
        long block = layers.beneath(layer, x >> 3, y >> 3);
        layers.replace(layer, x >> 3, y >> 3, value ? block | cell : block & ~cell);
    }

    /** Raises or lowers a cell to a tier from -8 to 7. */
    public void setTier(int x, int y, int tier) {
        Limits.checkRange("the tier", tier, LevelSettings.MIN_TIER, LevelSettings.MAX_TIER);
        for (int bit = 0; bit < FogLayers.TIER_BITS.size(); bit++) {
            setCell(FogLayers.TIER_BITS.get(bit), x, y, (tier >> bit & 1) != 0);
        }
    }

    /** As {@link #setCell}, for the 64 cells of a block. Changing {@code revealed} explores or forgets for every team. */
    public void replaceBlock(String layer, int blockX, int blockY, long cells) {
        layers.replace(layer, blockX, blockY, cells);
    }

    /**
     * Switches a door, a tree or the like off, which gives back the {@code opaque} and {@code solid} cells beneath it, or on
     * again. Only viewers that it can affect are cast again.
     *
     * @param prop the number of a switchable prop in the level's props, as {@code Props.named} returns
     */
    public void setPropOn(int prop, boolean on) {
        setFootprintOn(idOf(prop), on);
    }

    /** Returns whether a switchable prop is on: a door shut, a tree standing. */
    public boolean isPropOn(int prop) {
        return isFootprintOn(idOf(prop));
    }

    /**
     * Adds a switchable footprint, which starts on, or replaces one. Those of a level's props have the props' ids.
     *
     * @param footprint such as a {@link Footprint#rectangle}
     * @throws IllegalArgumentException if a block of it is off the map
     */
    public void setFootprint(long id, Footprint footprint) {
        layers.switchables.setFootprint(id, footprint);
    }

    /** Takes a switchable footprint away, if there is one with this id. */
    public void removeFootprint(long id) {
        layers.switchables.apply(new Switchables.State(id, true, Footprint.EMPTY));
    }

    /** Switches a footprint off, which gives back what lies beneath it, or on again. */
    public void setFootprintOn(long id, boolean on) {
        layers.switchables.setOn(id, on);
    }

    /** Returns whether a footprint is on. */
    public boolean isFootprintOn(long id) {
        return layers.switchables.isOn(id);
    }

    /**
     * Returns a hash for lockstep games to compare: of the tick, the grids, alliances, reveals, switched props and changed
     * cells. It is the same on every machine and JDK, and costs in proportion to what changed since it was last asked for.
     */
    public long stateHash() {
        long hash = StateHash.mix(tick, layers.hash());
        for (Team team : teams) {
            hash = StateHash.mix(StateHash.mix(hash, team.sources), team.grids.hash());
            hash = StateHash.mix(hash, team.reveals.hash());
        }
        return hash;
    }

    /** Returns all of the fog's state but its viewers, which belong to the game's units. */
    public byte[] save() {
        return FogSave.write(this);
    }

    /**
     * Goes back to a saved state. Viewers and masks stay as they are: put the viewers where they belong before the next
     * update. Tracked objects become those of the save.
     *
     * @throws FormatException if the save is damaged, or of another level, size or number of teams; nothing is changed
     */
    public void restore(byte[] save) {
        restore("fog save", save);
    }

    /** As {@link #restore(byte[])}, naming the file in any error. */
    public void restore(String fileName, byte[] save) {
        requireNotUpdating();
        FogSave saved = FogSave.read(fileName, save, this);
        saved.applyTo(this);
        tick = saved.tick();
        deltas.restored(tick);
    }

    /** Encodes what has changed after a tick in every team's grids and in the map. Since tick 0, that is all of it. */
    public byte[] deltaSince(int sinceTick) {
        return deltas.write(sinceTick, -1L >>> (64 - teams.length), true);
    }

    /**
     * Applies a delta of another fog, at once. From then on the teams in it show only what deltas say. Go on calling {@link
     * #update}, for tracked objects and masks.
     *
     * @return the source's tick that it leads to, from which to ask for the next one
     * @throws FormatException if it is damaged, of another level, or does not follow the last one; nothing is changed
     * @throws IllegalStateException if a team in it has viewers here
     */
    public int applyDelta(byte[] delta) {
        return deltas.apply(delta);
    }

    int indexOf(Team team) {
        if (team.fog() != this) {
            throw new IllegalArgumentException(team + " belongs to another FogOfWar");
        }
        return team.index();
    }

    private long idOf(int prop) {
        Long id = idsOfProps.get(prop);
        if (id == null) {
            throw new IllegalArgumentException("prop " + prop + " is not a switchable prop of this level");
        }
        return id;
    }

    private void requireNotUpdating() {
        if (updating) {
            throw new IllegalStateException("a sight listener cannot update or restore the fog");
        }
    }

    private void cellsChanged(String layer, int blockX, int blockY, long changed) {
        if (LiveLayers.SIGHT.contains(layer)) {
            viewers.cellsChanged(layer, blockX, blockY, changed);
        }
        for (Team team : teams) {
            team.layerChanged(layer, blockX, blockY, changed);
        }
    }
}
