package dev.brume.editor.tool.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.tile.TileLayout;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RegionsTest {
    @Test
    void aFloodFindsWhatAWalkFromCellToCellFinds() {
        Random random = new Random(1);
        for (int round = 0; round < 150; round++) {
            int width = 1 + random.nextInt(70);
            int height = 1 + random.nextInt(70);
            Set<Cell> open = new HashSet<>();
            IntStream.range(0, width * height)
                    .filter(i -> random.nextInt(100) < 64)
                    .forEach(i -> open.add(new Cell(i % width, i / width)));
            Cell start = new Cell(random.nextInt(width), random.nextInt(height));
            Region.CellTest test = (x, y) -> open.contains(new Cell(x, y));
            assertThat(cellsOf(Flood.from(start, width, height, test::block))).isEqualTo(walk(start, open));
        }
    }

    @Test
    void staggeredTilesJoinOnlyAcrossTheirSlantedSides() {
        TileLayout layout = new TileLayout(
                TileLayout.Orientation.STAGGERED,
                4,
                4,
                0,
                0,
                64,
                32,
                TileLayout.Stagger.DEFAULT,
                0,
                0,
                TileLayout.DrawOrder.RIGHT_DOWN);
        assertThat(Flood.overInterlocking(new Cell(1, 0), layout, (x, y) -> y == 0)
                        .count())
                .isEqualTo(1);
        assertThat(Flood.overInterlocking(new Cell(1, 0), layout, (x, y) -> y <= 1)
                        .count())
                .isEqualTo(8);
    }

    @Test
    void anOutlineIsTheRimOfItsFigureAndJoinsSideToSide() {
        for (Figure figure : Figure.values()) {
            for (int size = 0; size < 18 * 18; size++) {
                CellBox box = CellBox.at(2, 3, 1 + size % 18, 1 + size / 18);
                Region filled = figure.cells(box, true, 30, 30);
                Set<Cell> outline = cellsOf(figure.cells(box, false, 30, 30));
                assertThat(filled.bounds()).isEqualTo(box);
                assertThat(outline)
                        .as("%s %s", figure, box)
                        .isEqualTo(cellsOf(filled).stream()
                                .filter(cell -> !filled.covers(CellBox.around(cell, 3, 3)))
                                .collect(Collectors.toSet()))
                        .isEqualTo(walk(outline.iterator().next(), outline));
            }
        }
        assertThat(Figure.ELLIPSE
                        .cells(CellBox.at(0, 0, 100, 60), true, 100, 60)
                        .count())
                .isBetween(4690L, 4735L);
    }

    private static Set<Cell> cellsOf(Region region) {
        Set<Cell> cells = new HashSet<>();
        for (int y = region.bounds().top(); y <= region.bounds().bottom(); y++) {
            for (int x = region.bounds().left(); x <= region.bounds().right(); x++) {
                if (region.contains(x, y)) {
                    cells.add(new Cell(x, y));
                }
            }
        }
        assertThat(cells).hasSize((int) region.count());
        return cells;
    }

    private static Set<Cell> walk(Cell start, Set<Cell> open) {
        Set<Cell> reached = new HashSet<>();
        ArrayDeque<Cell> todo = new ArrayDeque<>(List.of(start));
        while (!todo.isEmpty()) {
            Cell cell = todo.pop();
            if (open.contains(cell) && reached.add(cell)) {
                todo.addAll(List.of(
                        new Cell(cell.x() + 1, cell.y()), new Cell(cell.x() - 1, cell.y()),
                        new Cell(cell.x(), cell.y() + 1), new Cell(cell.x(), cell.y() - 1)));
            }
        }
        return reached;
    }
}
