package dev.brume.pipeline.mapfile;

import dev.brume.formats.level.SmallLevel;
import dev.brume.formats.level.Specimens;
import dev.brume.pipeline.map.FootprintShape;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import dev.brume.pipeline.map.UnknownKeys;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A map that uses every key of the format. */
final class FullMap {
    static final Prop TREE = new Prop(0xabc, "oak", Placement.onGround(1.5, 2, 0, 1), Prop.Details.NONE);

    private FullMap() {}

    /** Returns the map, with its assets in the folder "art" of {@code root}. */
    static MapSnapshot in(Path root) {
        String art = root.resolve("art") + root.getFileSystem().getSeparator();
        ModelSettings settings = new ModelSettings(
                2.0,
                List.of("lod"),
                List.of(),
                true,
                false,
                true,
                false,
                new FootprintShape.Section(0.5),
                new FootprintShape.Box(),
                90.0);
        ModelSettings overrides = new ModelSettings(
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                new FootprintShape.Automatic(),
                new FootprintShape.Silhouette(),
                null);
        Prop gate = new Prop(
                -1,
                "oak",
                new Placement(70, -0.0001, 3, false, 90, 1, -2, 1, -2, 3),
                new Prop.Details("Gate", "things", overrides, Specimens.FEW));
        PaintedLayer.Builder paint = PaintedLayer.empty(80, 70).edit();
        paint.paint(79, 69, Paint.SET);
        paint.paint(64, 65, Paint.CLEAR);
        return new MapSnapshot(
                "00ff00ff00ff00ff",
                Specimens.LAYOUT,
                Specimens.SETTINGS,
                Specimens.tilesets(art),
                Specimens.layers(art),
                SmallLevel.terrain(),
                Map.of("opaque", paint.build(), "area:crypt", PaintedLayer.empty(80, 70)),
                List.of(new MapModel("oak", "Oak", Path.of(art + "oak tree.glb"), settings)),
                PropSet.empty(Specimens.LAYOUT, 2).edit().add(TREE).add(gate).build(),
                Specimens.MARKERS,
                Specimens.PROPERTIES,
                Specimens.STYLE,
                UnknownKeys.NONE);
    }
}
