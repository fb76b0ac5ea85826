package dev.brume.formats.level;

import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Sprite;
import dev.brume.formats.tile.Tile;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.TileRef;
import dev.brume.formats.tile.Tileset;
import dev.brume.formats.tile.TilesetStyle;
import dev.brume.formats.tile.WangSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The records that maps and manifests share, with every field set to something other than its default. */
public final class Specimens {
    public static final PropertySet PROPERTIES = PropertySet.EMPTY
            .with("text", new Property.Text("línea \"uno\"\n\t森 😀 \\ \u0001"))
            .with("digits", new Property.Text("007"))
            .with("whole", new Property.Whole(Long.MIN_VALUE))
            .with("decimal", new Property.Decimal(0.1 + 0.2))
            .with("round", new Property.Decimal(3))
            .with("huge", new Property.Decimal(1e300))
            .with("flag", new Property.Flag(true))
            .with("color", new Property.Color(0x8011_2233))
            .with("file", new Property.File("../a b.wav"))
            .with("reference", new Property.Reference("spawn"))
            .with("choice", new Property.Choice("Team", "red"))
            .with("group", new Property.Group("Loot", PropertySet.EMPTY.with("gold", new Property.Whole(5))))
            .with("list", new Property.Sequence(List.of(new Property.Color(-1), new Property.Sequence(List.of()))));

    public static final PropertySet FEW = PropertySet.EMPTY.with("team", new Property.Whole(1));

    public static final TileLayout LAYOUT = new TileLayout(
            TileLayout.Orientation.OBLIQUE,
            40,
            35,
            -3,
            7,
            16,
            24,
            new TileLayout.Stagger(true, true, 4),
            2,
            -1,
            TileLayout.DrawOrder.LEFT_UP);

    public static final LevelSettings SETTINGS = new LevelSettings(2, 2, 3, 1.7, 0.3, 16, 50);

    public static final MapStyle STYLE = new MapStyle("Cave", 0xff10_2030, 1.5, -2, GameCamera.DEFAULT);

    public static final List<Marker> MARKERS = List.of(
            Marker.point("spawn", "Start", 1.25, 1 / 3.0, FEW),
            new Marker(
                    "sign",
                    "Sign",
                    "Note",
                    "things",
                    Marker.Shape.TEXT,
                    -1,
                    2,
                    3,
                    4,
                    45,
                    List.of(new Marker.Point(0, 1.5)),
                    2 | TileRef.FLIP_HORIZONTAL,
                    "Hello",
                    false,
                    FEW,
                    new MarkerStyle(
                            0.5,
                            "Serif",
                            12,
                            0xffff_0000,
                            MarkerStyle.Align.JUSTIFY,
                            MarkerStyle.Align.END,
                            Set.of(MarkerStyle.Effect.values()))));

    private Specimens() {}

    /** Returns a sheet with tiles 1 to 48 and a collection with tiles 100 to 102, whose images are in a folder. */
    public static List<Tileset> tilesets(String folder) {
        Tile water = new Tile(
                "Water", true, true, true, null, 0.25, List.of(new Tile.Frame(1, 100)), List.of(MARKERS.get(0)), FEW);
        WangSet shore = new WangSet(
                "Shore",
                WangSet.Kind.MIXED,
                List.of(new WangSet.Color("Sand", 0xffee_dd00, 0.5, FEW, "Soft", 2)),
                Map.of(3, List.of(0, 1, 0, 1, 0, 1, 0, 1)),
                FEW,
                "Coast",
                3);
        TilesetStyle style = new TilesetStyle(
                "Floor", TilesetStyle.Anchor.TOP_RIGHT, true, true, 64, 32, Set.of(TilesetStyle.Transform.values()));
        Tileset.Sheet sheet = new Tileset.Sheet(new Image(folder + "tiles.png", 140, 150, 0xff00ff), 16, 24, 8, 1, 2);
        Sprite sprite = new Sprite(new Image(folder + "árbol 1.png", 64, 64, null), 1, 2, 30, 40);
        Tile tree = new Tile("", false, false, false, sprite, 1, List.of(), List.of(), PropertySet.EMPTY);
        return List.of(
                new Tileset(
                        "sheet",
                        "Ground",
                        1,
                        48,
                        sheet,
                        2,
                        -3,
                        Map.of(10, water, 2, water),
                        List.of(shore),
                        FEW,
                        style),
                new Tileset("trees", "", 100, 3, null, 0, 0, Map.of(2, tree), List.of(), PropertySet.EMPTY));
    }

    /** Returns the tile layer "ground", and a group of "roof", the object layer "things" and an image in a folder. */
    public static List<Layer> layers(String folder) {
        Layer.Style style =
                new Layer.Style(false, 0.5, 0x80ff_8040, 1, -2, 0.5, 2, Layer.Blend.COLOR_DODGE, 0xff00_ff00, false);
        Layer.Backdrop sky = new Layer.Backdrop(new Image(folder + "sky.png", 8, 8, null), true, true);
        List<Layer> inside = List.of(
                Layer.ofTiles("roof", "Roof"),
                new Layer("things", "Things", "", Layer.Kind.OBJECTS, false, style, null, List.of(), FEW),
                new Layer("sky", "Sky", "", Layer.Kind.IMAGE, false, Layer.Style.PLAIN, sky, List.of(), FEW));
        return List.of(
                Layer.ofTiles("ground", "Ground"),
                new Layer("group", "Upper", "Storey", Layer.Kind.GROUP, true, style, null, inside, FEW));
    }
}
