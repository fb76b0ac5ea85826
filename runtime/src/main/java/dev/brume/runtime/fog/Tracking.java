package dev.brume.runtime.fog;

import dev.brume.formats.grid.Blocks;
import dev.brume.runtime.block.ChangeLog;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Looks again at the tracked objects that moved or lie under changed fog, and tells the listener what it finds. */
final class Tracking {
    private final FogOfWar fog;
    private final Roster<TrackedObject> roster;
    private final Map<Integer, TrackedObject> byId = new HashMap<>();
    private final PriorityQueue<TrackedObject> news = new PriorityQueue<>(Comparator.comparingInt(TrackedObject::id));
    private final Consumer<TrackedObject> lookAgain = this::lookAgain;
    private final Consumer<TrackedObject> queueIfUnderChange = this::queueIfUnderChange;
    private @Nullable SightListener listener;
    private int pageX;
    private int pageY;
    private long changedBlocks;

    Tracking(FogOfWar fog, Roster<TrackedObject> roster) {
        this.fog = fog;
        this.roster = roster;
    }

    void setListener(@Nullable SightListener next) {
        listener = next;
    }

    TrackedObject track(int id, int x, int y) {
        TrackedObject object = find(id);
        if (object == null) {
            object = roster.add(new TrackedObject(fog, roster, id, x, y));
            byId.put(id, object);
        }
        object.moveTo(x, y);
        return object;
    }

    @Nullable
    TrackedObject find(int id) {
        TrackedObject object = byId.get(id);
        return object == null || object.removed ? null : object;
    }

    /** Returns the objects in order of id. */
    List<TrackedObject> all() {
        return roster.members().stream()
                .filter(object -> !object.removed)
                .sorted(Comparator.comparingInt(TrackedObject::id))
                .toList();
    }

    /** Queues the objects under the blocks that changed in a log's present round. */
    void noteChanges(ChangeLog log) {
        int page = byId.isEmpty() ? ChangeLog.NONE : log.firstPageSince(log.round());
        for (; page != ChangeLog.NONE; page = log.nextPageSince(page, log.round())) {
            pageX = log.pages().x(page);
            pageY = log.pages().y(page);
            changedBlocks = log.blocksSince(page, log.round());
            roster.forEachNear(pageX * 64, pageY * 64, 64, queueIfUnderChange);
        }
    }

    /** If the listener throws, what it has not been told waits for the next update. */
    void update() {
        roster.settle(lookAgain);
        while (!news.isEmpty()) {
            TrackedObject object = news.peek();
            long untold = object.removed ? 0 : object.seenBy ^ object.announced;
            if (untold == 0 || listener == null) {
                object.announced = object.seenBy;
                news.remove();
            } else {
                int team = Long.numberOfTrailingZeros(untold);
                object.announced ^= 1L << team;
                listener.sightChanged(fog.team(team), object, (object.seenBy >>> team & 1) != 0);
            }
        }
    }

    private void queueIfUnderChange(TrackedObject object) {
        int reach = object.reach;
        long blocks = Blocks.rectangle(
                pageX,
                pageY,
                (object.x - reach) >> 3,
                (object.y - reach) >> 3,
                (object.x + reach) >> 3,
                (object.y + reach) >> 3);
        if ((blocks & changedBlocks) != 0) {
            roster.queue(object);
        }
    }

    private void lookAgain(TrackedObject object) {
        if (object.removed) {
            byId.remove(object.id(), object);
            return;
        }
        object.lookAgain();
        if (object.seenBy != object.announced) {
            news.add(object);
        }
    }
}
