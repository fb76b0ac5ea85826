package dev.brume.formats.json;

import dev.brume.formats.level.GameCamera;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.level.MapStyle;
import dev.brume.formats.tile.TileLayout;

/** What holds for a whole map, as JSON: its layout, its settings and its style. */
public final class SettingsJson {
    private SettingsJson() {}

    /** Encodes a layout. */
    public static JsonFields write(TileLayout layout) {
        return new JsonFields()
                .choice("orientation", layout.orientation(), TileLayout.Orientation.ORTHOGONAL)
                .put("width", layout.width())
                .put("height", layout.height())
                .number("originX", layout.originX(), 0)
                .number("originY", layout.originY(), 0)
                .put("tilePixelWidth", layout.tilePixelWidth())
                .put("tilePixelHeight", layout.tilePixelHeight())
                .flag("staggerColumns", layout.stagger().columns(), false)
                .flag("staggerEven", layout.stagger().even(), false)
                .number("hexSide", layout.stagger().hexSide(), 0)
                .number("skewX", layout.skewX(), 0)
                .number("skewY", layout.skewY(), 0)
                .choice("drawOrder", layout.drawOrder(), TileLayout.DrawOrder.RIGHT_DOWN);
    }

    /** Decodes the layout of a map or a manifest. */
    public static TileLayout layoutOf(JsonValue document) {
        return document.get("layout")
                .as(json -> new TileLayout(
                        json.choice("orientation", TileLayout.Orientation.ORTHOGONAL),
                        json.get("width").asInt(),
                        json.get("height").asInt(),
                        json.integer("originX", 0),
                        json.integer("originY", 0),
                        json.integer("tilePixelWidth", 32),
                        json.integer("tilePixelHeight", 32),
                        new TileLayout.Stagger(
                                json.flag("staggerColumns", false),
                                json.flag("staggerEven", false),
                                json.integer("hexSide", 0)),
                        json.integer("skewX", 0),
                        json.integer("skewY", 0),
                        json.choice("drawOrder", TileLayout.DrawOrder.RIGHT_DOWN)));
    }

    /** Encodes every setting, defaults included. */
    public static JsonFields write(LevelSettings settings) {
        return new JsonFields()
                .put("tileSize", settings.tileSize())
                .put("fogCellsPerTile", settings.fogCellsPerTile())
                .put("tierHeight", settings.tierHeight())
                .put("eyeHeight", settings.eyeHeight())
                .put("stepHeight", settings.stepHeight())
                .put("wallTiers", settings.wallTiers())
                .put("maxSlope", settings.maxSlope());
    }

    /** Decodes the settings of a map or a manifest, and checks that its fog grid is within the limit. */
    public static LevelSettings settingsOf(JsonValue document, TileLayout layout) {
        LevelSettings defaults = LevelSettings.defaultsFor(layout);
        LevelSettings settings = document.get(
                "settings",
                json -> new LevelSettings(
                        json.number("tileSize", defaults.tileSize()),
                        json.integer("fogCellsPerTile", defaults.fogCellsPerTile()),
                        json.number("tierHeight", defaults.tierHeight()),
                        json.number("eyeHeight", defaults.eyeHeight()),
                        json.number("stepHeight", defaults.stepHeight()),
                        json.integer("wallTiers", defaults.wallTiers()),
                        json.number("maxSlope", defaults.maxSlope())),
                defaults);
        return document.get("layout").as(json -> {
            settings.cellsWide(layout);
            settings.cellsHigh(layout);
            return settings;
        });
    }

    /** Encodes a style. */
    public static JsonFields write(MapStyle style) {
        return new JsonFields()
                .text("type", style.type())
                .color("background", style.background(), 0)
                .number("parallaxOriginX", style.parallaxOriginX(), 0)
                .number("parallaxOriginY", style.parallaxOriginY(), 0)
                .section("camera", write(style.camera()));
    }

    /** Decodes the style of a map or a manifest. */
    public static MapStyle styleOf(JsonValue document) {
        return document.get(
                "style",
                json -> new MapStyle(
                        json.text("type"),
                        json.get("background", JsonValue::asColor, 0),
                        json.number("parallaxOriginX", 0),
                        json.number("parallaxOriginY", 0),
                        json.get("camera", SettingsJson::camera, GameCamera.DEFAULT)),
                MapStyle.PLAIN);
    }

    private static JsonFields write(GameCamera camera) {
        GameCamera usual = GameCamera.DEFAULT;
        return new JsonFields()
                .number("pitch", camera.pitch(), usual.pitch())
                .number("yaw", camera.yaw(), usual.yaw())
                .number("height", camera.height(), usual.height())
                .number("fieldOfView", camera.fieldOfView(), usual.fieldOfView())
                .number("near", camera.near(), usual.near())
                .number("far", camera.far(), usual.far())
                .number("aspect", camera.aspect(), usual.aspect())
                .number("triangleBudget", camera.triangleBudget(), usual.triangleBudget());
    }

    private static GameCamera camera(JsonValue json) {
        GameCamera usual = GameCamera.DEFAULT;
        return new GameCamera(
                json.number("pitch", usual.pitch()),
                json.number("yaw", usual.yaw()),
                json.number("height", usual.height()),
                json.number("fieldOfView", usual.fieldOfView()),
                json.number("near", usual.near()),
                json.number("far", usual.far()),
                json.number("aspect", usual.aspect()),
                json.integer("triangleBudget", usual.triangleBudget()));
    }
}
