package dev.brume.formats.level;

import java.util.Set;

/**
 * How a marker is drawn. All but the opacity concern its text.
 *
 * @param font the font's family
 * @param fontSize in pixels
 * @param color an sRGB colour as {@code 0xAARRGGBB}
 */
public record MarkerStyle(
        double opacity, String font, int fontSize, int color, Align horizontal, Align vertical, Set<Effect> effects) {
    /** Opaque, with small black text at the top left. */
    public static final MarkerStyle PLAIN =
            new MarkerStyle(1, "sans-serif", 16, 0xff00_0000, Align.START, Align.START, Set.of());

    /** Where text lies along one axis of its box; the start is the left or the top. */
    public enum Align {
        START,
        CENTER,
        END,
        JUSTIFY
    }

    /** A way in which text differs from plain. */
    public enum Effect {
        BOLD,
        ITALIC,
        UNDERLINE,
        STRIKEOUT,
        WRAP,
        NO_KERNING
    }

    /** Copies the set. */
    public MarkerStyle {
        effects = Set.copyOf(effects);
    }
}
