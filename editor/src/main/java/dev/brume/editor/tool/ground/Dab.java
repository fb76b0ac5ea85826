package dev.brume.editor.tool.ground;

import java.util.List;

/**
 * One touch of a brush.
 *
 * @param softness the share of the radius over which it fades out
 * @param strength the weight in its middle
 */
record Dab(double x, double y, double radius, boolean square, double softness, double strength) implements Imprint {
    @Override
    public List<Corners> bounds() {
        return List.of(Corners.around(x, y, radius));
    }

    @Override
    public double weight(int cornerX, int cornerY) {
        double across = Math.abs(cornerX - x);
        double down = Math.abs(cornerY - y);
        double distance = square ? Math.max(across, down) : Math.sqrt(across * across + down * down);
        return strength * Imprint.falloff(distance, radius * (1 - softness), radius);
    }
}
