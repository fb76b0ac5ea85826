package dev.brume.pipeline.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.level.Marker;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShapeCellsTest {
    private static final int SIDE = 20;

    @Test
    void aShapeCoversItsCentresStaysNearItsOutlineAndLeavesNoGap() {
        Random random = new Random(7);
        for (int round = 0; round < 600; round++) {
            boolean filled = random.nextBoolean();
            List<Marker.Point> points = Stream.generate(
                            () -> new Marker.Point(random.nextDouble(-3, SIDE + 3), random.nextDouble(-3, SIDE + 3)))
                    .limit(random.nextInt(3, 7))
                    .toList();
            ShapeCells shapes = new ShapeCells(SIDE, SIDE);
            shapes.add(points, filled);
            assertThat(faults(points, filled, shapes.finish())).as("%s", points).isEmpty();
        }
    }

    @Test
    void aRoomDrawnAsALineIsHollowAndItsDoorStaysOpen() {
        assertThat(draw(false, 2, 0, 4, 0, 4, 3, 0, 3, 0, 0, 1, 0)).isEqualTo("#.### #...# #...# #####");
    }

    @Test
    void aBoxDrawnALittleTooLargeKeepsToItsCells() {
        assertThat(draw(true, 0.9, 0.9, 3.1, 0.9, 3.1, 2.1, 0.9, 2.1)).isEqualTo("..... .##.. ..... .....");
    }

    @Test
    void aPolygonThatIsARingKeepsItsHole() {
        assertThat(draw(true, 0, 0, 5, 0, 5, 4, 0, 4, 0, 0, 1, 1, 1, 3, 4, 3, 4, 1, 1, 1))
                .isEqualTo("##### #...# #...# #####");
    }

    private static List<String> faults(List<Marker.Point> points, boolean filled, BitGrid cells) {
        Path2D area = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        area.moveTo(points.get(0).x(), points.get(0).z());
        points.forEach(point -> area.lineTo(point.x(), point.z()));
        List<Line2D> edges = new ArrayList<>();
        for (int i = 0; i < points.size() - (filled ? 0 : 1); i++) {
            Marker.Point next = points.get((i + 1) % points.size());
            edges.add(new Line2D.Double(points.get(i).x(), points.get(i).z(), next.x(), next.z()));
        }
        List<String> faults = new ArrayList<>();
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            int x = cell % SIDE;
            int y = cell / SIDE;
            boolean inside = filled && area.contains(x + 0.5, y + 0.5);
            boolean near = edges.stream().anyMatch(edge -> edge.ptSegDist(x + 0.5, y + 0.5) < 2);
            if (cells.get(x, y) ? !inside && !near : inside) {
                faults.add("wrong at " + x + "," + y);
            }
            for (int right = 0; right <= 1; right++) {
                Line2D step = new Line2D.Double(x + 0.5, y + 0.5, x + 0.5 + right, y + 1.5 - right);
                boolean open = x + right < SIDE
                        && y + 1 - right < SIDE
                        && !cells.get(x, y)
                        && !cells.get(x + right, y + 1 - right);
                if (open && edges.stream().anyMatch(step::intersectsLine)) {
                    faults.add("a way through at " + x + "," + y);
                }
            }
            if (cells.get(x, y) == cells.get(x + 1, y + 1)
                    && cells.get(x + 1, y) == cells.get(x, y + 1)
                    && cells.get(x, y) != cells.get(x + 1, y)) {
                faults.add("a corner at " + x + "," + y);
            }
        }
        return faults;
    }

    private static String draw(boolean filled, double... corners) {
        ShapeCells shapes = new ShapeCells(5, 4);
        shapes.add(
                IntStream.range(0, corners.length / 2)
                        .mapToObj(i -> new Marker.Point(corners[2 * i], corners[2 * i + 1]))
                        .toList(),
                filled);
        BitGrid cells = shapes.finish();
        return IntStream.range(0, 20)
                .mapToObj(i -> (i % 5 == 0 ? " " : "") + (cells.get(i % 5, i / 5) ? "#" : "."))
                .collect(Collectors.joining())
                .strip();
    }
}
