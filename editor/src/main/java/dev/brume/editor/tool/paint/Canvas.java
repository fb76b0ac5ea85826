package dev.brume.editor.tool.paint;

import dev.brume.editor.preview.SlowWork;
import dev.brume.editor.tool.Reflection;
import dev.brume.formats.grid.IntGrid;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Paint being applied to one grid of a map, with its mirror images. Cells off the map or the selection are ignored. */
public final class Canvas {
    private static final int CHUNK = IntGrid.CHUNK;

    /** Work on more cells than this may take long enough to need the window kept alive. */
    static final long MOST_QUICK_CELLS = 512 * 512;

    private final SlowWork slowWork;
    private final Surface surface;
    private final int width;
    private final int height;
    private final Reflection[] copies;
    private final @Nullable Region selection;

    Canvas(Surface surface, CellGrid grid, @Nullable Region selection, SlowWork slowWork) {
        this.slowWork = slowWork;
        this.surface = surface;
        this.width = grid.width();
        this.height = grid.height();
        this.copies = grid.copies().toArray(Reflection[]::new);
        this.selection = selection;
    }

    /** Returns what a cell holds so far; 0 off the map. */
    public int get(int x, int y) {
        return surface.get(x, y);
    }

    /** Returns whether a cell may be changed: it is on the map, and it or a mirror image of it is in any selection. */
    public boolean allows(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height && (selection == null || sourceOf(x, y, selection) != null);
    }

    /** Changes one cell and not its mirror images, for a brush that works those out itself. */
    public void setAlone(int x, int y, int value) {
        if (allows(x, y)) {
            surface.set(x, y, value);
        }
    }

    /** Paints a box, the way that is quickest for the small ones of a brush. */
    void dab(CellBox box, Motif motif) {
        CellBox part = box.within(CellBox.at(0, 0, width, height));
        for (int y = part.top(); y <= part.bottom(); y++) {
            for (int x = part.left(); x <= part.right(); x++) {
                int value = allows(x, y) ? motif.at(x, y) : Motif.KEEP;
                // The original goes last, so that it wins on an axis.
                for (int i = copies.length - 1; i >= 0 && value != Motif.KEEP; i--) {
                    Cell copy = new Cell(x, y).reflected(copies[i], width, height);
                    surface.set(copy.x(), copy.y(), surface.reflect(value, copies[i]));
                }
            }
        }
    }

    /** Paints a region a chunk at a time, so that a chunk of one tile is stored as one number. */
    public void fill(Region region, Motif motif) {
        if (region.count() > 0) {
            SlowWork waiting = region.count() > MOST_QUICK_CELLS ? slowWork : SlowWork.INLINE;
            var unused = waiting.await("Painting", () -> filled(region, motif));
        }
    }

    /** Returns the map with all that was painted so far: the very same one as before if nothing changed. */
    public MapSnapshot map() {
        return surface.map();
    }

    private MapSnapshot filled(Region region, Motif motif) {
        CellBox reach = region.bounds();
        for (Reflection copy : copies) {
            reach = reach.including(region.bounds().reflected(copy, width, height));
        }
        var unused = surface.map();
        int[] values = new int[IntGrid.CHUNK_AREA];
        for (int chunkY = reach.top() / CHUNK; chunkY <= reach.bottom() / CHUNK; chunkY++) {
            for (int chunkX = reach.left() / CHUNK; chunkX <= reach.right() / CHUNK; chunkX++) {
                CellBox chunk = CellBox.at(chunkX * CHUNK, chunkY * CHUNK, CHUNK, CHUNK);
                if (touchesAnyCopy(region, chunk)) {
                    compose(chunk, region, motif, values);
                    surface.setChunk(chunkX, chunkY, values);
                }
            }
        }
        return surface.map();
    }

    private void compose(CellBox chunk, Region region, Motif motif, int[] values) {
        if (motif.uniform() && isOnePiece(chunk, region) && (selection == null || selection.covers(chunk))) {
            Arrays.fill(values, valueAt(chunk.left(), chunk.top(), region, motif));
            return;
        }
        for (int i = 0; i < values.length; i++) {
            values[i] = valueAt(chunk.left() + i % CHUNK, chunk.top() + i / CHUNK, region, motif);
        }
    }

    private int valueAt(int x, int y, Region region, Motif motif) {
        if (copies.length == 1) {
            return region.contains(x, y) && (selection == null || selection.contains(x, y))
                    ? motif.at(x, y)
                    : Motif.KEEP;
        }
        Reflection toSource = allows(x, y) ? sourceOf(x, y, region) : null;
        if (toSource == null) {
            return Motif.KEEP;
        }
        Cell source = new Cell(x, y).reflected(toSource, width, height);
        int value = motif.at(source.x(), source.y());
        return value == Motif.KEEP ? value : surface.reflect(value, Flips.inverse(toSource));
    }

    /**
     * Returns the way from a cell to the first of its images that is in a region. All the images agree on that one, so
     * a region that overlaps its own mirror image still comes out symmetric.
     */
    private @Nullable Reflection sourceOf(int x, int y, Region region) {
        Reflection best = null;
        int first = Integer.MAX_VALUE;
        for (Reflection copy : copies) {
            Cell image = new Cell(x, y).reflected(copy, width, height);
            int place = image.y() * width + image.x();
            if (place < first && region.contains(image.x(), image.y())) {
                best = copy;
                first = place;
            }
        }
        return best;
    }

    private boolean touchesAnyCopy(Region region, CellBox chunk) {
        return Arrays.stream(copies).anyMatch(copy -> region.touches(chunk.reflected(copy, width, height)));
    }

    /** Returns whether all of a chunk takes its paint through the same reflection. */
    private boolean isOnePiece(CellBox chunk, Region region) {
        for (Reflection copy : copies) {
            CellBox image = chunk.reflected(copy, width, height);
            if (!region.covers(image) && region.touches(image)) {
                return false;
            }
        }
        Reflection first = sourceOf(chunk.left(), chunk.top(), region);
        return Objects.equals(first, sourceOf(chunk.right(), chunk.top(), region))
                && Objects.equals(first, sourceOf(chunk.left(), chunk.bottom(), region))
                && Objects.equals(first, sourceOf(chunk.right(), chunk.bottom(), region));
    }
}
