package dev.brume.editor.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.brume.editor.tool.object.Markers;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.level.Marker;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

class WholeMapTest {
    private final Random random = new Random(1);

    @Test
    void aResizeMovesEverythingAsCopyingEachCellWould() {
        for (int round = 0; round < 45; round++) {
            int cells = 1 << random.nextInt(2);
            MapSnapshot map =
                    filled(TileLayout.orthogonal(1 + random.nextInt(100), 1 + random.nextInt(100), 32), 2, cells);
            int oldWidth = map.layout().width();
            int oldHeight = map.layout().height();
            int width = 1 + random.nextInt(110);
            int height = 1 + random.nextInt(110);
            int right = new int[] {0, (width - oldWidth) / 2, width - oldWidth}[round % 3];
            int down = new int[] {0, (height - oldHeight) / 2, height - oldHeight}[round % 9 / 3];
            Resize resize =
                    new Resize(map, width, height, List.of(Anchor.values()).get(round % 9));
            MapSnapshot resized = resize.apply();

            assertThat(resized.terrain().layer("a"))
                    .isEqualTo(grid(
                            width, height, (x, y) -> map.terrain().layer("a").get(x - right, y - down)));
            assertThat(resized.terrain().heights())
                    .isEqualTo(grid(
                            width + 1,
                            height + 1,
                            (x, y) -> map.terrain()
                                    .heights()
                                    .get(
                                            Math.max(0, Math.min(oldWidth, x - right)),
                                            Math.max(0, Math.min(oldHeight, y - down)))));
            assertPaint(resized, (x, y) -> map.paintedLayer("cover").get(x - right * cells, y - down * cells));
            List<Prop> kept = props(map).stream()
                    .map(prop -> prop.withPlacement(prop.placement()
                            .movedTo(
                                    prop.placement().x() + 2 * right,
                                    prop.placement().z() + 2 * down)))
                    .filter(prop -> resized.layout()
                                    .tileAt(
                                            prop.placement().x() / 2,
                                            prop.placement().z() / 2)
                            >= 0)
                    .toList();
            assertThat(props(resized)).containsExactlyInAnyOrderElementsOf(kept);
            assertThat(resize.lostProps()).isEqualTo(map.props().count() - kept.size());
        }
    }

    @Test
    void aMarkerFallsOffOnlyWhenAllOfItLeavesTheMap() {
        Marker point = Marker.point("point", "", 2, 2, PropertySet.EMPTY);
        Marker region = Markers.reshaped(
                Markers.withShape(Marker.point("region", "", 0, 0, PropertySet.EMPTY), Marker.Shape.RECTANGLE),
                new Vector2d(2, 2),
                0,
                12,
                12,
                List.of());
        Marker beside = Marker.point("beside", "", -5, 3, PropertySet.EMPTY);
        MapSnapshot map = filled(TileLayout.orthogonal(20, 20, 32), 1, 1).withMarkers(List.of(point, region, beside));
        Resize resize = new Resize(map, 10, 10, Anchor.BOTTOM_RIGHT);

        assertThat(resize.lostMarkers()).isOne();
        assertThat(resize.apply().markers())
                .extracting(marker -> marker.id() + " " + marker.x())
                .containsExactly("region -8.0", "beside -15.0");
    }

    @Test
    void propsStayOnTheirHexagonsWhateverTheShift() {
        for (int round = 0; round < 16; round++) {
            TileLayout hexes = new TileLayout(
                    TileLayout.Orientation.HEXAGONAL,
                    12,
                    12,
                    0,
                    0,
                    32,
                    32,
                    new TileLayout.Stagger(round % 2 == 0, round % 4 < 2, 16),
                    0,
                    0,
                    TileLayout.DrawOrder.RIGHT_DOWN);
            MapSnapshot map = filled(hexes, 1, 4);
            int right = 1 + round / 4 % 2;
            int down = 1 + round / 8;
            MapSnapshot resized = new Resize(map, 12 + right, 12 + down, Anchor.BOTTOM_RIGHT).apply();
            Placement from = props(map).get(0).placement();
            Placement to = props(resized).get(0).placement();
            for (int y = 0; y < 2; y++) {
                for (int x = 0; x < 2; x++) {
                    assertThat(to.x() - resized.layout().tileLeft(x + right, y + down))
                            .isCloseTo(from.x() - hexes.tileLeft(x, y), within(1e-4));
                    assertThat(to.z() - resized.layout().tileTop(x + right, y + down))
                            .isCloseTo(from.z() - hexes.tileTop(x, y), within(1e-4));
                }
            }
        }
    }

    @Test
    void aSizePastALimitIsRefusedAndNoChangeIsTheSameMap() {
        MapSnapshot map = filled(TileLayout.orthogonal(8, 8, 32), 1, 8);
        assertThatThrownBy(() -> new Resize(map, 4096, 8, Anchor.TOP))
                .hasMessageContaining("width in fog cells is 32768");
        assertThat(new Resize(map, 8, 8, Anchor.TOP).apply()).isSameAs(map);
        assertThat(SettingsChange.apply(map, settings(1, 8))).isSameAs(map);
    }

