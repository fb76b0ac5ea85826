package dev.brume.editor.preview;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.runtime.fog.FogOfWar;
import dev.brume.runtime.fog.Viewer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A viewer that the designer moves. It stands in the middle of a cell, and never leaves the map. */
public final class Scout {
    private static final int MAX_STEPS = 64;

    private final int number;
    private FogOfWar fog;
    private BitGrid solid;
    private Viewer viewer;
    private Traits traits;
    private List<Spot> route = List.of();

    /** Null while it is off its route, where it stays until play next starts. */
    private @Nullable Patrol patrol;

    /** Joins a fog, which shows it after its next update. */
    Scout(FogOfWar fog, int number, Spot spot, Traits traits) {
        this.number = number;
        this.traits = traits;
        enter(fog, spot);
    }

    public String name() {
        return "Scout " + number;
    }

    public Viewer viewer() {
        return viewer;
    }

    public Traits traits() {
        return traits;
    }

    public void setTraits(Traits next) {
        if (next.team() != traits.team()) {
            Viewer joined = fog.team(next.team()).addViewer(viewer.x(), viewer.y(), next.radius());
            viewer.remove();
            viewer = joined;
        }
        traits = next;
        applyTraits();
        fog.update();
    }

    public Spot spot() {
        return new Spot(viewer.x(), viewer.y());
    }

    /** Returns its world X. */
    public double x() {
        return (viewer.x() + 0.5) * fog.cellSize();
    }

    /** Returns its world Z. */
    public double z() {
        return (viewer.y() + 0.5) * fog.cellSize();
    }

    /** Puts it at a world position, exploring nothing on the way. */
    public void jumpTo(double x, double z) {
        moveByHand(Spot.nearest(fog, x, z), 0, 0);
    }

    /** Moves it in a straight line through anything, so that a quick drag explores as much as a slow one. */
    public void dragTo(double x, double z) {
        Spot from = spot();
        Spot to = Spot.nearest(fog, x, z);
        int steps = Math.min(MAX_STEPS, from.stepsTo(to));
        for (int step = 1; step <= steps; step++) {
            moveByHand(from.towards(to, (double) step / steps), 0, 0);
        }
    }

    /** Turns it and takes one step, each part -1, 0 or 1. A diagonal step slides along a wall that stops it. */
    public void walk(int dx, int dy) {
        Spot from = spot();
        Spot to = List.of(
                        new Spot(from.x() + dx, from.y() + dy),
                        new Spot(from.x() + dx, from.y()),
                        new Spot(from.x(), from.y() + dy))
                .stream()
                .filter(next -> !next.equals(from) && canStep(from, next))
                .findFirst()
                .orElse(from);
        moveByHand(to, dx, dy);
    }

    /** Returns the corners of its patrol route: none, or at least two. */
    public List<Spot> route() {
        return route;
    }

    /** Gives it a route, and puts it on the nearest cell of that. A single point is no route. */
    public void setRoute(List<Spot> corners) {
        useRoute(corners);
        fog.update();
    }

    void useRoute(List<Spot> corners) {
        route = corners.size() < 2 ? List.of() : List.copyOf(corners);
        patrol = null;
        joinRoute();
    }

    void joinRoute() {
        if (patrol == null && !route.isEmpty()) {
            patrol = new Patrol(route, spot());
            place(patrol.spot(), 0, 0);
        }
    }

    void advance() {
        if (patrol != null) {
            patrol.advance(this);
        }
    }

    /** One that was dropped inside a wall may walk out of it. None squeezes between two solid corners. */
    boolean canStep(Spot from, Spot to) {
        if (to.x() < 0 || to.y() < 0 || to.x() >= fog.width() || to.y() >= fog.height()) {
            return false;
        }
        return traits.flying()
                || (!solid.get(to.x(), to.y())
                        && (solid.get(from.x(), from.y())
                                || !solid.get(to.x(), from.y())
                                || !solid.get(from.x(), to.y())));
    }

    void place(Spot spot, int lookX, int lookY) {
        viewer.moveTo(spot.x(), spot.y());
        traits = traits.looking(lookX, lookY);
        viewer.setCone(traits.facing(), traits.spread());
    }

    /** Takes the same world position, and the same route, in the fog of a level that was baked anew. */
    void moveInto(FogOfWar fresh) {
        double size = fog.cellSize();
        List<Spot> corners = route.stream()
                .map(corner -> Spot.nearest(fresh, (corner.x() + 0.5) * size, (corner.y() + 0.5) * size))
                .toList();
        enter(fresh, Spot.nearest(fresh, x(), z()));
        useRoute(corners);
    }

    private void moveByHand(Spot to, int lookX, int lookY) {
        if (!to.equals(spot())) {
            patrol = null;
        }
        place(to, lookX, lookY);
        fog.update();
    }

    private void enter(FogOfWar into, Spot spot) {
        fog = into;
        solid = into.layer(FogLayers.SOLID);
        viewer = into.team(traits.team()).addViewer(spot.x(), spot.y(), traits.radius());
        applyTraits();
    }

    private void applyTraits() {
        viewer.setRadius(traits.radius());
        viewer.setLift(traits.lift());
        viewer.setFlying(traits.flying());
        viewer.setCone(traits.facing(), traits.spread());
    }
}
