package dev.brume.pipeline.bake;

import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.TileLayout.Orientation;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Seeded maps of every layout, and every kind of edit to them. Edits gather where four chunks meet. */
final class RandomEdits {
    static final List<String> PAINTED =
            List.of("opaque", "solid", "solid", "cover", "tier.1", "revealed", "shrouded", "area:camp");

    private static final List<ModelSettings> SETTINGS = List.of(
            ModelSettings.DEFAULTS,
            ModelSettings.DEFAULTS,
            Workshop.SWITCHABLE,
            Workshop.WALKABLE,
            new ModelSettings(1.5, null, null, null, null, null, null, null, null, 40.0));

    private final Workshop workshop;
    private final Random random;
    private final List<MapSnapshot> history = new ArrayList<>();
    private MapSnapshot map;

    RandomEdits(Workshop workshop, int seed) {
        this.workshop = workshop;
        this.random = new Random(seed * 0x9e3779b97f4a7c15L);
        int cellsPerTile = 1 << (seed / 5 % 4);
        int longest = cellsPerTile == 1 ? 70 : cellsPerTile == 2 ? 40 : 4;
        TileLayout layout = new TileLayout(
                List.of(Orientation.values()).get(seed % 5),
                31 + random.nextInt(longest),
                31 + random.nextInt(longest),
                0,
                0,
                16,
                12,
                new TileLayout.Stagger(random.nextBoolean(), random.nextBoolean(), random.nextInt(12)),
                0,
                0,
                TileLayout.DrawOrder.RIGHT_DOWN);
        map = workshop.map(
                layout,
                new LevelSettings(pick(List.of(1.0, 0.7, 2.0)), cellsPerTile, 1.5, 1.6, 0.25, 1, 20 + seed % 40));
        rearrangeLayers();
    }

    MapSnapshot after(int edits) {
        for (int i = 0; i < edits; i++) {
            history.add(map);
            switch (random.nextInt(15)) {
                case 0, 1 -> paintTiles();
                case 2 -> fillTileChunks();
                case 3, 4 -> shapeGround();
                case 5, 6 -> paintFog();
                case 7, 8, 9 -> addProps();
                case 10 -> moveAndRemoveProps();
                case 11 -> rearrangeLayers();
                case 12 -> changeModel();
                case 13 ->
                    map = map.withTilesets(
                            List.of(Workshop.tileset(workshop.folder().resolve("tiles.png"), random.nextBoolean())));
                default -> map = history.get(Math.max(0, history.size() - 1 - random.nextInt(4)));
            }
        }
        return map;
    }

    private void paintTiles() {
        String layer = pick(List.of("ground", "upper"));
        IntGrid.Builder tiles = map.terrain().layer(layer).edit();
        int left = near(map.layout().width(), 32);
        int top = near(map.layout().height(), 32);
        for (int i = 0; i < 60; i++) {
            tiles.set(
                    Math.min(map.layout().width() - 1, left + random.nextInt(9)),
                    Math.min(map.layout().height() - 1, top + random.nextInt(9)),
                    random.nextInt(6) | random.nextInt(16) << 28);
        }
        map = map.withTerrain(map.terrain().withLayer(layer, tiles.build()));
    }

    private void fillTileChunks() {
        String layer = pick(List.of("ground", "upper"));
        IntGrid.Builder tiles = map.terrain().layer(layer).edit();
        int[] values = new int[IntGrid.CHUNK_AREA];
        Arrays.fill(values, random.nextInt(5));
        for (int y = 0; y < IntGrid.chunksAcross(map.layout().height()); y++) {
            for (int x = 0; x < IntGrid.chunksAcross(map.layout().width()); x++) {
                if (random.nextInt(4) > 0) {
                    tiles.setChunk(x, y, values);
                }
            }
        }
        map = map.withTerrain(map.terrain().withLayer(layer, tiles.build()));
    }

    private void shapeGround() {
        if (!map.layout().isSquareGrid()) {
            return;
        }
        IntGrid before = map.terrain().heights();
        IntGrid.Builder heights = before.edit();
        int left = near(before.width(), 32);
        int top = near(before.height(), 32);
        int size = pick(List.of(1, 3, 8, 50));
        int base = pick(List.of(0, 750, 3000, -2000, 20_000, -20_000));
        int noise = pick(List.of(1, 200, 1500));
        for (int y = top; y < Math.min(before.height(), top + size); y++) {
            for (int x = left; x < Math.min(before.width(), left + size); x++) {
                heights.set(x, y, base + random.nextInt(noise));
            }
        }
        map = map.withTerrain(map.terrain().withHeights(heights.build()));
    }

    private void paintFog() {
        String name = pick(PAINTED);
        PaintedLayer.Builder paint = map.paintedLayer(name).edit();
        int middle = 32 * map.settings().fogCellsPerTile();
        for (int i = 0; i < 6; i++) {
            paint.paintBlock(
                    near(map.cellsWide(), middle) / 8,
                    near(map.cellsHigh(), middle) / 8,
                    random.nextLong(),
                    pick(List.of(Paint.values())));
        }
        map = map.withPaintedLayer(name, paint.build());
    }

    private void addProps() {
        for (int i = 0; i < 5; i++) {
            Prop.Details details = new Prop.Details(pick(List.of("", "named")), "", pick(SETTINGS), PropertySet.EMPTY);
            map = Workshop.with(
                    map, new Prop(random.nextLong(), pick(map.models()).id(), placement(), details));
        }
    }

    private void moveAndRemoveProps() {
        PropSet.Builder props = map.props().edit();
        map.props().forEach(prop -> {
            if (random.nextInt(3) == 0) {
                props.remove(prop);
                if (random.nextBoolean()) {
                    props.add(prop.withPlacement(placement()));
                }
            }
        });
        map = map.withProps(props.build());
    }

    private void changeModel() {
        List<MapModel> models = new ArrayList<>(map.models());
        models.set(0, workshop.model("crate", pick(SETTINGS)));
        map = map.withModels(models);
    }

    private void rearrangeLayers() {
        Layer upper = layer("upper", Layer.Kind.TILES, List.of());
        Layer group = layer("group", Layer.Kind.GROUP, random.nextInt(5) == 0 ? List.of() : List.of(upper));
        map = map.withLayers(List.of(Layer.ofTiles("ground", "Ground"), group));
    }

    private Layer layer(String id, Layer.Kind kind, List<Layer> children) {
        List<Double> offsets = List.of(0.0, 0.0, 8.0, -6.0, 3.3, 150.0, -201.0);
        Layer.Style style = new Layer.Style(random.nextBoolean(), 1, -1, pick(offsets), pick(offsets), 1, 1);
        return new Layer(id, id, "", kind, false, style, null, children, PropertySet.EMPTY);
    }

    private Placement placement() {
        double tileSize = map.settings().tileSize();
        return new Placement(
                (near(map.layout().width(), 32) + random.nextDouble(-2, 2)) * tileSize,
                pick(List.of(0.0, 0.0, -0.2, 1.0)),
                (near(map.layout().height(), 32) + random.nextDouble(-2, 2)) * tileSize,
                random.nextInt(5) > 0,
                random.nextBoolean() ? 90 * random.nextInt(4) : random.nextDouble(360),
                pick(List.of(0, 0, 0, 15)),
                0,
                pick(List.of(1.0, -1.0, 2.0)),
                1,
                1);
    }

    private int near(int length, int middle) {
        return random.nextInt(4) == 0 ? random.nextInt(length) : Math.min(length - 1, middle - 6 + random.nextInt(9));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
