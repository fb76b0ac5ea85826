package dev.brume.editor.preview;

import java.util.ArrayList;
import java.util.List;

/**
 * A scout's progress along its route. It turns back at either end and at whatever stops it, and goes round and round a
 * route that ends where it began.
 */
final class Patrol {
    private final List<Step> steps = new ArrayList<>();
    private final boolean closed;
    private int index;
    private int direction = 1;

    /** A cell of the route, and the direction of the leg that leads to it. */
    private record Step(Spot spot, int dx, int dy) {}

    Patrol(List<Spot> route, Spot start) {
        steps.add(new Step(route.get(0), 0, 0));
        for (int leg = 1; leg < route.size(); leg++) {
            Spot from = route.get(leg - 1);
            Spot to = route.get(leg);
            int count = from.stepsTo(to);
            for (int step = 1; step <= count; step++) {
                steps.add(new Step(from.towards(to, (double) step / count), to.x() - from.x(), to.y() - from.y()));
            }
        }
        closed = steps.size() > 2 && route.get(0).equals(route.get(route.size() - 1));
        if (closed) {
            steps.set(0, steps.remove(steps.size() - 1));
        }
        for (int i = 1; i < steps.size(); i++) {
            if (steps.get(i).spot.distanceTo(start) < spot().distanceTo(start)) {
                index = i;
            }
        }
    }

    Spot spot() {
        return steps.get(index).spot;
    }

    void advance(Scout scout) {
        if (!tryStep(scout)) {
            direction = -direction;
            tryStep(scout);
        }
    }

    private boolean tryStep(Scout scout) {
        int next = closed ? Math.floorMod(index + direction, steps.size()) : index + direction;
        if (next < 0 || next >= steps.size() || !scout.canStep(spot(), steps.get(next).spot)) {
            return false;
        }
        Step leg = steps.get(direction > 0 ? next : index);
        index = next;
        scout.place(spot(), direction * leg.dx, direction * leg.dy);
        return true;
    }
}
