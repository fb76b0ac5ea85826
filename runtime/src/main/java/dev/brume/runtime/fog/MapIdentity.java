package dev.brume.runtime.fog;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.io.BinaryReader;
import dev.brume.formats.io.BinaryWriter;
import java.util.HexFormat;

/** What a save or a delta must have in common with the fog that takes it. */
record MapIdentity(String level, int width, int height, int teams) {
    /** Returns an id for a map that has no manifest, made from the layers that decide sight. */
    static String idOf(FogLayers map) {
        long[] sum = {0};
        for (int i = 0; i < LiveLayers.SIGHT.size(); i++) {
            int kind = i;
            BitGrid grid = map.layer(LiveLayers.SIGHT.get(i));
            Region.of(grid).forEachBlock(grid, (x, y, cells) -> sum[0] += StateHash.ofBlock(kind, x, y, cells));
        }
        return HexFormat.of().toHexDigits(sum[0]);
    }

    void write(BinaryWriter out) {
        out.putString(level).putShort(width).putShort(height).putByte(teams);
    }

    /** Reads an identity and refuses it unless it is this one. */
    void expect(BinaryReader in) {
        MapIdentity found = new MapIdentity(in.getString(), in.getShort(), in.getShort(), in.getByte());
        if (found.width != width || found.height != height) {
            throw in.error("is of a map of " + found.width + "x" + found.height + " cells, but this one is " + width
                    + "x" + height);
        }
        if (!found.level.equals(level)) {
            throw in.error("is of another level, with the id " + oneLine(found.level) + "; this one's is " + level);
        }
        if (found.teams != teams) {
            throw in.error("has " + found.teams + " teams, but this fog has " + teams);
        }
    }

    /** Returns the longest body that is inflated: 32 bytes for each block of each team, and 256 MB for the rest. */
    int maxBodyBytes() {
        long blocks = ((width + 7L) >> 3) * ((height + 7L) >> 3);
        return (int) Math.min((256L << 20) + 32 * blocks * teams, Integer.MAX_VALUE - 64);
    }

    /** Makes stored text fit for a message. */
    static String oneLine(String text) {
        return text.replaceAll("\\p{Cntrl}", "?");
    }
}
