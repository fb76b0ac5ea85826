package dev.brume.benchmarks.fog;

import dev.brume.runtime.block.BlockVisitor;
import dev.brume.runtime.fog.FogOfWar;
import dev.brume.runtime.fog.Team;
import dev.brume.runtime.fog.Viewer;
import java.util.Arrays;

/** Brume's side of a march, with the map set in the middle of one that is at least {@code side} cells across. */
final class BrumeTeam implements March.Side, BlockVisitor {
    private final FogOfWar fog;
    private final Team team;
    private final Viewer[] viewers = new Viewer[March.VIEWERS];
    private final int margin;
    private long listed;

    BrumeTeam(WallMap map, March march, int side) {
        margin = Math.max(0, side - Math.max(map.width(), map.height())) / 2;
        fog = new FogOfWar(map.layers(margin, side), WallMap.SETTINGS, 1);
        team = fog.team(0);
        Arrays.setAll(viewers, i -> team.addViewer(margin + march.startX[i], margin + march.startY[i], March.RADIUS));
        fog.update();
    }

    @Override
    public void move(int viewer, int x, int y) {
        viewers[viewer].moveTo(margin + x, margin + y);
    }

    @Override
    public long endTick() {
        fog.update();
        team.forEachChangedBlock(this);
        return listed;
    }

    @Override
    public void visit(int blockX, int blockY) {
        listed += blockX + blockY;
    }

    @Override
    public boolean isVisible(int x, int y) {
        return team.isVisible(margin + x, margin + y);
    }

    @Override
    public boolean isExplored(int x, int y) {
        return team.isExplored(margin + x, margin + y);
    }
}
