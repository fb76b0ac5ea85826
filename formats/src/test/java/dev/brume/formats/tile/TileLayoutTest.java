package dev.brume.formats.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.brume.formats.tile.TileLayout.DrawOrder;
import dev.brume.formats.tile.TileLayout.Orientation;
import dev.brume.formats.tile.TileLayout.Stagger;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TileLayoutTest {
    @ParameterizedTest
    @EnumSource(Orientation.class)
    void tilesLieWhereTheirPolygonsDo(Orientation orientation) {
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            Stagger stagger = new Stagger(random.nextBoolean(), random.nextBoolean(), random.nextInt(25));
            TileLayout layout = new TileLayout(
                    orientation,
                    1 + random.nextInt(5),
                    1 + random.nextInt(5),
                    0,
                    0,
                    32,
                    24,
                    stagger,
                    0,
                    0,
                    DrawOrder.RIGHT_DOWN);
            List<Path2D> polygons = new ArrayList<>();
            Rectangle2D ground = new Rectangle2D.Double();
            for (int tile = 0; tile < layout.width() * layout.height(); tile++) {
                int x = tile % layout.width();
                int y = tile / layout.width();
                polygons.add(polygon(layout, x, y));
                Rectangle2D bounds = polygons.get(tile).getBounds2D();
                ground.add(bounds);
                assertThat(layout.tileLeft(x, y)).isCloseTo(bounds.getMinX(), within(1e-9));
                assertThat(layout.tileTop(x, y)).isCloseTo(bounds.getMinY(), within(1e-9));
            }
            assertThat(layout.groundWidth()).isCloseTo(ground.getMaxX(), within(1e-9));
            assertThat(layout.groundHeight()).isCloseTo(ground.getMaxY(), within(1e-9));

            for (int point = 0; point < 200; point++) {
                double x = random.nextDouble(-1, ground.getMaxX() + 1);
                double y = random.nextDouble(-1, ground.getMaxY() + 1);
                int expected = polygons.stream()
                        .filter(polygon -> polygon.contains(x, y))
                        .findFirst()
                        .map(polygons::indexOf)
                        .orElse(-1);
                assertThat(layout.tileAt(x, y))
                        .as("(%s, %s) on %s", x, y, layout)
                        .isEqualTo(expected);
            }
        }
    }

    /** A square is a hexagon whose straight side is its whole length, and a diamond is one with no straight side. */
    private static Path2D polygon(TileLayout layout, int x, int y) {
        boolean columns = layout.stagger().columns();
        double side = switch (layout.orientation()) {
            case STAGGERED -> 0;
            case HEXAGONAL -> layout.stagger().hexSide() / (columns ? 32.0 : 24.0);
            default -> 1;
        };
        int line = columns ? x : y;
        boolean shifted =
                !layout.isSquareGrid() && line % 2 == (layout.stagger().even() ? 0 : 1);
        double tip = (1 - side) / 2;
        double[][] corners = {{0.5, 0}, {1, tip}, {1, 1 - tip}, {0.5, 1}, {0, 1 - tip}, {0, tip}};
        Path2D polygon = new Path2D.Double();
        for (double[] corner : corners) {
            double along = (columns ? y : x) + (shifted ? 0.5 : 0) + corner[0];
            double across = line * (1 - tip) + corner[1];
            if (polygon.getCurrentPoint() == null) {
                polygon.moveTo(columns ? across : along, columns ? along : across);
            }
            polygon.lineTo(columns ? across : along, columns ? along : across);
        }
        return polygon;
    }
}
