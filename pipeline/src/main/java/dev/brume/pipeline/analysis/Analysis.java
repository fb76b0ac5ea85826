package dev.brume.pipeline.analysis;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.level.Level;
import dev.brume.formats.prop.Footprint;
import dev.brume.formats.volume.Aabb;
import dev.brume.pipeline.bake.LiveBake;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.runtime.fog.FogOfWar;
import dev.brume.runtime.sight.Eye;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One snapshot of a map, baked, and the questions that can be asked of it. Walking, exposure and what is never seen
 * are worked out with every door open; leaks and the spawns' sight with every door shut, as a game starts. One thread
 * at a time may use it, and any thread may read what it returns.
 */
public final class Analysis {
    private final MapSnapshot map;
    private final ModelLibrary library;
    private final int radius;
    private final Spawns spawns;
    private final Level level;
    private final List<Prop> sources;
    private final List<String> imageFaults;
    private final List<String> modelFaults;
    private final FogOfWar doorsShut;
    private @Nullable Cost cost;

    /**
     * Bakes a map, with boxes for the models that cannot be read.
     *
     * @param radius how many cells far viewers see; {@link SightRadius#of} gives the map's own
     * @throws IllegalArgumentException if that, or a spawn's own radius, is out of range
     */
    public Analysis(MapSnapshot map, ModelLibrary library, int radius, Workers workers) {
        this.map = map;
        this.library = library;
        this.radius = Limits.checkRange("radius", radius, 0, Eye.MAX_RADIUS);
        spawns = new Spawns(map, radius);
        workers.begin("Baking");
        LiveBake bake = new LiveBake(map, library);
        level = bake.level();
        sources = bake.sources();
        imageFaults = bake.imageWarnings();
        modelFaults = bake.warnings().stream()
                .filter(warning -> !imageFaults.contains(warning))
                .toList();
        doorsShut = new FogOfWar(level, 1);
    }

    /** Returns the snapshot. */
    public MapSnapshot map() {
        return map;
    }

    /** Returns how many cells far its viewers see. */
    public int radius() {
        return radius;
    }

    /** Returns whether any marker has a {@code team} property. */
    public boolean hasSpawns() {
        return !spawns.isEmpty();
    }

    /** Returns a fog layer as a game starts with it. */
    public BitGrid layer(String name) {
        boolean hasDoors = name.equals(FogLayers.OPAQUE) || name.equals(FogLayers.SOLID);
        return hasDoors ? doorsShut.layer(name) : level.fog().layer(name);
    }

    /** Returns the names of the layers of its named areas. */
    public List<String> areas() {
        return level.fog().names().stream()
                .filter(name -> name.startsWith(FogLayers.AREA_PREFIX))
                .toList();
    }

    /** Returns what is wrong with the models that were baked, one line each. */
    public List<String> warnings() {
        return modelFaults;
    }

    /** Applies every {@link Rule}. */
    public Report check(Workers workers) {
        List<Finding> found = new ArrayList<>();
        workers.begin("Checking assets and markers");
        PropChecks props = new PropChecks(map);
        imageFaults.forEach(fault -> found.add(new Finding(Rule.MISSING_ASSET, fault, null)));
        found.addAll(props.missingModels(library));
        if (hasSpawns()) {
            found.addAll(spawns.inSightOfEnemies(doorsShut, workers));
            found.addAll(spawns.unreachable(spawns.reach(walkable()), workers));
        }
        found.addAll(props.misplaced(workers));
        found.addAll(Leaks.find(
                layer(FogLayers.OPAQUE), layer(FogLayers.SOLID), map.settings().cellSize(), workers));
        found.addAll(measuredCost(workers).overBudget());
        return new Report(found);
    }

    /** Returns from how many walkable cells each cell is seen. */
    public HeatMap exposure(Workers workers) {
        return Exposure.of(level.fog(), map.settings(), walkable(), radius, workers);
    }

    /** Returns the triangles of props that the game camera draws when it looks at each cell, with no fog. */
    public HeatMap cost(Workers workers) {
        return measuredCost(workers).heat();
    }

    /** Returns the ground that the spawns can reach, and what can be seen from it. */
    public Reach reach(Workers workers) {
        workers.begin("Walking from the spawns");
        BitGrid reachable = spawns.reach(walkable());
        MutableBitGrid seen = new MutableBitGrid(reachable.width(), reachable.height());
        SightSweep.run(
                "Looking around", level.fog(), map.settings(), reachable, radius, workers, (x, y, counts, at) -> {
                    long cells = SightSweep.seenCells(counts, at);
                    synchronized (seen) {
                        seen.setBlock(x, y, seen.block(x, y) | cells);
                    }
                });
        return new Reach(reachable, seen, propsOutside(seen));
    }

    private Cost measuredCost(Workers workers) {
        if (cost == null) {
            cost = new Cost(level, workers);
        }
        return cost;
    }

    /** Returns the ground that is not solid once doors are open and drawbridges down. */
    private BitGrid walkable() {
        BitGrid solid = level.fog().layer(FogLayers.SOLID);
        MutableBitGrid walkable = new MutableBitGrid(solid.width(), solid.height());
        for (int y = 0; y < solid.blocksHigh(); y++) {
            for (int x = 0; x < solid.blocksWide(); x++) {
                walkable.setBlock(x, y, ~solid.block(x, y));
            }
        }
        for (Footprint footprint : level.switchables().values()) {
            for (Footprint.Block block : footprint.blocks()) {
                walkable.setBlock(block.x(), block.y(), walkable.block(block.x(), block.y()) | block.walkable());
            }
        }
        return walkable;
    }

    /** A doorway is two pieces, and is seen if either is. */
    private PropSet propsOutside(BitGrid seen) {
        Set<Long> hidden = new HashSet<>();
        boolean[] touches = new boolean[sources.size()];
        for (int piece = 0; piece < touches.length; piece++) {
            Aabb box = level.bounds().tree().box(piece);
            touches[piece] = seen.anyIn(
                    cell(box.min().x()),
                    cell(box.min().z()),
                    cell(box.max().x()),
                    cell(box.max().z()));
            if (!touches[piece]) {
                hidden.add(sources.get(piece).id());
            }
        }
        for (int piece = 0; piece < touches.length; piece++) {
            if (touches[piece]) {
                hidden.remove(sources.get(piece).id());
            }
        }
        PropSet.Builder props =
                PropSet.empty(map.layout(), map.settings().tileSize()).edit();
        sources.stream().filter(prop -> hidden.remove(prop.id())).forEach(props::add);
        return props.build();
    }

    private int cell(double world) {
        return (int) Math.floor(world / map.settings().cellSize());
    }
}
