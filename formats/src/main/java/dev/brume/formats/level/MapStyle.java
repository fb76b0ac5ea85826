package dev.brume.formats.level;

/**
 * How a map is presented as a whole.
 *
 * @param type the designer's class for it, or empty
 * @param background the sRGB colour, as {@code 0xAARRGGBB}, behind its layers; 0 for none
 * @param parallaxOriginX where, in pixels, the view's centre is when no layer is shifted by parallax
 * @param parallaxOriginY the same, downward
 */
public record MapStyle(String type, int background, double parallaxOriginX, double parallaxOriginY, GameCamera camera) {
    /** No class and no background. */
    public static final MapStyle PLAIN = new MapStyle("", 0, 0, 0, GameCamera.DEFAULT);

    /** Returns this style with another camera. */
    public MapStyle withCamera(GameCamera camera) {
        return new MapStyle(type, background, parallaxOriginX, parallaxOriginY, camera);
    }
}
