package dev.brume.samples.maps;

import dev.brume.formats.grid.IntGrid;
import dev.brume.samples.art.Noise;
import dev.brume.samples.art.Surface;
import dev.brume.samples.art.TileSheet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** The surface at each tile corner of a layer, from which the tiles that join them are picked. */
final class CornerPainter {
    private final Surface[][] corners;

    CornerPainter(int width, int height, BiFunction<Integer, Integer, Surface> surface) {
        corners = new Surface[height + 1][width + 1];
        for (int y = 0; y <= height; y++) {
            for (int x = 0; x <= width; x++) {
                corners[y][x] = surface.apply(x, y);
            }
        }
    }

    Surface at(int x, int y) {
        return corners[Math.max(0, Math.min(corners.length - 1, y))][Math.max(0, Math.min(corners[0].length - 1, x))];
    }

    /** Puts a border around {@code inner} in place of every neighbour that is neither it nor one of {@code allowed}. */
    CornerPainter border(Surface inner, Surface border, Surface... allowed) {
        Set<Surface> kept = Set.of(allowed);
        for (int y = 0; y < corners.length; y++) {
            for (int x = 0; x < corners[y].length; x++) {
                if (corners[y][x] != inner && !kept.contains(corners[y][x]) && touches(x, y, inner)) {
                    corners[y][x] = border;
                }
            }
        }
        return this;
    }

    IntGrid tiles(TileSheet sheet) {
        IntGrid.Builder tiles =
                IntGrid.zeros(corners[0].length - 1, corners.length - 1).edit();
        for (int y = 0; y + 1 < corners.length; y++) {
            for (int x = 0; x + 1 < corners[y].length; x++) {
                List<Surface> around = List.of(at(x + 1, y), at(x + 1, y + 1), at(x, y + 1), at(x, y));
                if (!around.stream().allMatch(Surface.NOTHING::equals)) {
                    tiles.set(x, y, sheet.tile(around, Noise.hash(1, x, y)));
                }
            }
        }
        return tiles.build();
    }

    private boolean touches(int x, int y, Surface surface) {
        for (int neighbour = 0; neighbour < 9; neighbour++) {
            if (at(x + neighbour % 3 - 1, y + neighbour / 3 - 1) == surface) {
                return true;
            }
        }
        return false;
    }
}
