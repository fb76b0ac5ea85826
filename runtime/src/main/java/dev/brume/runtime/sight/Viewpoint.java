package dev.brume.runtime.sight;

/** An {@link Eye} that does not change. */
public record Viewpoint(int x, int y, int radius, int lift, boolean flying, int facing, int spread) implements Eye {
    /** Checks every value. */
    public Viewpoint {
        Eye.check(radius, lift, spread);
    }

    /** Creates an eye that stands on the ground and sees all round. */
    public Viewpoint(int x, int y, int radius) {
        this(x, y, radius, 0, false, 0, ALL_ROUND);
    }

    /** Returns this eye raised by some tiers. */
    public Viewpoint withLift(int tiers) {
        return new Viewpoint(x, y, radius, tiers, flying, facing, spread);
    }

    /** Returns this eye in the air or on the ground. */
    public Viewpoint withFlying(boolean inTheAir) {
        return new Viewpoint(x, y, radius, lift, inTheAir, facing, spread);
    }

    /** Returns this eye with a cone; see {@link #facing} and {@link #spread}. */
    public Viewpoint withCone(int facingDegrees, int spreadDegrees) {
        return new Viewpoint(x, y, radius, lift, flying, facingDegrees, spreadDegrees);
    }
}
