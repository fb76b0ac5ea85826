package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Option;
import java.util.List;

/** The settings by which the fill and the wand tell which cells belong with the one that was clicked. */
public final class Likeness {
    private final Option.Switch joined = new Option.Switch("Joined only", true);
    private final Option.Switch variants = new Option.Switch("Match variants", true);

    /** Returns the settings that mean something on a target. */
    public List<Option> options(PaintTarget target) {
        return target instanceof TileTarget ? List.of(joined, variants) : List.of(joined);
    }

    boolean joined() {
        return joined.isOn();
    }

    /** Returns whether tiles that have the same terrain markings count as the same tile. */
    boolean variants() {
        return variants.isOn();
    }
}
