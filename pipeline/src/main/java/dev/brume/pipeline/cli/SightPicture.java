package dev.brume.pipeline.cli;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.runtime.fog.FogOfWar;
import java.util.ArrayList;
import java.util.List;

/** Draws what a viewer sees as text that fits a terminal. */
final class SightPicture {
    static final String LEGEND = "@ viewer   . seen   # opaque   ~ solid   \" cover   (blank) not seen";

    /** The farthest cell that is drawn; at one character a cell, this fills 80 columns. */
    private static final int MAX_REACH = 39;

    private SightPicture() {}

    static List<String> draw(FogOfWar fog, BitGrid visible, int viewerX, int viewerY, int radius) {
        int reach = Math.min(radius, MAX_REACH);
        int left = Math.max(0, viewerX - reach);
        int right = Math.min(visible.width() - 1, viewerX + reach);
        int top = Math.max(0, viewerY - reach);
        int bottom = Math.min(visible.height() - 1, viewerY + reach);
        // Characters are twice as tall as wide, so a space after each keeps a disc round, where there is room.
        String gap = right - left <= MAX_REACH ? " " : "";
        List<String> rows = new ArrayList<>();
        for (int y = top; y <= bottom; y++) {
            StringBuilder row = new StringBuilder();
            for (int x = left; x <= right; x++) {
                row.append(x == viewerX && y == viewerY ? '@' : visible.get(x, y) ? symbol(fog, x, y) : ' ')
                        .append(gap);
            }
            if (rows.isEmpty() && row.toString().isBlank()) {
                top++;
            } else {
                rows.add(row.toString().stripTrailing());
            }
        }
        while (rows.get(rows.size() - 1).isEmpty()) {
            rows.remove(rows.size() - 1);
        }
        rows.add(
                0,
                "From " + viewerX + "," + viewerY + " with radius " + radius + ", " + visible.count()
                        + (visible.count() == 1 ? " cell is" : " cells are") + " seen. Shown: x " + left + " to "
                        + right + ", y " + top + " to " + (top + rows.size() - 1) + ".");
        rows.add("");
        return rows;
    }

    private static char symbol(FogOfWar fog, int x, int y) {
        if (fog.layer(FogLayers.OPAQUE).get(x, y)) {
            return '#';
        }
        if (fog.layer(FogLayers.SOLID).get(x, y)) {
            return '~';
        }
        return fog.layer(FogLayers.COVER).get(x, y) ? '"' : '.';
    }
}
