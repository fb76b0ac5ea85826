package dev.brume.editor.preview;

import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.LevelSettings;
import dev.brume.runtime.block.Disc;
import dev.brume.runtime.fog.FogOfWar;
import dev.brume.runtime.sight.Eye;
import dev.brume.runtime.sight.SightCaster;
import dev.brume.runtime.sight.Viewpoint;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Why an eye does not see a cell. The runtime decides whether it does; this only finds the part of the rule to blame.
 *
 * @param blocker the cell that is in the way, or else the dark cell itself
 */
public record Darkness(Cause cause, Spot blocker) {
    /** The parts of the sight rule, in the order in which they are blamed. */
    public enum Cause {
        SHROUDED,
        OUT_OF_RANGE,
        OUTSIDE_CONE,
        HIGHER_GROUND,
        IN_COVER,
        BEHIND_GROUND,
        BEHIND_WALL,
        BEHIND_COVER
    }

    /** Returns why an eye on the map does not see a cell of it, or null if it does. */
    public static @Nullable Darkness of(FogOfWar fog, LevelSettings settings, Eye eye, Spot cell) {
        return fog.canSee(eye, cell.x(), cell.y()) ? null : new Inquiry(fog, settings, eye).explain(cell);
    }

    private record Inquiry(FogOfWar fog, LevelSettings settings, Eye eye) {
        Darkness explain(Spot cell) {
            Eye aloft = new Viewpoint(eye.x(), eye.y(), eye.radius(), 0, true, eye.facing(), eye.spread());
            if (is(FogLayers.SHROUDED, cell)) {
                return new Darkness(Cause.SHROUDED, cell);
            } else if (!Disc.contains(eye.radius(), (long) cell.x() - eye.x(), (long) cell.y() - eye.y())) {
                return new Darkness(Cause.OUT_OF_RANGE, cell);
            } else if (!fog.canSee(aloft, cell.x(), cell.y())) {
                return new Darkness(Cause.OUTSIDE_CONE, cell);
            } else if (tiersAboveEye(cell) > 0) {
                return new Darkness(Cause.HIGHER_GROUND, cell);
            }
            return isOtherCover(cell) ? new Darkness(Cause.IN_COVER, cell) : firstBlocker(cell);
        }

        /** A line between centres is stopped by a cell that it crosses, or else by grazing one on each side. */
        private Darkness firstBlocker(Spot cell) {
            int dx = cell.x() - eye.x();
            int dy = cell.y() - eye.y();
            int steps = Math.max(Math.abs(dx), Math.abs(dy));
            Darkness grazed = null;
            for (int step = 1; step < steps; step++) {
                Spot low = new Spot(eye.x() - round(-dx * step, steps), eye.y() - round(-dy * step, steps));
                Spot high = new Spot(eye.x() + round(dx * step, steps), eye.y() + round(dy * step, steps));
                Darkness atLow = blockingAt(low);
                Darkness atHigh = blockingAt(high);
                if (atLow != null && atHigh != null) {
                    return atLow;
                } else if (grazed == null) {
                    grazed = atLow != null ? atLow : atHigh;
                }
            }
            return grazed != null ? grazed : new Darkness(Cause.BEHIND_WALL, cell);
        }

        private @Nullable Darkness blockingAt(Spot cell) {
            int above = tiersAboveEye(cell);
            if (above > 0) {
                return new Darkness(Cause.BEHIND_GROUND, cell);
            } else if (is(FogLayers.OPAQUE, cell)) {
                return above + settings.wallTiers() > 0 ? new Darkness(Cause.BEHIND_WALL, cell) : null;
            }
            return above == 0 && isOtherCover(cell) ? new Darkness(Cause.BEHIND_COVER, cell) : null;
        }

        /** From the greatest lift nothing is hidden but shrouded cells and other patches of cover. */
        private boolean isOtherCover(Spot cell) {
            if (!is(FogLayers.COVER, cell)) {
                return false;
            }
            Eye high = new Viewpoint(eye.x(), eye.y(), Eye.MAX_RADIUS).withLift(Eye.MAX_LIFT);
            if (!is(FogLayers.SHROUDED, cell)) {
                return !fog.canSee(high, cell.x(), cell.y());
            }
            FogLayers cover =
                    FogLayers.of(fog.width(), fog.height(), Map.of(FogLayers.COVER, fog.layer(FogLayers.COVER)));
            return !is(FogLayers.COVER, new Spot(eye.x(), eye.y()))
                    || !new SightCaster(cover, settings).canSee(high, cell.x(), cell.y());
        }

        private int tiersAboveEye(Spot cell) {
            return tier(cell) - tier(new Spot(eye.x(), eye.y())) - eye.lift();
        }

        private int tier(Spot cell) {
            int bits = 0;
            for (int bit = 0; bit < FogLayers.TIER_BITS.size(); bit++) {
                bits |= is(FogLayers.TIER_BITS.get(bit), cell) ? 1 << bit : 0;
            }
            return bits > LevelSettings.MAX_TIER ? bits + 2 * LevelSettings.MIN_TIER : bits;
        }

        private boolean is(String layer, Spot cell) {
            return fog.layer(layer).get(cell.x(), cell.y());
        }

        /** Returns the whole number nearest to a fraction; a half goes up. */
        private static int round(int over, int under) {
            return Math.floorDiv(2 * over + under, 2 * under);
        }
    }
}