    @Test
    void anotherTileSizeKeepsPropsAndMarkersOnTheirTiles() {
        MapSnapshot map = filled(TileLayout.orthogonal(70, 70, 32), 1, 1)
                .withMarkers(List.of(Marker.point("m", "", 3, 4, PropertySet.EMPTY)));
        MapSnapshot scaled = SettingsChange.apply(map, settings(2, 1));
        for (Prop prop : props(map)) {
            Placement at = prop.placement()
                    .movedTo(2 * prop.placement().x(), 2 * prop.placement().z());
            assertThat(scaled.props().find(prop.id(), at.x(), at.z())).isEqualTo(prop.withPlacement(at));
        }
        assertThat(scaled.markers()).containsExactly(Marker.point("m", "", 6, 8, PropertySet.EMPTY));
    }

    @Test
    void resampledPaintCoversTheSameGroundAndSetWinsAMergedCell() {
        for (int round = 0; round < 16; round++) {
            int from = 1 << (round % 4);
            int to = 1 << (round / 4);
            MapSnapshot map = filled(TileLayout.orthogonal(21, 13, 32), 1, from);
            int merged = Math.max(1, from / to);
            assertPaint(SettingsChange.apply(map, settings(1, to)), (x, y) -> {
                List<Paint> beneath = IntStream.range(0, merged * merged)
                        .mapToObj(i ->
                                map.paintedLayer("cover").get(x * from / to + i % merged, y * from / to + i / merged))
                        .toList();
                return beneath.contains(Paint.SET)
                        ? Paint.SET
                        : beneath.contains(Paint.CLEAR) ? Paint.CLEAR : Paint.NONE;
            });
        }
    }

    @Test
    void anAreaKeepsItsPaintUnderANewNameAndNoTwoShareOne() {
        MapSnapshot map = filled(TileLayout.orthogonal(20, 20, 32), 1, 1);
        PaintedLayer paint = map.paintedLayer("cover");
        MapSnapshot two = FogPaint.addArea(map.withPaintedLayer("area:a", paint), "area:b");
        assertThatThrownBy(() -> FogPaint.renameArea(two, "area:a", "area:b"))
                .hasMessageContaining("already an area called \"b\"");

        MapSnapshot renamed = FogPaint.renameArea(two, "area:a", "area:c");
        assertThat(FogPaint.areas(renamed)).containsExactly("area:b", "area:c");
        assertThat(renamed.paintedLayer("area:c")).isSameAs(paint);
        assertThat(FogPaint.removeAll(renamed, "area:b")).isSameAs(renamed);
        assertPaint(FogPaint.removeAll(map, "cover"), (x, y) -> Paint.NONE);
    }

    private MapSnapshot filled(TileLayout layout, double tileSize, int cells) {
        MapSnapshot map = MapSnapshot.empty("map", layout, settings(tileSize, cells));
        PaintedLayer.Builder paint = map.paintedLayer("cover").edit();
        for (int i = 0; i < map.cellsWide() * map.cellsHigh() / 5; i++) {
            paint.paint(
                    random.nextInt(map.cellsWide()),
                    random.nextInt(map.cellsHigh()),
                    random.nextInt(4) == 0 ? Paint.SET : Paint.CLEAR);
        }
        PropSet.Builder props = map.props().edit();
        for (int id = 0; id < 40; id++) {
            props.add(new Prop(
                    id,
                    "model",
                    Placement.onGround(
                            (random.nextInt(layout.width()) + 0.5) * tileSize,
                            (random.nextInt(layout.height()) + 0.5) * tileSize,
                            0,
                            1),
                    Prop.Details.NONE));
        }
        // Chunks that are absent, uniform and mixed.
        BiFunction<Integer, Integer, Integer> values = (x, y) -> switch ((x / 32 + y / 32) % 3) {
            case 0 -> random.nextInt(9);
            case 1 -> 0;
            default -> 7;
        };
        return map.withPaintedLayer("cover", paint.build())
                .withProps(props.build())
                .withTerrain(new Terrain(
                        grid(layout.width() + 1, layout.height() + 1, values),
                        Map.of("a", grid(layout.width(), layout.height(), values))));
    }

    private static LevelSettings settings(double tileSize, int cells) {
        return new LevelSettings(tileSize, cells, 2, 1.6, 0.25, 1, 45);
    }

    private static IntGrid grid(int width, int height, BiFunction<Integer, Integer, Integer> values) {
        IntGrid.Builder grid = IntGrid.zeros(width, height).edit();
        IntStream.range(0, width * height)
                .forEach(i -> grid.set(i % width, i / width, values.apply(i % width, i / width)));
        return grid.build();
    }

    private static void assertPaint(MapSnapshot map, BiFunction<Integer, Integer, Paint> expected) {
        int wide = map.cellsWide();
        PaintedLayer layer = map.paintedLayer("cover");
        assertThat(IntStream.range(0, wide * map.cellsHigh())
                        .filter(i -> layer.get(i % wide, i / wide) != expected.apply(i % wide, i / wide)))
                .isEmpty();
    }

    private static List<Prop> props(MapSnapshot map) {
        List<Prop> props = new ArrayList<>();
        map.props().forEach(props::add);
        return props;
    }
}
