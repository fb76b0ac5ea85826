package dev.brume.editor.tool.scout;

import dev.brume.editor.preview.Darkness;
import dev.brume.editor.preview.Preview;
import dev.brume.editor.preview.Scout;
import dev.brume.editor.preview.Spot;
import dev.brume.editor.tool.Sketch;
import dev.brume.formats.grid.Blocks;
import dev.brume.formats.grid.FogLayers;
import dev.brume.pipeline.bake.BakedProp;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.Prop;
import dev.brume.runtime.block.Disc;
import dev.brume.runtime.cull.PropList;
import dev.brume.runtime.fog.Viewer;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the designer why a cell is dark, from the scout of the shown team that comes nearest to seeing it. */
final class Explanation {
    private static final double ANY_HEIGHT = 1e9;

    private final Preview preview;
    private final LiveLevel level;
    private final double cellSize;

    Explanation(Preview preview) {
        this.preview = preview;
        level = preview.level();
        cellSize = level.fog().cellSize();
    }

    /** Labels a cell of the map and marks what hides it. Draws nothing if it is in sight. */
    void draw(Sketch sketch, Spot cell) {
        if (preview.team().isVisible(cell.x(), cell.y())) {
            return;
        }
        Scout scout = likeliestToSee(cell);
        Darkness darkness =
                scout == null ? null : Darkness.of(level.fog(), level.map().settings(), scout.viewer(), cell);
        String words = "Team " + preview.team().index() + " has no scout";
        if (scout != null && darkness != null) {
            words = describe(darkness, scout);
            if (!darkness.blocker().equals(cell)) {
                sketch.path(
                        List.of(sketch.onGround(scout.x(), scout.z()), ScoutSketch.centreOf(sketch, preview, cell)),
                        Sketch.Form.LINE,
                        Sketch.Ink.CURSOR);
                mark(sketch, darkness.blocker(), Sketch.Form.SOLID, Sketch.Ink.BLOCKS_SIGHT);
            }
        }
        mark(sketch, cell, Sketch.Form.OUTLINE, Sketch.Ink.CURSOR);
        sketch.pin(ScoutSketch.centreOf(sketch, preview, cell), 0, Sketch.Ink.CURSOR, words);
    }

    private void mark(Sketch sketch, Spot cell, Sketch.Form form, Sketch.Ink ink) {
        double left = cell.x() * cellSize;
        double top = cell.y() * cellSize;
        sketch.groundRectangle(left, top, left + cellSize, top + cellSize, form, ink);
    }

    private @Nullable Scout likeliestToSee(Spot cell) {
        Comparator<Viewer> inRangeFirst = Comparator.comparing(
                eye -> !Disc.contains(eye.radius(), (long) cell.x() - eye.x(), (long) cell.y() - eye.y()));
        return Stream.concat(preview.scouts().all().stream(), preview.scouts().inCrowd().stream())
                .filter(scout -> scout.traits().team() == preview.team().index())
                .min(Comparator.comparing(
                        Scout::viewer,
                        inRangeFirst.thenComparingDouble(eye -> Math.hypot(cell.x() - eye.x(), cell.y() - eye.y()))))
                .orElse(null);
    }

    private String describe(Darkness darkness, Scout scout) {
        return switch (darkness.cause()) {
            case SHROUDED -> "Shrouded: never seen";
            case OUT_OF_RANGE -> "Out of range: radius " + scout.traits().radius();
            case OUTSIDE_CONE -> "Outside the cone";
            case HIGHER_GROUND -> "Higher ground: above the scout";
            case IN_COVER -> "In cover: seen only from inside";
            case BEHIND_GROUND -> "Blocked by higher ground";
            case BEHIND_COVER -> "Blocked by cover";
            case BEHIND_WALL -> "Blocked by " + wallAt(darkness.blocker());
        };
    }

    private String wallAt(Spot cell) {
        if (level.map().paintedLayer(FogLayers.OPAQUE).get(cell.x(), cell.y()) == Paint.SET) {
            return "a painted wall";
        }
        PropList near = new PropList();
        level.culler()
                .overlapBox(
                        (cell.x() - 1) * cellSize,
                        -ANY_HEIGHT,
                        (cell.y() - 1) * cellSize,
                        (cell.x() + 2) * cellSize,
                        ANY_HEIGHT,
                        (cell.y() + 2) * cellSize,
                        near);
        for (int handle : near.toArray()) {
            Prop prop = level.prop(handle);
            if (level.preview(prop).stream().anyMatch(piece -> blocks(piece, cell))) {
                return ScoutSketch.nameOf(level.map(), prop);
            }
        }
        return "an opaque tile";
    }

    private boolean blocks(BakedProp piece, Spot cell) {
        return !(piece.switchable() && preview.doors().isOpen(piece.source()))
                && piece.footprint().blocks().stream()
                        .anyMatch(block -> block.x() == cell.x() >> 3
                                && block.y() == cell.y() >> 3
                                && (block.opaque() & Blocks.bit(cell.x(), cell.y())) != 0);
    }
}
