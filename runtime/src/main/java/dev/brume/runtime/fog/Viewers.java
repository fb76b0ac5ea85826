package dev.brume.runtime.fog;

import dev.brume.formats.grid.Blocks;
import dev.brume.formats.grid.FogLayers;
import dev.brume.runtime.block.CellsVisitor;
import dev.brume.runtime.block.Disc;
import dev.brume.runtime.sight.SightCaster;
import dev.brume.runtime.sight.VisibleCells;
import java.util.function.Consumer;

/** Keeps every viewer's sight counted, casting again only those that changed or that a change to the map can affect. */
final class Viewers {
    final Roster<Viewer> roster;
    final SightCaster caster;

    private final VisibleCells fresh = new VisibleCells();
    private final Consumer<Viewer> recast = this::recast;
    private final Consumer<Viewer> queueIfInRange = this::queueIfInRange;
    private final Consumer<Viewer> queueIfStandingThere = this::queueIfStandingThere;
    private final CellsVisitor patchReshaped = (x, y, cells) -> visitNear(x, y, cells, queueIfStandingThere);
    private final Consumer<Viewer> countAgain = this::countAgain;
    private int recasts;

    /** The cells that the visitors above ask about. */
    private int blockX;

    private int blockY;
    private long cells;
    private boolean affectsFliers;
    private int teamIndex;

    Viewers(Roster<Viewer> roster, SightCaster caster) {
        this.roster = roster;
        this.caster = caster;
    }

    void update() {
        recasts = 0;
        roster.settle(recast);
    }

    int recasts() {
        return recasts;
    }

    void cellsChanged(String layer, int x, int y, long changed) {
        affectsFliers = layer.equals(FogLayers.SHROUDED);
        caster.blockChanged(layer, x, y, changed, patchReshaped);
        visitNear(x, y, changed, queueIfInRange);
    }

    /** Adds to a team's coverage what each of its viewers sees of a block. */
    void recount(Team team, int x, int y) {
        teamIndex = team.index();
        visitNear(x, y, -1L, countAgain);
    }

    private void countAgain(Viewer viewer) {
        if (viewer.team().index() == teamIndex) {
            viewer.team().coverage.add(blockX, blockY, viewer.counted.block(blockX, blockY));
        }
    }

    private void recast(Viewer viewer) {
        if (viewer.removed) {
            fresh.clear();
            viewer.team().viewerCount--;
        } else {
            caster.cast(viewer, fresh);
            recasts++;
        }
        viewer.team().coverage.replace(viewer.counted, fresh);
    }

    private void visitNear(int x, int y, long those, Consumer<Viewer> visitor) {
        blockX = x;
        blockY = y;
        cells = those;
        roster.forEachNear(x * 8, y * 8, 8, visitor);
    }

    private void queueIfInRange(Viewer viewer) {
        int radius = viewer.radius();
        if (!viewer.queued
                && (affectsFliers || !viewer.flying())
                && Math.abs(blockX * 8L - viewer.x) <= radius + 7
                && Math.abs(blockY * 8L - viewer.y) <= radius + 7
                && (Disc.block(viewer.x, viewer.y, radius, blockX, blockY) & cells) != 0) {
            roster.queue(viewer);
        }
    }

    private void queueIfStandingThere(Viewer viewer) {
        if (viewer.x >> 3 == blockX && viewer.y >> 3 == blockY && (cells & Blocks.bit(viewer.x, viewer.y)) != 0) {
            roster.queue(viewer);
        }
    }
}
