package dev.brume.editor.preview;

import dev.brume.formats.grid.IntGrid;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.HashSet;
import java.util.Set;

/** Guesses how long an edit takes to bake, from what its two maps do not share. The unit is one prop. */
final class EditCost {
    /** About as much as fits in 60 ms. */
    private static final int MOST_QUICK = 3000;

    private static final int CHUNK = 5;

    private final MapSnapshot before;
    private final MapSnapshot after;
    private long cost;

    private EditCost(MapSnapshot before, MapSnapshot after) {
        this.before = before;
        this.after = after;
    }

    /** Compares two maps of one layout and the same settings. */
    static boolean isLarge(MapSnapshot before, MapSnapshot after) {
        EditCost edit = new EditCost(before, after);
        edit.addGround();
        edit.addPaint();
        edit.addProps();
        return edit.cost > MOST_QUICK;
    }

    private void addGround() {
        if (!after.tilesets().equals(before.tilesets()) || !after.layers().equals(before.layers())) {
            int wide = IntGrid.chunksAcross(after.layout().width());
            cost += (long) CHUNK * wide * IntGrid.chunksAcross(after.layout().height());
        }
        after.terrain()
                .tiles()
                .forEach((layer, tiles) ->
                        tiles.forEachDifference(before.terrain().layer(layer), (x, y) -> cost += CHUNK));
        before.terrain().tiles().forEach((layer, tiles) -> {
            if (!after.terrain().tiles().containsKey(layer)) {
                tiles.forEachChunk((x, y) -> cost += CHUNK);
            }
        });
        // Heights are at corners, so they may have one more row and column of chunks than the props.
        int lastX = IntGrid.chunksAcross(after.layout().width()) - 1;
        int lastY = IntGrid.chunksAcross(after.layout().height()) - 1;
        after.terrain()
                .heights()
                .forEachDifference(
                        before.terrain().heights(),
                        (x, y) -> cost += 4 * CHUNK
                                + after.props()
                                        .bucket(Math.min(x, lastX), Math.min(y, lastY))
                                        .size());
    }

    private void addPaint() {
        if (!after.painted().equals(before.painted())) {
            Set<String> names = new HashSet<>(after.painted().keySet());
            names.addAll(before.painted().keySet());
            names.forEach(name ->
                    after.paintedLayer(name).forEachDifference(before.paintedLayer(name), (x, y) -> cost += CHUNK));
        }
    }

    private void addProps() {
        if (!after.models().equals(before.models()) && !after.models().containsAll(before.models())) {
            cost += after.props().count();
        }
        if (cost <= MOST_QUICK) {
            after.props().forEachChange(before.props(), removed -> cost++, added -> cost++);
        }
    }
}
