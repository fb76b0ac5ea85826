package dev.brume.runtime.fog;

import dev.brume.formats.grid.Blocks;
import dev.brume.runtime.block.Pages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The viewers, or the tracked objects: a queue of those that changed, and buckets by page to find those near a change.
 *
 * @param <T> the kind of member
 */
final class Roster<T extends Placed> {
    static final int NOWHERE = -1;

    /** Members that reach farther have buckets of their own, so that one tower does not widen every search. */
    private static final int NEAR = 32;

    private final Pages pages;
    private final double cellSize;
    private final List<T> members = new ArrayList<>();
    private final @Nullable Bucket[] buckets;
    private final int[] longestReach = {-1, -1};

    /** Members' numbers, which are cheaper to store than references. */
    private int[] queue = new int[16];

    private int queued;

    /** Each entry is a member's number and, in six bits, the slot of its block, so that a search need not touch the member. */
    private static final class Bucket {
        int[] entries = new int[8];
        int size;
    }

    Roster(Pages pages, double cellSize) {
        this.pages = pages;
        this.cellSize = cellSize;
        buckets = new Bucket[2 * pages.count()];
    }

    int cellAt(double world) {
        return (int) Math.floor(world / cellSize);
    }

    List<T> members() {
        return members;
    }

    T add(T member) {
        member.number = members.size();
        members.add(member);
        if (members.size() > queue.length) {
            queue = Arrays.copyOf(queue, queue.length * 2);
        }
        queue(member);
        return member;
    }

    void queue(Placed member) {
        if (!member.queued) {
            member.queued = true;
            queue[queued++] = member.number;
        }
    }

    /** Visits the members that stood, at the last {@link #settle}, within reach of a square of cells, and a few more. */
    void forEachNear(int left, int top, int side, Consumer<T> visitor) {
        for (int kind = 0; kind < 2; kind++) {
            int reach = longestReach[kind];
            int firstX = Math.max(left - reach, 0) >> 3;
            int firstY = Math.max(top - reach, 0) >> 3;
            int lastX = Math.min((left + side - 1 + reach) >> 3, pages.wide() * 8 - 1);
            int lastY = Math.min((top + side - 1 + reach) >> 3, pages.high() * 8 - 1);
            for (int pageY = firstY >> 3; reach >= 0 && pageY <= lastY >> 3; pageY++) {
                for (int pageX = firstX >> 3; pageX <= lastX >> 3; pageX++) {
                    Bucket bucket = buckets[kind * pages.count() + pages.at(pageX, pageY)];
                    if (bucket != null) {
                        visit(bucket, Blocks.rectangle(pageX, pageY, firstX, firstY, lastX, lastY), visitor);
                    }
                }
            }
        }
    }

    /** Hands each queued member to {@code work}, then lets go of the removed ones. */
    void settle(Consumer<T> work) {
        int removals = 0;
        for (int i = 0; i < queued; i++) {
            T member = members.get(queue[i]);
            member.queued = false;
            work.accept(member);
            rebucket(member);
            if (member.removed) {
                queue[removals++] = member.number;
            }
        }
        queued = 0;
        for (int i = 0; i < removals; i++) {
            // Filling a gap with the last member moves only that one, so removed ones at the end go first.
            while (!members.isEmpty() && members.get(members.size() - 1).removed) {
                members.remove(members.size() - 1);
            }
            if (queue[i] < members.size()) {
                T last = members.remove(members.size() - 1);
                last.number = queue[i];
                members.set(last.number, last);
                writeEntry(last);
            }
        }
    }

    private void visit(Bucket bucket, long slots, Consumer<T> visitor) {
        for (int i = 0; i < bucket.size; i++) {
            if ((slots >>> bucket.entries[i] & 1) != 0) {
                visitor.accept(members.get(bucket.entries[i] >>> 6));
            }
        }
    }

    private void rebucket(Placed member) {
        int kind = member.reach() > NEAR ? 1 : 0;
        if (member.reach() > longestReach[kind]) {
            longestReach[kind] = member.reach();
        }
        int blockX = Math.max(0, Math.min(member.x >> 3, pages.wide() * 8 - 1));
        int blockY = Math.max(0, Math.min(member.y >> 3, pages.high() * 8 - 1));
        int bucket = member.removed ? NOWHERE : kind * pages.count() + pages.ofBlock(blockX, blockY);
        int slot = Pages.slot(blockX, blockY);
        if (((bucket ^ member.bucket) | (slot ^ member.slot)) == 0) {
            return;
        }
        if (bucket != member.bucket) {
            changeBucket(member, bucket);
        }
        member.slot = slot;
        if (bucket != NOWHERE) {
            writeEntry(member);
        }
    }

    private void changeBucket(Placed member, int index) {
        if (member.bucket != NOWHERE) {
            Bucket old = bucket(member.bucket);
            int last = old.entries[--old.size];
            old.entries[member.placeInBucket] = last;
            members.get(last >>> 6).placeInBucket = member.placeInBucket;
        }
        member.bucket = index;
        if (index != NOWHERE) {
            Bucket next = bucket(index);
            if (next.size == next.entries.length) {
                next.entries = Arrays.copyOf(next.entries, next.size * 2);
            }
            member.placeInBucket = next.size++;
        }
    }

    private void writeEntry(Placed member) {
        bucket(member.bucket).entries[member.placeInBucket] = member.number << 6 | member.slot;
    }

    private Bucket bucket(int index) {
        Bucket bucket = buckets[index];
        if (bucket == null) {
            bucket = buckets[index] = new Bucket();
        }
        return bucket;
    }
}
