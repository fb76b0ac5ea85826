package dev.brume.runtime.fog;

import dev.brume.formats.Limits;
import dev.brume.formats.io.BinaryFormat;
import dev.brume.formats.io.BinaryReader;
import dev.brume.formats.io.BinaryWriter;
import org.jspecify.annotations.Nullable;

/** Writes one fog's changes and applies another's. See docs/formats/fog-state.md. */
final class Deltas {
    private static final BinaryFormat FORMAT = new BinaryFormat("BFDL", 1, "fog delta");

    /** Below this, zlib's own header eats what it saves. */
    private static final int WORTH_COMPRESSING = 128;

    private final FogOfWar fog;

    /** How often this fog has been restored, and to which tick last. What happened before then is not known. */
    private int era;

    private int restoredTick;
    private @Nullable Moment mapMirror;

    /** A tick in one era of the source. */
    record Moment(int era, int tick) {}

    private record Checked(
            Moment until,
            boolean whole,
            long teams,
            @Nullable MapChanges map,
            BinaryReader blocks) {}

    Deltas(FogOfWar fog) {
        this.fog = fog;
    }

    void restored(int tick) {
        era++;
        restoredTick = tick;
        mapMirror = null;
    }

    byte[] write(int since, long teams, boolean withMap) {
        // A restore turns time back, so a client may have got further than this fog now is.
        Limits.checkRange("the tick", since, 0, era == 0 ? fog.tick() : Integer.MAX_VALUE);
        boolean whole = since <= restoredTick || since > fog.tick();
        int ticksAgo = fog.tick() - since;
        BinaryWriter out = new BinaryWriter();
        fog.identity.write(out);
        out.putInt(era)
                .putInt(whole ? 0 : since)
                .putInt(fog.tick())
                .putLong(teams)
                .putByte(withMap ? 1 : 0);
        if (withMap) {
            MapChanges.since(whole ? Switchables.EVER : fog.layers.round() - ticksAgo, fog.layers)
                    .write(out);
        }
        for (long rest = teams; rest != 0; rest &= rest - 1) {
            TeamGrids grids = fog.team(Long.numberOfTrailingZeros(rest)).grids;
            DeltaBlocks.write(
                    out,
                    grids,
                    whole ? DeltaBlocks.known(grids) : DeltaBlocks.changed(grids, grids.log.round() - ticksAgo));
        }
        return FORMAT.write(out, out.size() >= WORTH_COMPRESSING);
    }

    int apply(byte[] bytes) {
        Checked delta = FORMAT.read("fog delta", bytes, fog.identity.maxBodyBytes(), this::check);
        if (delta.map != null) {
            if (delta.whole) {
                fog.layers.revert();
            }
            delta.map.applyTo(fog.layers);
            mapMirror = delta.until;
        }
        for (long rest = delta.teams; rest != 0; rest &= rest - 1) {
            Team team = fog.team(Long.numberOfTrailingZeros(rest));
            team.mirror = delta.until;
            if (delta.whole) {
                team.grids.clear();
            }
            DeltaBlocks.read(delta.blocks, team.grids, true);
        }
        return delta.until.tick;
    }

    private Checked check(BinaryReader in) {
        fog.identity.expect(in);
        int sourceEra = in.getInt();
        int since = in.getInt("the first tick", 0, Integer.MAX_VALUE);
        Moment until = new Moment(sourceEra, in.getInt("the last tick", since, Integer.MAX_VALUE));
        long teams = FogSave.readTeamSet(in, fog);
        MapChanges map = null;
        if (Limits.checkRange("the flag for changes to the map", in.getByte(), 0, 1) == 1) {
            checkFollows(in, "the map", mapMirror, since, until);
            map = MapChanges.read(in, fog.layers);
        }
        BinaryReader blocks = in.duplicate();
        for (long rest = teams; rest != 0; rest &= rest - 1) {
            Team team = fog.team(Long.numberOfTrailingZeros(rest));
            if (team.viewerCount > 0) {
                throw new IllegalStateException(team + " has viewers of its own, so it cannot follow deltas");
            }
            checkFollows(in, team.toString(), team.mirror, since, until);
            DeltaBlocks.read(in, team.grids, false);
        }
        return new Checked(until, since == 0, teams, map, blocks);
    }

    private static void checkFollows(BinaryReader in, String what, @Nullable Moment now, int since, Moment until) {
        if (since == 0) {
            return;
        }
        if (now == null || now.era != until.era) {
            throw in.error("starts at tick " + since + ", but " + what
                    + " has not followed this game there; ask for the delta since tick 0");
        }
        if (now.tick < since || now.tick > until.tick) {
            throw in.error(
                    "goes from tick " + since + " to " + until.tick + ", but " + what + " is at tick " + now.tick);
        }
    }
}
