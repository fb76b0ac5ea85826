package dev.brume.editor.tool.ground;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** A straight strip between two points that differ, with a soft margin beside it. Lengths are in tiles. */
final class Ramp implements Imprint {
    private final Vector2dc start;
    private final Vector2dc direction;
    private final double length;
    private final double halfWidth;
    private final double margin;

    Ramp(Vector2dc start, Vector2dc end, double width, double margin) {
        this.start = start;
        this.margin = margin;
        length = start.distance(end);
        direction = new Vector2d(end).sub(start).div(length);
        halfWidth = width / 2;
    }

    /** A chain of squares, since the one rectangle around a long diagonal would be most of the map. */
    @Override
    public List<Corners> bounds() {
        double reach = halfWidth + margin;
        List<Corners> squares = new ArrayList<>();
        for (int i = 0; 2 * reach * i < length; i++) {
            Vector2d centre = point(reach * (2 * i + 1), 0);
            squares.add(Corners.around(centre.x, centre.y, 1.5 * reach));
        }
        return squares;
    }

    @Override
    public double weight(int x, int y) {
        double share = share(x, y);
        double aside = Math.abs((x - start.x()) * direction.y() - (y - start.y()) * direction.x());
        return share < 0 || share > 1 ? 0 : Imprint.falloff(aside, halfWidth, halfWidth + margin);
    }

    /** Returns the goal that climbs evenly between two heights. */
    Goal.Source between(double startHeight, double endHeight) {
        return (heights, corners) ->
                (x, y, fromX, fromY) -> startHeight + (endHeight - startHeight) * share(fromX, fromY);
    }

    double length() {
        return length;
    }

    /** Returns the point that is some way along the ramp and some way to its side. */
    Vector2d point(double along, double aside) {
        return new Vector2d(direction).mul(along).add(start).add(-direction.y() * aside, direction.x() * aside);
    }

    private double share(int x, int y) {
        return ((x - start.x()) * direction.x() + (y - start.y()) * direction.y()) / length;
    }
}
