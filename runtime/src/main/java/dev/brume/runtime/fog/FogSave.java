package dev.brume.runtime.fog;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogFile;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.io.BinaryFormat;
import dev.brume.formats.io.BinaryReader;
import dev.brume.formats.io.BinaryWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A saved game's fog, read and checked in full before any of it is applied. See docs/formats/fog-state.md. */
record FogSave(int tick, MapChanges map, List<SavedTeam> teams, List<SavedObject> objects) {
    private static final BinaryFormat FORMAT = new BinaryFormat("BFSV", 1, "fog save");
    private static final String VISIBLE = "visible";
    private static final String EXPLORED = "explored";
    private static final String CELLS = "cells";

    record SavedTeam(long sources, BitGrid visible, BitGrid explored, List<Reveal> reveals) {}

    record SavedObject(int id, int x, int y, int reach, long seenBy, List<Integer> sightings) {}

    static byte[] write(FogOfWar fog) {
        BinaryWriter out = new BinaryWriter();
        fog.identity.write(out);
        out.putInt(fog.tick());
        MapChanges.since(Switchables.EVER, fog.layers).write(out);
        for (int i = 0; i < fog.teamCount(); i++) {
            Team team = fog.team(i);
            out.putLong(team.sources);
            writeGrids(out, team.visible(), Map.of(VISIBLE, team.visible(), EXPLORED, team.explored()));
            out.putInt(team.reveals.all().size());
            for (Reveal reveal : team.reveals.all()) {
                out.putByte(reveal.blacksOut ? 1 : 0).putInt(reveal.lastTick);
                out.putShort(reveal.blockX).putShort(reveal.blockY);
                writeGrids(out, reveal.cells, Map.of(CELLS, reveal.cells));
            }
        }
        List<TrackedObject> objects = fog.tracking.all();
        out.putInt(objects.size());
        for (TrackedObject object : objects) {
            out.putInt(object.id()).putInt(object.x).putInt(object.y).putByte(object.reach);
            out.putLong(object.seenBy).putInts(object.sightings);
        }
        return FORMAT.write(out, true);
    }

    static FogSave read(String name, byte[] bytes, FogOfWar fog) {
        return FORMAT.read(name, bytes, fog.identity.maxBodyBytes(), in -> {
            fog.identity.expect(in);
            int tick = in.getInt("the tick", 0, Integer.MAX_VALUE - 1);
            MapChanges map = MapChanges.read(in, fog.layers);
            List<SavedTeam> teams = new ArrayList<>();
            for (int i = 0; i < fog.teamCount(); i++) {
                teams.add(readTeam(name + ": team " + i, in, fog, i));
            }
            List<SavedObject> objects = new ArrayList<>();
            for (int left = in.getCount("the number of tracked objects", Integer.MAX_VALUE, 33); left > 0; left--) {
                objects.add(new SavedObject(
                        in.getInt(),
                        in.getInt(),
                        in.getInt(),
                        in.getByte(),
                        readTeamSet(in, fog),
                        Arrays.stream(in.getInts(fog.teamCount() * TrackedObject.FIELDS))
                                .boxed()
                                .toList()));
            }
            return new FogSave(tick, map, teams, objects);
        });
    }

    /** Reads a bit for each team. */
    static long readTeamSet(BinaryReader in, FogOfWar fog) {
        long teams = in.getLong();
        Limits.checkRange("a team", 63 - Long.numberOfLeadingZeros(teams), -1, fog.teamCount() - 1);
        return teams;
    }

    void applyTo(FogOfWar fog) {
        fog.layers.revert();
        map.applyTo(fog.layers);
        for (int i = 0; i < teams.size(); i++) {
            restore(fog.team(i), teams.get(i));
        }
        Set<Integer> kept = new HashSet<>();
        for (SavedObject saved : objects) {
            kept.add(saved.id);
            TrackedObject object = fog.track(saved.id, saved.x, saved.y);
            object.setReach(saved.reach);
            object.seenBy = saved.seenBy;
            object.announced = saved.seenBy;
            Arrays.setAll(object.sightings, saved.sightings::get);
            object.changeIf(true);
        }
        fog.tracking.all().stream()
                .filter(object -> !kept.contains(object.id()))
                .forEach(TrackedObject::remove);
    }

    private static void restore(Team team, SavedTeam saved) {
        team.doubtVisible();
        team.grids.clear();
        Region.of(saved.explored)
                .forEachBlock(saved.explored, (x, y, cells) -> team.grids.set(x, y, saved.visible.block(x, y), cells));
        team.doubtVisible();
        team.sources = saved.sources;
        team.mirror = null;
        team.reveals.restore(saved.reveals);
    }

    private static SavedTeam readTeam(String place, BinaryReader in, FogOfWar fog, int index) {
        long sources = readTeamSet(in, fog) | 1L << index;
        FogLayers grids = readGrids(place, in);
        if (grids.width() != fog.width() || grids.height() != fog.height()) {
            throw in.error("team " + index + " has grids of " + grids.width() + "x" + grids.height() + " cells");
        }
        BitGrid visible = grids.layer(VISIBLE);
        BitGrid explored = grids.layer(EXPLORED);
        Region.of(visible)
                .forEachBlock(visible, (x, y, cells) -> TeamGrids.checkExplored(x, y, cells, explored.block(x, y)));
        List<Reveal> reveals = new ArrayList<>();
        for (int left = in.getCount("the number of reveals", Integer.MAX_VALUE, 13); left > 0; left--) {
            Reveal reveal = new Reveal(
                    Limits.checkRange("the kind of a reveal", in.getByte(), 0, 1) == 1,
                    in.getInt("the last tick of a reveal", 0, Reveal.FOR_GOOD),
                    in.getShort(),
                    in.getShort(),
                    readGrids(place, in).layer(CELLS).copy());
            Limits.checkRange("the right edge of a reveal", reveal.blockX * 8L + reveal.cells.width(), 1, fog.width());
            Limits.checkRange(
                    "the bottom edge of a reveal", reveal.blockY * 8L + reveal.cells.height(), 1, fog.height());
            reveals.add(reveal);
        }
        if (reveals.isEmpty() || !reveals.get(0).isForGoodOver(fog.width(), fog.height())) {
            throw in.error("the first reveal of team " + index + " must span the map and never end");
        }
        return new SavedTeam(sources, visible, explored, reveals);
    }

    private static void writeGrids(BinaryWriter out, BitGrid any, Map<String, BitGrid> grids) {
        byte[] file = FogFile.write(FogLayers.of(any.width(), any.height(), grids), false);
        out.putInt(file.length).putBytes(file);
    }

    private static FogLayers readGrids(String place, BinaryReader in) {
        return FogFile.read(place, in.getBytes(in.getInt()));
    }
}
