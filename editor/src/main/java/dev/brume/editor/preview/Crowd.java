package dev.brume.editor.preview;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.runtime.fog.FogOfWar;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Many scouts that patrol around a place, to show the fog under a game's load. Equal crowds on equal ground stand and
 * walk alike, whatever the size of the map.
 *
 * @param x the world X of its middle
 * @param z the world Z of its middle
 */
public record Crowd(int size, int radius, int team, double x, double z) {
    /** The size of the largest crowd. */
    public static final int LARGEST = 1000;

    /** Nobody. */
    public static final Crowd NONE = new Crowd(0, 8, 0, 0, 0);

    /** How many cells from the middle a scout may start. */
    private static final int REACH = 96;

    private static final int LONGEST_LEG = 12;
    private static final int LEGS = 2;
    private static final int TRIES = 32;

    /** Checks the size. */
    public Crowd {
        Limits.checkRange("the size of a crowd", size, 0, LARGEST);
    }

    public Crowd withSize(int size) {
        return new Crowd(size, radius, team, x, z);
    }

    public Crowd withRadius(int radius) {
        return new Crowd(size, radius, team, x, z);
    }

    /** Returns this crowd in another team and place. */
    public Crowd at(int team, double x, double z) {
        return new Crowd(size, radius, team, x, z);
    }

    List<Scout> gather(FogOfWar fog) {
        List<Scout> scouts = new ArrayList<>();
        for (int number = 1; number <= size; number++) {
            SplittableRandom random = new SplittableRandom(number);
            Spot start = openSpot(fog, Spot.nearest(fog, x, z), REACH, random);
            Scout scout = new Scout(fog, number, start, Traits.plain(team, radius));
            List<Spot> route = new ArrayList<>(List.of(start));
            for (int leg = 0; leg < LEGS; leg++) {
                route.add(openSpot(fog, route.get(leg), LONGEST_LEG, random));
            }
            scout.useRoute(route);
            scouts.add(scout);
        }
        return scouts;
    }

    private static Spot openSpot(FogOfWar fog, Spot around, int reach, SplittableRandom random) {
        BitGrid solid = fog.layer(FogLayers.SOLID);
        for (int attempt = 0; attempt < TRIES; attempt++) {
            int x = random.nextInt(Math.max(0, around.x() - reach), Math.min(fog.width(), around.x() + reach + 1));
            int y = random.nextInt(Math.max(0, around.y() - reach), Math.min(fog.height(), around.y() + reach + 1));
            if (!solid.get(x, y)) {
                return new Spot(x, y);
            }
        }
        return around;
    }
}
