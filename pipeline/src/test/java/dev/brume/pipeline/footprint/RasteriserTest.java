package dev.brume.pipeline.footprint;

import static dev.brume.pipeline.footprint.Marks.SIDE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.grid.MutableBitGrid;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RasteriserTest {
    private final Random random = new Random(11);
    private final Rasteriser rasteriser = new Rasteriser();
    private final Figure figure = new Figure();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void polygonMarksTheCellsThatItReallyEnters(boolean asTriangles) {
        for (int trial = 0; trial < 150; trial++) {
            double centreX = 15 + random.nextDouble() * 30;
            double centreY = 15 + random.nextDouble() * 30;
            List<double[]> corners = star(centreX, centreY, 2 + random.nextDouble() * 10);
            Path2D polygon = new Path2D.Double();
            polygon.moveTo(corners.get(0)[0], corners.get(0)[1]);
            figure.startSegments();
            if (asTriangles) {
                figure.startTriangles();
            }
            for (int i = 0; i < corners.size(); i++) {
                double[] next = corners.get((i + 1) % corners.size());
                polygon.lineTo(next[0], next[1]);
                line(corners.get(i)[0], corners.get(i)[1], next[0], next[1]);
                if (asTriangles) {
                    figure.add(centreX, centreY);
                }
            }
            MutableBitGrid entered = cellsEntered(polygon, Rasteriser.BORDER);
            assertThat(mark()).isEqualTo(withCornersClosed(entered));
        }
    }

    @Test
    void outsideIsExactlyWhatALiteralFloodReaches() {
        for (int trial = 0; trial < 20; trial++) {
            BitRows rows = new BitRows();
            rows.reset(192, 40);
            MutableBitGrid clear = new MutableBitGrid(192, 40);
            for (int cell = 0; cell < 192 * 40; cell++) {
                if (cell >= 192 && random.nextDouble() < 0.39) {
                    rows.set(cell % 192, cell / 192);
                } else {
                    clear.set(cell % 192, cell / 192, true);
                }
            }
            BitRows outside = new BitRows();
            rows.findOutside(outside);
            MutableBitGrid left = new MutableBitGrid(192, 40);
            for (int cell = 0; cell < 192 * 40; cell++) {
                left.set(cell % 192, cell / 192, (outside.words[cell / 64] >>> cell & 1) != 0);
            }
            assertThat(left).isEqualTo(Marks.connectedTo(clear, 0, 0));
        }
    }

    @Test
    void outlineOnCellBordersMarksOnlyTheCellsWithin() {
        figure.startSegments();
        square(10 - 1e-4, 13 + 1e-4);
        assertThat(mark()).isEqualTo(Marks.rectangle(10, 10, 12, 12));
    }

    @Test
    void nestedAndOverlappingOutlinesAreAllFilled() {
        figure.startSegments();
        square(10, 20);
        square(12, 18);
        square(12, 18);
        square(14, 20);
        assertThat(mark()).isEqualTo(Marks.rectangle(10, 10, 19, 19));
    }

    @Test
    void openLinesThatCrossFillWhatTheyEnclose() {
        figure.startSegments();
        for (double at : new double[] {10.5, 19.5}) {
            line(10.1, at, 19.9, at);
            line(at, 10.1, at, 19.9);
        }
        assertThat(mark()).isEqualTo(Marks.rectangle(10, 10, 19, 19));
    }

    @Test
    void crackClosesAnOutlineButAGapOfHalfACellDoesNot() {
        assertThat(roomWithGap(0.01).get(15, 15)).isTrue();
        assertThat(roomWithGap(0.5).get(15, 15)).isFalse();
    }

    @Test
    void paperThinWallOnABorderMarksOneRowOfCells() {
        figure.startSegments();
        line(10, 20, 15, 20);
        assertThat(mark()).isEqualTo(Marks.rectangle(10, 20, 14, 20));
        figure.startSegments();
        line(20, 15, 20, 10);
        assertThat(mark()).isEqualTo(Marks.rectangle(20, 10, 20, 14));
    }

    @Test
    void paperThinWallsAlongBordersAndThroughCornersAreFourConnected() {
        for (int trial = 0; trial < 2000; trial++) {
            figure.startSegments();
            double x = 30;
            double y = 30;
            for (int leg = 0; leg < 3; leg++) {
                double nextX = x + (leg == 0 ? 2 + random.nextInt(3) : random.nextInt(7) - 3);
                double nextY = y + random.nextInt(7) - 3 + (random.nextInt(3) - 1) * Rasteriser.BORDER;
                line(x, y, nextX, nextY);
                x = nextX;
                y = nextY;
            }
            assertThat(Marks.isOnePiece(mark())).as("trial " + trial).isTrue();
        }
    }

    @Test
    void figureSmallerThanACellMarksOnlyTheCellUnderItsCentre() {
        figure.startSegments();
        square(9.6, 10.5);
        assertThat(mark()).isEqualTo(Marks.rectangle(10, 10, 10, 10));
    }

    @Test
    void outlineFarLargerThanTheMapFillsIt() {
        figure.startSegments();
        square(-1e12, 1e12);
        assertThat(mark()).isEqualTo(Marks.rectangle(0, 0, SIDE - 1, SIDE - 1));
    }

    @Test
    void outlineOfMillionsOfCellsIsFilledToItsBorders() {
        figure.startSegments();
        square(8, 1600.5);
        CellPatch cells = new CellPatch();
        rasteriser.mark(figure, 1, 0, 2048, 2048, 2, cells);
        assertThat(new long[] {cells.block(0, 5), cells.block(1, 1), cells.block(100, 100), cells.block(200, 200)})
                .containsExactly(0, -1, -1, 1);
    }

    private MutableBitGrid roomWithGap(double gap) {
        figure.startSegments();
        line(10.5, 10.5, 15.25, 10.5);
        line(15.25 + gap, 10.5, 19.5, 10.5);
        line(19.5, 10.5, 19.5, 19.5);
        line(19.5, 19.5, 10.5, 19.5);
        line(10.5, 19.5, 10.5, 10.5);
        return mark();
    }

    private void square(double low, double high) {
        line(low, low, high, low);
        line(high, low, high, high);
        line(high, high, low, high);
        line(low, high, low, low);
    }

    private void line(double fromX, double fromY, double toX, double toY) {
        figure.add(fromX, fromY);
        figure.add(toX, toY);
    }

    private MutableBitGrid mark() {
        CellPatch cells = new CellPatch();
        rasteriser.mark(figure, 1, 0, SIDE, SIDE, 2, cells);
        MutableBitGrid grid = Marks.blank();
        for (int block = 0; block < 64; block++) {
            grid.setBlock(block % 8, block / 8, cells.block(block % 8, block / 8));
        }
        return grid;
    }

    private List<double[]> star(double x, double y, double radius) {
        List<double[]> corners = new ArrayList<>();
        int count = 4 + random.nextInt(10);
        for (int i = 0; i < count; i++) {
            double angle = (i + random.nextDouble() * 0.8) * 2 * Math.PI / count;
            double distance = radius * (0.5 + 0.5 * random.nextDouble());
            corners.add(new double[] {x + distance * Math.cos(angle), y + distance * Math.sin(angle)});
        }
        return corners;
    }

    private static MutableBitGrid cellsEntered(Path2D polygon, double depth) {
        MutableBitGrid cells = Marks.blank();
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                cells.set(x, y, polygon.intersects(x + depth, y + depth, 1 - 2 * depth, 1 - 2 * depth));
            }
        }
        return cells;
    }

    private static MutableBitGrid withCornersClosed(MutableBitGrid cells) {
        MutableBitGrid closed = cells.copy();
        for (int y = 0; y + 1 < SIDE; y++) {
            for (int x = 0; x + 1 < SIDE; x++) {
                boolean falling = closed.get(x, y) && closed.get(x + 1, y + 1);
                boolean rising = closed.get(x, y + 1) && closed.get(x + 1, y);
                if (falling && !closed.get(x, y + 1) && !closed.get(x + 1, y)) {
                    closed.set(x, y + 1, true);
                } else if (rising && !closed.get(x, y) && !closed.get(x + 1, y + 1)) {
                    closed.set(x, y, true);
                }
            }
        }
        return closed.equals(cells) ? cells : withCornersClosed(closed);
    }
}
