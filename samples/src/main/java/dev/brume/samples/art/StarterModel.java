package dev.brume.samples.art;

import dev.brume.pipeline.map.FootprintShape;
import dev.brume.pipeline.map.ModelSettings;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;

/** The low-poly props of the samples. One unit is one tile, and walls and gates are four long. */
public enum StarterModel {
    PINE,
    OAK,
    BIRCH,
    BUSH,
    FLOWERS,
    REEDS,
    ROCK,
    BOULDER,
    WALL,
    GATE,
    TOWER,
    PILLAR,
    HOUSE,
    BRIDGE,
    CRATE,
    BARREL,
    CHEST,
    BRAZIER;

    private static final int BARK = 0xff7a5638;
    private static final int WOOD = 0xffa97c4b;
    private static final int STONE = 0xffbdb7ab;
    private static final int DARK_STONE = 0xff96918a;
    private static final int IRON = 0xff4d4f57;
    private static final int RED_TILE = 0xffbc5640;
    private static final String DOOR = "door";

    /** Returns the name of its file. */
    public String fileName() {
        return title() + ".glb";
    }

    /** Returns what designers see it as. */
    public String title() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns what the model needs beyond the defaults. */
    public ModelSettings settings() {
        return switch (this) {
            case GATE -> new ModelSettings(null, null, List.of(DOOR), null, null, null, null, null, null, null);
            case BRIDGE ->
                new ModelSettings(
                        null, null, null, false, null, true, null, null, new FootprintShape.Silhouette(), null);
            case FLOWERS, REEDS -> new ModelSettings(null, null, null, false, false, null, null, null, null, null);
            default -> ModelSettings.DEFAULTS;
        };
    }

    /** Returns the model as a binary glTF file. */
    public byte[] toGlb() {
        SortedMap<String, Solid> nodes = new TreeMap<>();
        nodes.put(title(), body());
        if (this == GATE) {
            nodes.put(
                    DOOR,
                    new Solid()
                            .box(BARK, 0, -0.3, 0, 2.5, 2.7, 0.2)
                            .box(IRON, 0, 0.5, 0, 2.5, 0.14, 0.26)
                            .box(IRON, 0, 1.8, 0, 2.5, 0.14, 0.26));
        }
        return GlbFile.write(nodes);
    }

