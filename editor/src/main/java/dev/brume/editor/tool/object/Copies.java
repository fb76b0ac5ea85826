package dev.brume.editor.tool.object;

import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.level.Marker;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Makes the copies that symmetry asks for when props and markers are added. */
public final class Copies {
    private static final double AXIS_PULL_IN_TILES = 0.15;

    private final List<Mirror> mirrors;
    private final double tileSize;

    /** Where something stands; a copy that lands on one of its own kind is left out. */
    private record Spot(Object kind, long x, long y, long z) {
        static Spot of(Prop prop) {
            Placement at = prop.placement();
            return new Spot(prop.model(), steps(at.x()), steps(at.y()), steps(at.z()));
        }

        static Spot of(Marker marker) {
            Vector2d centre = Markers.centre(marker);
            return new Spot(marker.shape(), steps(centre.x), steps(marker.width()), steps(centre.y));
        }

        private static long steps(double length) {
            return Math.round(length * 10_000);
        }
    }

    /** Copies by the workspace's symmetry, on its map. */
    public Copies(Workspace workspace) {
        mirrors = Mirror.allOf(workspace.map(), workspace.symmetry());
        tileSize = workspace.map().settings().tileSize();
    }

    /** Returns a point, moved onto an axis or the centre of the symmetry if its images would all but cover it. */
    public Vector2d settled(Vector2dc point) {
        Vector2d settled = new Vector2d(point);
        for (Mirror mirror : mirrors) {
            // Four steps of any reflection lead back to the start, and their mean is a point that it leaves alone.
            Vector2d fixed = new Vector2d();
            Vector2d image = settled;
            for (int step = 0; step < 4; step++) {
                image = mirror.point(image.x, image.y);
                fixed.fma(0.25, image);
            }
            if (fixed.distance(settled) < AXIS_PULL_IN_TILES * tileSize) {
                settled = fixed;
            }
        }
        return settled;
    }

    /** Returns items, followed by their copies with new ids. The copies of a spawn are for the next teams. */
    public Items withCopies(Items items) {
        if (mirrors.size() == 1) {
            return items;
        }
        List<Prop> props = new ArrayList<>(items.props());
        List<Marker> markers = new ArrayList<>(items.markers());
        Set<Spot> taken = new HashSet<>();
        props.forEach(prop -> taken.add(Spot.of(prop)));
        markers.forEach(marker -> taken.add(Spot.of(marker)));
        for (Mirror mirror : mirrors) {
            List<Prop> images = items.props().stream()
                    .map(mirror::prop)
                    .filter(image -> !taken.contains(Spot.of(image)))
                    .toList();
            for (Prop image : images) {
                taken.add(Spot.of(image));
                props.add(new Prop(Ids.nextLong(), image.model(), image.placement(), image.details()));
            }
        }
        for (Marker marker : items.markers()) {
            int team = Markers.team(marker);
            for (Mirror mirror : mirrors) {
                Marker image = mirror.marker(marker);
                if (taken.add(Spot.of(image))) {
                    Marker copy =
                            Markers.relabelled(image, Ids.next(), image.name(), image.layer(), image.properties());
                    markers.add(team == Markers.NO_TEAM ? copy : Markers.withTeam(copy, ++team));
                }
            }
        }
        return new Items(props, markers);
    }
}
