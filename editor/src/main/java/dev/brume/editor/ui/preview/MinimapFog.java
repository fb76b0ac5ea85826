package dev.brume.editor.ui.preview;

import dev.brume.editor.preview.Preview;
import dev.brume.runtime.fog.Team;
import dev.brume.runtime.mask.FogMask;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** A team's fog over the whole map, as a dark veil to lay on the minimap. */
final class MinimapFog {
    private static final int PIXELS = 256;
    private static final int VEIL = 0x0a1020;
    private static final int DENSEST = 170;

    private final Team team;
    private final FogMask mask;
    private final BufferedImage image = new BufferedImage(PIXELS, PIXELS, BufferedImage.TYPE_INT_ARGB);
    private final int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    private boolean changed;

    MinimapFog(Team team) {
        this.team = team;
        mask = team.mask(PIXELS, PIXELS);
        mask.showWholeMap();
        mask.setFadeSeconds(Preview.FADE_SECONDS);
    }

    boolean isOf(Team other) {
        return team == other;
    }

    /** Takes in what changed, and returns whether anything did or is about to. */
    boolean update() {
        changed = false;
        mask.flush((left, top, width, height, shades) -> {
            changed = true;
            for (int i = 0; i < width * height; i++) {
                int dark = FogMask.VISIBLE - Byte.toUnsignedInt(shades.get(shades.position() + i));
                pixels[(top + i / width) * PIXELS + left + i % width] = (dark * DENSEST / FogMask.VISIBLE) << 24 | VEIL;
            }
        });
        return changed || mask.isFading();
    }

    boolean isFading() {
        return mask.isFading();
    }

    BufferedImage image() {
        return image;
    }

    int cellsPerPixel() {
        return mask.cellsPerPixel();
    }
}