    // Things that stand on slopes reach a little below 0, so that no gap shows under them.
    private Solid body() {
        Solid solid = new Solid();
        return switch (this) {
            case PINE ->
                trunk(BARK, 0.15, 1)
                        .turned(0xff2f6b45, 7, 0.07, 0, 0, 0.95, 0.7, 0, 2.3)
                        .turned(0xff37794b, 7, 0.07, 0, 0, 0.74, 1.45, 0, 2.9)
                        .turned(0xff438852, 6, 0.07, 0, 0, 0.5, 2.2, 0, 3.5);
            case OAK ->
                trunk(BARK, 0.22, 2)
                        .lump(0xff5c9c3f, 0, 2.6, 0, 1.15, 1.8)
                        .lump(0xff6cab45, 0.65, 2.25, 0.4, 0.7, 1.1)
                        .lump(0xff4f8f3c, -0.6, 2.2, -0.35, 0.72, 1.1);
            case BIRCH ->
                trunk(0xffe6e0d2, 0.13, 2)
                        .lump(0xffe0a63a, 0, 2.65, 0, 0.82, 2)
                        .lump(0xffd68a32, 0.4, 2.15, -0.25, 0.5, 0.9);
            case BUSH -> solid.lump(0xff4e8f45, 0, 0.26, 0, 0.48, 0.7).lump(0xff61a04a, 0.36, 0.18, 0.2, 0.32, 0.5);
            case FLOWERS ->
                solid.turned(0xff5f9a42, 4, 0.2, 0, 0, 0.24, -0.03, 0, 0.2)
                        .turned(0xfff6f0dc, 3, 0, 0.2, 0.1, 0, 0, 0.1, 0.24)
                        .turned(0xfff2cf4e, 3, 0, -0.18, 0.16, 0, 0, 0.09, 0.2)
                        .turned(0xffe58aa6, 3, 0, -0.04, -0.22, 0, 0, 0.1, 0.27);
            case REEDS ->
                solid.turned(0xffb9b951, 3, 0.2, 0, 0, 0.14, -0.05, 0, 0.95)
                        .turned(0xffa3ab47, 3, 0.2, 0.26, 0.12, 0.12, -0.05, 0, 0.7)
                        .turned(0xffc9c25e, 3, 0.2, -0.2, 0.2, 0.12, -0.05, 0, 0.8);
            case ROCK -> solid.lump(DARK_STONE, 0, 0.12, 0, 0.42, 0.6).lump(STONE, 0.42, 0.04, 0.2, 0.2, 0.3);
            case BOULDER -> solid.lump(DARK_STONE, 0, 0.85, 0, 1.15, 2.7).lump(0xffa6a198, 0.95, 0.3, 0.5, 0.6, 1.2);
            case WALL ->
                battlements(solid.box(STONE, 0, -0.5, 0, 4, 2.6, 0.8).box(DARK_STONE, 0, -0.5, 0, 4, 0.9, 1), 2.1);
            case GATE ->
                battlements(
                        solid.box(STONE, -1.6, -0.5, 0, 0.8, 2.9, 1.2)
                                .box(STONE, 1.6, -0.5, 0, 0.8, 2.9, 1.2)
                                .box(STONE, 0, 2.4, 0, 4, 0.7, 1.2),
                        3.1);
            case TOWER ->
                solid.turned(DARK_STONE, 8, 0, 0, 0, 1.5, -0.6, 1.4, 0.6)
                        .turned(STONE, 8, 0, 0, 0, 1.28, 0.6, 1.2, 3.5, 1.48, 3.8, 1.48, 4.4)
                        .turned(0xff466c9e, 8, 0, 0, 0, 1.72, 4.4, 0.7, 5.4, 0, 6.8);
            case PILLAR ->
                solid.box(DARK_STONE, 0, -0.3, 0, 1, 0.65, 1)
                        .turned(STONE, 8, 0, 0, 0, 0.4, 0.35, 0.34, 2.4)
                        .box(DARK_STONE, 0, 2.4, 0, 0.9, 0.26, 0.9);
            case HOUSE -> house();
            case BRIDGE -> bridge();
            case CRATE ->
                solid.box(WOOD, 0, 0, 0, 0.7, 0.68, 0.7)
                        .box(BARK, 0, 0, 0, 0.76, 0.72, 0.14)
                        .box(BARK, 0, 0, 0, 0.14, 0.73, 0.76);
            case BARREL ->
                solid.turned(WOOD, 8, 0, 0, 0, 0.28, 0, 0.36, 0.42, 0.28, 0.84)
                        .turned(IRON, 8, 0, 0, 0, 0.37, 0.37, 0.37, 0.47);
            case CHEST ->
                solid.box(BARK, 0, 0, 0, 1, 0.45, 0.62)
                        .roof(WOOD, 0, 0.45, 0, 1.04, 0.22, 0.66, 1.04)
                        .box(0xffe8c04a, 0, 0, 0, 0.16, 0.68, 0.7);
            case BRAZIER ->
                solid.turned(IRON, 6, 0, 0, 0, 0.3, 0, 0.1, 0.2, 0.1, 0.7, 0.42, 0.98)
                        .turned(0xffffa531, 5, 0.2, 0, 0, 0.28, 0.98, 0.2, 1.2, 0, 1.5);
        };
    }

    private static Solid trunk(int color, double radius, double height) {
        return new Solid().turned(color, 5, 0, 0, 0, 1.3 * radius, -0.3, 0.8 * radius, height);
    }

    private static Solid battlements(Solid wall, double height) {
        for (int merlon = 0; merlon < 4; merlon++) {
            wall.box(STONE, merlon - 1.5, height, 0, 0.56, 0.42, 0.8);
        }
        return wall;
    }

    private static Solid house() {
        Solid house = new Solid()
                .box(DARK_STONE, 0, -0.5, 0, 3.7, 0.85, 2.7)
                .box(0xfff0e4c8, 0, 0.35, 0, 3.6, 1.6, 2.6)
                .roof(RED_TILE, 0, 1.95, 0, 4.3, 1.45, 3.3, 3.1)
                .box(DARK_STONE, 1, 2.2, -0.6, 0.45, 1.5, 0.45)
                .box(BARK, 0, 0.1, 1.32, 0.7, 1.35, 0.14);
        for (int side = -1; side <= 1; side += 2) {
            house.box(0xff4a6478, 1.05 * side, 0.9, 0, 0.5, 0.55, 2.68)
                    .box(BARK, 1.76 * side, 0.35, 1.26, 0.18, 1.6, 0.18)
                    .box(BARK, 1.76 * side, 0.35, -1.26, 0.18, 1.6, 0.18);
        }
        return house;
    }

    private static Solid bridge() {
        Solid bridge = new Solid();
        for (int plank = 0; plank < 16; plank++) {
            bridge.box(plank % 2 == 0 ? WOOD : 0xff9c7145, (plank - 7.5) * 0.625, 0.3, 0, 0.625, 0.14, 3);
        }
        for (int side = -1; side <= 1; side += 2) {
            bridge.box(BARK, 0, 0.95, 1.4 * side, 9.4, 0.12, 0.12);
            for (int post = -2; post <= 2; post++) {
                bridge.box(BARK, post * 2.3, -0.2, 1.4 * side, 0.22, 1.42, 0.22);
            }
        }
        return bridge;
    }
}
