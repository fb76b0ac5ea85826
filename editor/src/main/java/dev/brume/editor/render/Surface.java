package dev.brume.editor.render;

/** The values of the scene shader's {@code surface} constant. */
final class Surface {
    static final int OBJECT = 0;
    static final int TILES = 1;
    static final int BARE_GROUND = 2;
    static final int GHOST = 3;
    static final int WALLS = 4;
    static final int DISTANT_GROUND = 5;
    static final int CULLED = 6;

    private Surface() {}
}
