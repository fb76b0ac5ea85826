package dev.brume.pipeline.analysis;

import static dev.brume.pipeline.bake.Workshop.prop;
import static dev.brume.pipeline.bake.Workshop.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.level.GameCamera;
import dev.brume.formats.level.Level;
import dev.brume.formats.level.Marker;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.volume.Aabb;
import dev.brume.pipeline.analysis.LiteralAnalysis.Cell;
import dev.brume.pipeline.bake.Bake;
import dev.brume.pipeline.bake.Workshop;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.runtime.sight.LiteralSight;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnalysisTest {
    private static final int RADIUS = 6;

    private final Workshop workshop;
    private final ModelLibrary library = new ModelLibrary();

    AnalysisTest(@TempDir Path folder) {
        workshop = Workshop.in(folder);
    }

    @Test
    void reachAndWhatIsNeverSeenAreThoseOfALiteralWalk() {
        int hiddenProps = 0;
        for (int seed = 0; seed < 4; seed++) {
            MapSnapshot map = randomMap(new Random(seed));
            Level level = Bake.of(map, "test", library).level();
            Set<Cell> reached = walkFromSpawns(map, level);
            List<Cell> cells = LiteralAnalysis.cellsOf(level.fog().layer(FogLayers.SOLID));
            Set<Cell> seen = new HashSet<>();
            for (Cell from : reached) {
                BitGrid view = LiteralSight.seenFrom(level.fog(), 1, from.x(), from.y(), RADIUS);
                cells.stream().filter(cell -> view.get(cell.x(), cell.y())).forEach(seen::add);
            }
            Set<Long> hidden = new HashSet<>();
            map.props().forEach(prop -> hidden.add(prop.id()));
            for (int piece = 0; piece < level.props().count(); piece++) {
                Aabb box = level.bounds().tree().box(piece);
                if (seen.stream()
                        .anyMatch(cell -> box.min().x() < cell.x() + 1
                                && cell.x() <= box.max().x()
                                && box.min().z() < cell.y() + 1
                                && cell.y() <= box.max().z())) {
                    hidden.remove(level.props().id(piece));
                }
            }

            Reach reach = analyse(map).reach(new Workers());
            assertThat(cells).allMatch(cell -> reach.reachable().get(cell.x(), cell.y()) == reached.contains(cell));
            assertThat(cells).allMatch(cell -> reach.seen().get(cell.x(), cell.y()) == seen.contains(cell));
            assertThat(reach.neverSeenProps().near(0, 0, 1000))
                    .map(Prop::id)
                    .containsExactlyInAnyOrderElementsOf(hidden);
            hiddenProps += hidden.size();
        }
        assertThat(hiddenProps).isBetween(5, 75);
    }

    @Test
    void markerFindingsAreThoseOfLiteralWalksAndSight() {
        int sightings = 0;
        for (int seed = 0; seed < 12; seed++) {
            MapSnapshot map = randomMap(new Random(seed));
            Analysis analysis = analyse(map);
            Set<Cell> reached =
                    walkFromSpawns(map, Bake.of(map, "test", library).level());
            FogLayers shut = FogLayers.of(70, 20, Map.of(FogLayers.OPAQUE, analysis.layer(FogLayers.OPAQUE)));
            Set<Set<Marker>> pairs = new HashSet<>();
            for (Marker one : spawnsOf(map)) {
                BitGrid view = LiteralSight.seenFrom(shut, 1, (int) one.x(), (int) one.z(), RADIUS);
                spawnsOf(map).stream()
                        .filter(other -> !other.properties().equals(one.properties())
                                && view.get((int) other.x(), (int) other.z()))
                        .forEach(other -> pairs.add(Set.of(one, other)));
            }
            List<Marker> cutOff = map.markers().stream()
                    .filter(marker -> reached.stream()
                            .noneMatch(cell ->
                                    Math.abs(cell.x() - (int) marker.x()) + Math.abs(cell.y() - (int) marker.z())
                                            <= (marker.properties().isEmpty() ? 1 : 0)))
                    .toList();
            Report report = analysis.check(new Workers());
            assertThat(only(report, Rule.SPAWNS_SEE_EACH_OTHER))
                    .map(found -> Set.copyOf(found.markers()))
                    .containsExactlyInAnyOrderElementsOf(pairs);
            assertThat(only(report, Rule.UNREACHABLE_MARKER))
                    .flatMap(Finding::markers)
                    .isEqualTo(cutOff);
            sightings += pairs.size();
        }
        assertThat(sightings).isPositive();
    }

    @Test
    void costIsTheTrianglesOfEveryBoxInViewAndEachAreaOverBudgetIsOneFinding() {
        GameCamera camera = new GameCamera(60, 30, 8, 40, 0.5, 100, 1.5, 60);
        MapSnapshot map = randomMap(new Random(5));
        map = map.withStyle(map.style().withCamera(camera));
        Level level = Bake.of(map, "test", library).level();
        Analysis analysis = analyse(map);
        HeatMap heat = analysis.cost(new Workers());
        Set<Cell> over = new HashSet<>();
        for (Cell cell : LiteralAnalysis.cellsOf(level.fog().layer(FogLayers.SOLID))) {
            double[] matrix = camera.viewProjection(cell.x() + 0.5, 0, cell.y() + 0.5);
            int triangles = IntStream.range(0, level.props().count())
                    .filter(piece -> isInsideEveryPlane(level.bounds().tree().box(piece), matrix))
                    .map(piece -> level.manifest()
                            .models()
                            .get(level.props().model(piece))
                            .triangles())
                    .sum();
            assertThat(heat.get(cell.x(), cell.y())).as("%s", cell).isEqualTo(triangles);
            if (triangles > camera.triangleBudget()) {
                over.add(cell);
            }
        }
        List<Finding> findings = only(analysis.check(new Workers()), Rule.OVER_BUDGET);
        assertThat(findings).hasSizeGreaterThan(1);
        for (Finding finding : findings) {
            Spot peak = Objects.requireNonNull(finding.spot());
            Set<Cell> area = LiteralAnalysis.stepsFrom(List.of(new Cell(peak.cellX(), peak.cellY())), over::contains)
                    .keySet();
            assertThat(area)
                    .isNotEmpty()
                    .allMatch(cell -> heat.get(cell.x(), cell.y()) <= heat.get(peak.cellX(), peak.cellY()));
            over.removeAll(area);
        }
        assertThat(over).isEmpty();
    }

    @Test
    void aShutDoorHidesSpawnsFromEachOtherButDoesNotStopAWalk() {
        MapSnapshot open = walled(workshop.map(20, 20), cell -> cell.y() == 10 && (cell.x() < 8 || cell.x() > 11))
                .withMarkers(List.of(spawn("a", 9.5, 8.5, 0), spawn("b", 9.5, 12.5, 1)));
        assertThat(check(open).findings())
                .extracting(Finding::message)
                .containsExactly("spawn \"a\" of team 0 and spawn \"b\" of team 1 see each other");
        MapSnapshot gated = with(open, prop(1, "gate", 10, 10));
        assertThat(check(gated).findings()).isEmpty();
        assertThat(analyse(gated.withMarkers(open.markers().subList(0, 1)))
                        .reach(new Workers())
                        .reachable()
                        .get(3, 18))
                .isTrue();
    }

    @Test
    void aSpawnsOwnRadiusBeatsTheMapsAndABadOneIsNamed() {
        Marker far = Marker.point(
                "a", "a", 1, 1, spawn("a", 0, 0, 0).properties().with("sightRadius", new Property.Text(" 18")));
        MapSnapshot map = workshop.map(20, 20).withMarkers(List.of(spawn("b", 19, 1, 1), far));
        assertThat(check(map).findings())
                .extracting(Finding::message)
                .containsExactly("spawn \"a\" of team 0 sees spawn \"b\" of team 1");
        assertThat(SightRadius.of(map)).isEqualTo(16);
        assertThat(SightRadius.of(map.withProperties(PropertySet.EMPTY.with("sightRadius", new Property.Decimal(40)))))
                .isEqualTo(40);
        assertThatThrownBy(() -> SightRadius.of(
                        map.withProperties(PropertySet.EMPTY.with("sightRadius", new Property.Whole(256)))))
                .hasMessage("the sightRadius of the map is \"256\", but must be a whole number of cells from 0 to 255");
    }

    @Test
    void aShapeIsReachedIfAnyPartOfItIs() {
        List<Marker.Point> corner = List.of(new Marker.Point(0, 0), new Marker.Point(16, 0), new Marker.Point(16, 16));
        MapSnapshot map = walled(
                        workshop.map(20, 20), cell -> Math.max(Math.abs(cell.x() - 12), Math.abs(cell.y() - 7)) == 2)
                .withMarkers(List.of(
                        spawn("inside", 12.5, 7.5, 0),
                        shape("around", Marker.Shape.POLYGON, corner),
                        shape("past", Marker.Shape.POLYLINE, corner),
                        shape("note", Marker.Shape.TEXT, List.of())));
        assertThat(check(map).findings())
                .extracting(Finding::message)
                .containsExactly("marker \"past\" cannot be reached from any spawn");
    }

    @Test
    void onlyExactCopiesAreDuplicatesAndTheNamedOneIsKept() {
        Prop named = new Prop(
                3,
                "crate",
                Placement.onGround(5, 5, 360, 1),
                new Prop.Details("loot", "", ModelSettings.DEFAULTS, PropertySet.EMPTY));
        Prop turned = new Prop(4, "crate", Placement.onGround(5, 5, 45, 1), Prop.Details.NONE);
        MapSnapshot map = with(
                workshop.map(20, 20),
                prop(1, "crate", 5, 5),
                prop(2, "crate", 5, 5),
                named,
                turned,
                prop(5, "bridge", 5, 5),
                prop(6, "crate", 20, 20),
                prop(7, "crate", 3, -0.5));
        List<Finding> findings = check(map).findings();
        assertThat(findings).extracting(Finding::rule).containsExactly(Rule.PROP_OFF_MAP, Rule.DUPLICATE_PROP);
        assertThat(findings.get(0).props()).map(Prop::id).containsExactly(7L);
        assertThat(findings.get(1).message()).isEqualTo("crate \"loot\" is placed 3 times");
        assertThat(findings.get(1).props()).map(Prop::id).containsExactly(1L, 2L);
    }

    @Test
    void missingImagesModelsAndMaterialsAreErrorsButAnUnusedModelIsNot() throws IOException {
        for (String file : List.of("tiles.png", "crate.obj", "gate.obj")) {
            Files.delete(workshop.folder().resolve(file));
        }
        Files.writeString(
                workshop.folder().resolve("bridge.obj"), "mtllib gone.mtl\n" + Workshop.box("deck", 0, 0, 1, 1, 1));
        Report report = check(
                with(workshop.map(20, 20), prop(1, "crate", 5, 5), prop(2, "crate", 9, 5), prop(3, "bridge", 9, 9)));
        assertThat(report.count(Severity.ERROR)).isEqualTo(3);
        assertThat(report.findings().get(0).message()).contains("tiles.png");
        assertThat(report.findings().get(1).message()).contains("crate.obj", "2 props");
        assertThat(report.findings().get(2).message()).contains("gone.mtl");
    }

    private MapSnapshot randomMap(Random random) {
        MapSnapshot map = walled(workshop.map(70, 20), cell -> random.nextDouble() < (cell.x() < 20 ? 0.1 : 0.36));
        List<Marker> markers = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            double z = random.nextDouble(20);
            map = with(
                    map,
                    prop(
                            i,
                            i % 4 == 0 ? "gate" : i % 4 == 1 ? "bridge" : "crate",
                            random.nextDouble(70),
                            random.nextDouble(20)));
            markers.add(
                    i < 4
                            ? spawn("s" + i, random.nextDouble(15), z, i % 3)
                            : Marker.point("m" + i, "", random.nextDouble(70), z, PropertySet.EMPTY));
        }
        return map.withMarkers(markers);
    }

    private static Set<Cell> walkFromSpawns(MapSnapshot map, Level level) {
        List<Cell> starts = spawnsOf(map).stream()
                .map(spawn -> new Cell((int) spawn.x(), (int) spawn.z()))
                .toList();
        return LiteralAnalysis.stepsFrom(
                        starts, LiteralAnalysis.clearIn(level.fog().layer(FogLayers.SOLID)))
                .keySet();
    }

    private static boolean isInsideEveryPlane(Aabb box, double[] matrix) {
        return IntStream.range(0, 6)
                .allMatch(plane -> IntStream.range(0, 8).anyMatch(corner -> {
                    double[] point = {
                        ((corner & 1) == 0 ? box.min() : box.max()).x(),
                        ((corner & 2) == 0 ? box.min() : box.max()).y(),
                        ((corner & 4) == 0 ? box.min() : box.max()).z(),
                        1
                    };
                    return IntStream.range(0, 4)
                                    .mapToDouble(i -> point[i]
                                            * (matrix[4 * i + 3] + (plane < 3 ? 1 : -1) * matrix[4 * i + plane % 3]))
                                    .sum()
                            >= 0;
                }));
    }

    private static MapSnapshot walled(MapSnapshot map, Predicate<Cell> isWall) {
        PaintedLayer.Builder walls = map.paintedLayer(FogLayers.OPAQUE).edit();
        for (int i = 0; i < map.cellsWide() * map.cellsHigh(); i++) {
            Cell cell = new Cell(i % map.cellsWide(), i / map.cellsWide());
            walls.paint(cell.x(), cell.y(), isWall.test(cell) ? Paint.SET : Paint.NONE);
        }
        return map.withPaintedLayer(FogLayers.OPAQUE, walls.build()).withPaintedLayer(FogLayers.SOLID, walls.build());
    }

    private static List<Marker> spawnsOf(MapSnapshot map) {
        return map.markers().stream()
                .filter(marker -> !marker.properties().isEmpty())
                .toList();
    }

    private static Marker spawn(String name, double x, double z, int team) {
        return Marker.point(name, name, x, z, PropertySet.EMPTY.with("team", new Property.Whole(team)));
    }

    private static Marker shape(String name, Marker.Shape shape, List<Marker.Point> points) {
        return new Marker(name, name, "", "", shape, 1.5, 1.5, 1, 1, 0, points, 0, "", true, PropertySet.EMPTY);
    }

    private static List<Finding> only(Report report, Rule rule) {
        return report.findings().stream()
                .filter(finding -> finding.rule() == rule)
                .toList();
    }

    private Analysis analyse(MapSnapshot map) {
        return new Analysis(map, library, RADIUS, new Workers());
    }

    private Report check(MapSnapshot map) {
        return analyse(map).check(new Workers());
    }
}
