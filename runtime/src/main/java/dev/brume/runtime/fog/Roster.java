package dev.brume.runtime.fog;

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

    private final Pages pages;
    private final double cellSize;
    private final List<T> members = new ArrayList<>();
    private final @Nullable Placed[] firstInPage;

    /** Members' numbers, which are cheaper to store than references. */
    private int[] queue = new int[16];

    private int queued;
    private int reach;

    Roster(Pages pages, double cellSize) {
        this.pages = pages;
        this.cellSize = cellSize;
        firstInPage = new Placed[pages.count()];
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

    /** Notes that a member may matter this many cells from where it stands. */
    void reachAtLeast(int cells) {
        reach = Math.max(reach, cells);
    }

    void queue(Placed member) {
        if (!member.queued) {
            member.queued = true;
            queue[queued++] = member.number;
        }
    }

    /** Visits the members that stood, at the last {@link #settle}, within reach of a square of cells, and some more. */
    void forEachNear(int left, int top, int side, Consumer<T> visitor) {
        int lastX = Math.min((left + side - 1 + reach) >> 6, pages.wide() - 1);
        int lastY = Math.min((top + side - 1 + reach) >> 6, pages.high() - 1);
        for (int pageY = Math.max(top - reach, 0) >> 6; pageY <= lastY; pageY++) {
            for (int pageX = Math.max(left - reach, 0) >> 6; pageX <= lastX; pageX++) {
                for (Placed at = firstInPage[pages.at(pageX, pageY)]; at != null; at = at.nextInPage) {
                    visitor.accept(members.get(at.number));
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
            }
        }
    }

    private void rebucket(Placed member) {
        int pageX = Math.max(0, Math.min(member.x >> 6, pages.wide() - 1));
        int pageY = Math.max(0, Math.min(member.y >> 6, pages.high() - 1));
        int page = member.removed ? NOWHERE : pages.at(pageX, pageY);
        if (page == member.page) {
            return;
        }
        if (member.previousInPage != null) {
            member.previousInPage.nextInPage = member.nextInPage;
        } else if (member.page != NOWHERE) {
            firstInPage[member.page] = member.nextInPage;
        }
        if (member.nextInPage != null) {
            member.nextInPage.previousInPage = member.previousInPage;
        }
        member.page = page;
        member.previousInPage = null;
        member.nextInPage = page == NOWHERE ? null : firstInPage[page];
        if (member.nextInPage != null) {
            member.nextInPage.previousInPage = member;
        }
        if (page != NOWHERE) {
            firstInPage[page] = member;
        }
    }
}
