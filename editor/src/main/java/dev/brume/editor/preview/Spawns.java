package dev.brume.editor.preview;

import dev.brume.editor.tool.object.Markers;
import dev.brume.formats.Limits;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.Marker;
import dev.brume.formats.property.Property;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.runtime.fog.FogOfWar;
import dev.brume.runtime.sight.Eye;
import java.util.List;

/** Where a map's scouts start. */
final class Spawns {
    /** Every team has grids of its own, so a map gets all that the runtime allows only if it needs more than these. */
    private static final int USUAL_TEAMS = 8;

    private static final int SEARCH_CELLS = 128;

    private Spawns() {}

    static List<Marker> of(MapSnapshot map) {
        return map.markers().stream()
                .filter(marker -> Markers.team(marker) != Markers.NO_TEAM)
                .toList();
    }

    static int teamsFor(MapSnapshot map) {
        return map.markers().stream().anyMatch(marker -> Markers.team(marker) >= USUAL_TEAMS)
                ? Limits.MAX_TEAMS
                : USUAL_TEAMS;
    }

    static Traits traitsOf(Marker spawn) {
        Property property = spawn.properties().get("radius");
        double radius = property instanceof Property.Whole whole
                ? (double) whole.value()
                : property instanceof Property.Decimal decimal ? decimal.value() : Scouts.FIRST_RADIUS;
        return Traits.plain(Markers.team(spawn), (int) Math.round(Math.max(0, Math.min(Eye.MAX_RADIUS, radius))));
    }

    /** Returns an open cell for the one scout of a map that has no spawn. */
    static Spot nearTheMiddle(FogOfWar fog) {
        BitGrid solid = fog.layer(FogLayers.SOLID);
        int middleX = fog.width() / 2;
        int middleY = fog.height() / 2;
        Spot found = new Spot(middleX, middleY);
        int best = Integer.MAX_VALUE;
        for (int y = Math.max(0, middleY - SEARCH_CELLS); y < Math.min(fog.height(), middleY + SEARCH_CELLS); y++) {
            for (int x = Math.max(0, middleX - SEARCH_CELLS); x < Math.min(fog.width(), middleX + SEARCH_CELLS); x++) {
                int distance = Math.abs(x - middleX) + Math.abs(y - middleY);
                if (distance < best && !solid.get(x, y)) {
                    best = distance;
                    found = new Spot(x, y);
                }
            }
        }
        return found;
    }
}
