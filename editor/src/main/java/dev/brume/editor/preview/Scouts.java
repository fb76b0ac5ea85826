package dev.brume.editor.preview;

import dev.brume.editor.tool.object.Markers;
import dev.brume.formats.level.Marker;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.runtime.fog.FogOfWar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector2d;

/** The preview's viewers. There is always at least one, and one is always selected. They start on the map's spawns. */
public final class Scouts {
    /** How many cells a scout sees unless its spawn or the designer says otherwise. */
    public static final int FIRST_RADIUS = 32;

    private static final int MOST_ON_SPAWNS = 1000;

    private final List<Scout> scouts = new ArrayList<>();
    private LiveLevel level;
    private Scout selected;
    private Crowd crowd = Crowd.NONE;
    private List<Scout> inCrowd = List.of();
    private int lastNumber;
    private int revision;
    private boolean playing;

    Scouts(LiveLevel level) {
        this.level = level;
        returnToSpawns();
    }

    /** Returns those that the designer placed, which leaves out the crowd. */
    public List<Scout> all() {
        return Collections.unmodifiableList(scouts);
    }

    public Scout first() {
        return scouts.get(0);
    }

    public Scout selected() {
        return selected;
    }

    public void select(Scout scout) {
        selected = scout;
    }

    /** Returns a number that changes whenever a scout comes or goes. */
    public int revision() {
        return revision;
    }

    /** Adds a scout like the selected one at a world position, and selects it. */
    public Scout add(double x, double z) {
        selected = enlist(Spot.nearest(fog(), x, z), selected.traits());
        fog().update();
        return selected;
    }

    /** Removes a scout, unless it is the last. */
    public void remove(Scout scout) {
        int index = scouts.indexOf(scout);
        if (scouts.size() > 1 && index >= 0) {
            scouts.remove(index).viewer().remove();
            if (selected.equals(scout)) {
                selected = scouts.get(Math.min(index, scouts.size() - 1));
            }
            revision++;
            fog().update();
        }
    }

    /** Starts afresh with one scout on each of the map's spawns, or with one in its middle if it has none. */
    public void returnToSpawns() {
        scouts.forEach(scout -> scout.viewer().remove());
        scouts.clear();
        lastNumber = 0;
        List<Marker> spawns = Spawns.of(level.map());
        for (Marker spawn : spawns.subList(0, Math.min(MOST_ON_SPAWNS, spawns.size()))) {
            Vector2d centre = Markers.centre(spawn);
            enlist(Spot.nearest(fog(), centre.x, centre.y), Spawns.traitsOf(spawn));
        }
        if (scouts.isEmpty()) {
            enlist(Spawns.nearTheMiddle(fog()), Traits.plain(0, FIRST_RADIUS));
        }
        selected = first();
        fog().update();
    }

    public Crowd crowd() {
        return crowd;
    }

    /** Returns the scouts of the crowd. */
    public List<Scout> inCrowd() {
        return Collections.unmodifiableList(inCrowd);
    }

    /** Replaces the crowd. */
    public void setCrowd(Crowd next) {
        inCrowd.forEach(scout -> scout.viewer().remove());
        crowd = next;
        inCrowd = next.gather(fog());
        revision++;
        fog().update();
    }

    /** Returns whether any scout has a route to walk. */
    public boolean hasPatrols() {
        return !inCrowd.isEmpty()
                || scouts.stream().anyMatch(scout -> !scout.route().isEmpty());
    }

    public boolean isPlaying() {
        return playing;
    }

    /** Starts or pauses the patrols. At a start, a scout that was moved off its route goes back onto it. */
    public void setPlaying(boolean play) {
        playing = play;
        if (play) {
            scouts.forEach(Scout::joinRoute);
            fog().update();
        }
    }

    /** Moves every patrolling scout by one cell, in one update of the fog. */
    public void tick() {
        scouts.forEach(Scout::advance);
        inCrowd.forEach(Scout::advance);
        fog().update();
    }

    /** Puts the scouts into the fog of a level that was baked anew. */
    void reattach(LiveLevel fresh) {
        level = fresh;
        scouts.forEach(scout -> scout.moveInto(fog()));
        inCrowd = crowd.gather(fog());
    }

    private Scout enlist(Spot spot, Traits traits) {
        Scout scout = new Scout(fog(), ++lastNumber, spot, traits);
        scouts.add(scout);
        revision++;
        return scout;
    }

    private FogOfWar fog() {
        return level.fog();
    }
}
