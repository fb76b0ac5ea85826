package dev.brume.pipeline.analysis;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.level.Marker;
import dev.brume.formats.property.Property;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.runtime.fog.FogOfWar;
import dev.brume.runtime.sight.Viewpoint;
import java.util.ArrayList;
import java.util.List;

/** A map's spawns, which are the markers with a {@code team} property: where they can walk, and whom they see. */
final class Spawns {
    private static final String TEAM = "team";

    private final MapSnapshot map;
    private final List<Spawn> spawns = new ArrayList<>();

    private record Spawn(Marker marker, String team, MarkerCells cells, Viewpoint eye) {
        String title() {
            return titleOf(marker) + " of team " + team;
        }
    }

    Spawns(MapSnapshot map, int radius) {
        this.map = map;
        for (Marker marker : map.markers()) {
            Property team = marker.properties().get(TEAM);
            if (team != null) {
                MarkerCells cells = new MarkerCells(marker, map);
                int own = SightRadius.in(marker.properties(), titleOf(marker), radius);
                Viewpoint eye =
                        new Viewpoint(cells.middle().cellX(), cells.middle().cellY(), own);
                spawns.add(new Spawn(marker, SightRadius.textOf(team), cells, eye));
            }
        }
    }

    boolean isEmpty() {
        return spawns.isEmpty();
    }

    /** Returns the ground that can be walked to from any spawn; with no spawn, all of it. */
    BitGrid reach(BitGrid walkable) {
        if (spawns.isEmpty()) {
            return walkable;
        }
        Flood flood = new Flood(walkable);
        spawns.forEach(spawn -> spawn.cells.forEach(flood::isDry, flood::from));
        return flood.reached();
    }

    List<Finding> inSightOfEnemies(FogOfWar fog, Workers workers) {
        List<Finding> found = new ArrayList<>();
        for (int i = 0; i < spawns.size(); i++) {
            workers.checkCancelled();
            Spawn one = spawns.get(i);
            for (Spawn other : spawns.subList(i + 1, spawns.size())) {
                boolean enemies = !one.team.equals(other.team);
                boolean sees = enemies && fog.canSee(one.eye, other.eye.x(), other.eye.y());
                boolean isSeen = enemies && fog.canSee(other.eye, one.eye.x(), one.eye.y());
                if (sees || isSeen) {
                    found.add(sees ? sighting(one, other, isSeen) : sighting(other, one, false));
                }
            }
        }
        return found;
    }

    /** Returns the markers that no spawn can walk onto or up to, and the spawns that stand on no ground. */
    List<Finding> unreachable(BitGrid reachable, Workers workers) {
        List<Finding> found = new ArrayList<>();
        MarkerCells.Test beside = (x, y) -> reachable.anyIn(x - 1, y, x + 1, y) || reachable.anyIn(x, y - 1, x, y + 1);
        for (Marker marker : map.markers()) {
            workers.checkCancelled();
            MarkerCells cells = new MarkerCells(marker, map);
            boolean spawn = marker.properties().get(TEAM) != null;
            if (marker.shape() != Marker.Shape.TEXT && !cells.any(spawn ? reachable::get : beside)) {
                String fault = !cells.middle().onMap()
                        ? " is off the map"
                        : spawn ? " stands on solid ground" : " cannot be reached from any spawn";
                found.add(new Finding(
                        Rule.UNREACHABLE_MARKER, titleOf(marker) + fault, cells.middle(), List.of(), List.of(marker)));
            }
        }
        return found;
    }

    private static Finding sighting(Spawn viewer, Spawn target, boolean mutual) {
        return new Finding(
                Rule.SPAWNS_SEE_EACH_OTHER,
                viewer.title() + (mutual ? " and " + target.title() + " see each other" : " sees " + target.title()),
                viewer.cells.middle(),
                List.of(),
                List.of(viewer.marker, target.marker));
    }

    private static String titleOf(Marker marker) {
        String name = marker.name().isEmpty() ? marker.id() : '"' + marker.name() + '"';
        return (marker.properties().get(TEAM) != null ? "spawn " : "marker ") + name;
    }
}
