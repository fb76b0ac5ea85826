package dev.brume.editor.preview;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.Marker;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.runtime.fog.FogOfWar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The preview's viewers. There is always at least one, which starts on the map's first spawn. */
public final class Scouts {
    /** How many cells a scout sees until the designer says otherwise. */
    public static final int FIRST_RADIUS = 32;

    private static final int SEARCH_CELLS = 128;

    private final List<Scout> scouts = new ArrayList<>();
    private LiveLevel level;
    private int radius = FIRST_RADIUS;

    Scouts(LiveLevel level) {
        this.level = level;
        List<Marker> spawns = level.map().markers().stream()
                .filter(marker -> marker.properties().get("team") != null)
                .toList();
        if (spawns.isEmpty()) {
            addNearTheMiddle(level.fog());
        } else {
            add(spawns.get(0).x(), spawns.get(0).z());
        }
    }

    public List<Scout> all() {
        return Collections.unmodifiableList(scouts);
    }

    public Scout first() {
        return scouts.get(0);
    }

    /** Returns the scout nearest to a world position. */
    public Scout nearest(double x, double z) {
        return Collections.min(scouts, Comparator.comparingDouble(scout -> Math.hypot(scout.x() - x, scout.z() - z)));
    }

    /** Adds a scout at a world position. */
    public Scout add(double x, double z) {
        Scout scout = new Scout(level, x, z, radius);
        scouts.add(scout);
        return scout;
    }

    /** Removes a scout, unless it is the last. */
    public void remove(Scout scout) {
        if (scouts.size() > 1 && scouts.remove(scout)) {
            scout.viewer().remove();
            level.fog().update();
        }
    }

    /** Sets how many cells every scout sees. */
    public void setRadius(int cells) {
        if (cells != radius) {
            radius = cells;
            scouts.forEach(scout -> scout.viewer().setRadius(cells));
            level.fog().update();
        }
    }

    /** Puts the scouts into the fog of a level that was baked anew. */
    void reattach(LiveLevel fresh) {
        level = fresh;
        scouts.replaceAll(scout -> new Scout(level, scout.x(), scout.z(), radius));
    }

    private void addNearTheMiddle(FogOfWar fog) {
        BitGrid solid = fog.layer(FogLayers.SOLID);
        int middleX = fog.width() / 2;
        int middleY = fog.height() / 2;
        int bestX = middleX;
        int bestY = middleY;
        double best = Double.MAX_VALUE;
        for (int y = Math.max(0, middleY - SEARCH_CELLS); y < Math.min(fog.height(), middleY + SEARCH_CELLS); y++) {
            for (int x = Math.max(0, middleX - SEARCH_CELLS); x < Math.min(fog.width(), middleX + SEARCH_CELLS); x++) {
                double distance = Math.abs(x - middleX) + Math.abs(y - middleY);
                if (distance < best && !solid.get(x, y)) {
                    best = distance;
                    bestX = x;
                    bestY = y;
                }
            }
        }
        add((bestX + 0.5) * fog.cellSize(), (bestY + 0.5) * fog.cellSize());
    }
}
