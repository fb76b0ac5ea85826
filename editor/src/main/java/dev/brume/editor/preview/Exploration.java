package dev.brume.editor.preview;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.pipeline.bake.LevelPatch;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import dev.brume.runtime.fog.FogOfWar;
import dev.brume.runtime.fog.Region;
import dev.brume.runtime.fog.Team;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** What every team is given without scouts: the {@code revealed} layer, and the named areas that are switched on. */
public final class Exploration {
    private final Set<String> shownAreas = new TreeSet<>();
    private FogOfWar fog;

    Exploration(FogOfWar fog) {
        this.fog = fog;
    }

    /** Returns a map whose {@code revealed} layer also has some explored cells, or the same map if it has them all. */
    @SuppressWarnings("ReferenceEquality") // A layer that did not change is the very same object.
    public static MapSnapshot keep(BitGrid explored, MapSnapshot map) {
        PaintedLayer before = map.paintedLayer(FogLayers.REVEALED);
        PaintedLayer.Builder builder = before.edit();
        for (int y = 0; y < explored.blocksHigh(); y++) {
            for (int x = 0; x < explored.blocksWide(); x++) {
                if (explored.block(x, y) != 0) {
                    builder.paintBlock(x, y, explored.block(x, y), Paint.SET);
                }
            }
        }
        PaintedLayer after = builder.build();
        return after == before ? map : map.withPaintedLayer(FogLayers.REVEALED, after);
    }

    /** Has every team forget all but the {@code revealed} layer and what it sees now. */
    public void reset() {
        forEachTeam(Team::resetExplored);
        fog.update();
    }

    /** Returns whether an area, named by its layer, is in sight. */
    public boolean isShown(String areaLayer) {
        return shownAreas.contains(areaLayer);
    }

    /** Brings an area into every team's sight, or leaves it merely explored. */
    public void show(String areaLayer, boolean show) {
        if (show ? shownAreas.add(areaLayer) : shownAreas.remove(areaLayer)) {
            forEachTeam(team -> team.hide(Region.of(fog.layer(areaLayer))));
            revealShownAreas();
            fog.update();
        }
    }

    void follow(LevelPatch patch) {
        List<LevelPatch.FogBlock> ofAreas = blocksOf(patch, shownAreas);
        if (!ofAreas.isEmpty()) {
            Region lit = cellsOf(shownAreas, ofAreas);
            forEachTeam(team -> {
                ofAreas.forEach(block -> team.hide(Region.rectangle(8 * block.x(), 8 * block.y(), 8, 8)));
                team.reveal(lit);
            });
        }
        // A game that lifts a shroud leaves its cells unexplored, but a level that never had it starts with them.
        List<LevelPatch.FogBlock> ofShroud = blocksOf(patch, Set.of(FogLayers.SHROUDED));
        if (!ofShroud.isEmpty()) {
            Region known = cellsOf(Set.of(FogLayers.REVEALED), ofShroud);
            forEachTeam(team -> team.explore(known));
        }
    }

    void reattach(FogOfWar fresh) {
        fog = fresh;
        revealShownAreas();
    }

    private void revealShownAreas() {
        shownAreas.forEach(layer -> forEachTeam(team -> team.reveal(Region.of(fog.layer(layer)))));
    }

    private static List<LevelPatch.FogBlock> blocksOf(LevelPatch patch, Set<String> layers) {
        return patch.fogBlocks().stream()
                .filter(block -> layers.contains(block.layer()))
                .toList();
    }

    private Region cellsOf(Collection<String> layers, List<LevelPatch.FogBlock> blocks) {
        MutableBitGrid cells = new MutableBitGrid(fog.width(), fog.height());
        for (String name : layers) {
            BitGrid layer = fog.layer(name);
            for (LevelPatch.FogBlock at : blocks) {
                cells.setBlock(at.x(), at.y(), cells.block(at.x(), at.y()) | layer.block(at.x(), at.y()));
            }
        }
        return Region.of(cells);
    }

    private void forEachTeam(Consumer<Team> action) {
        for (int index = 0; index < fog.teamCount(); index++) {
            action.accept(fog.team(index));
        }
    }
}
