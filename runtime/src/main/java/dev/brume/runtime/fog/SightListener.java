package dev.brume.runtime.fog;

/** Hears when a tracked object comes into or goes out of a team's sight. */
@FunctionalInterface
public interface SightListener {
    /**
     * Called at the end of an update, in order of object id and then team. It may change the fog, which takes effect at
     * the next update, but may not update or restore it.
     */
    void sightChanged(Team team, TrackedObject object, boolean inSight);
}
