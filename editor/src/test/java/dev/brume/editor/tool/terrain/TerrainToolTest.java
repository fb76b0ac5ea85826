package dev.brume.editor.tool.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.Option;
import dev.brume.editor.tool.Symmetry;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.paint.Cell;
import dev.brume.editor.tool.paint.FillTool;
import dev.brume.editor.tool.tileset.WangEdits;
import dev.brume.formats.tile.TileRef;
import dev.brume.formats.tile.Tileset;
import dev.brume.formats.tile.TilesetStyle;
import dev.brume.formats.tile.WangSet;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TerrainToolTest {
    private final Desk desk = new Desk();
    private final Tool brush = new TerrainTool(desk.workspace);

    @Test
    void deepWaterInAForestGetsShallowsABeachAndGrass() {
        cover("Forest");
        choose("Deep");
        desk.drag(brush, 20, 20);
        assertThat(IntStream.range(20, 26).mapToObj(x -> colorAt(x, 20, 7)))
                .containsExactly(
                        colorOf("Deep"),
                        colorOf("Water"),
                        colorOf("Sand"),
                        colorOf("Grass"),
                        colorOf("Forest"),
                        colorOf("Forest"));
    }

    @Test
    void afterAnyStrokesNeighboursAgreeAndTheMapIsSymmetric() {
        Random random = new Random(5);
        cover("Grass");
        desk.workspace.setSymmetry(Symmetry.BOTH);
        List<String> grounds = List.of("Grass", "Forest", "Sand", "Water", "Deep", "Rock");
        for (int i = 0; i < 30; i++) {
            String ground = grounds.get(random.nextInt(grounds.size()));
            choose(ground);
            ((Option.Amount) brush.options().get(0)).set(1 + random.nextInt(4));
            int x = random.nextInt(48);
            int y = random.nextInt(40);
            desk.drag(brush, random.nextDouble(48), random.nextDouble(40), x + 0.1, y + 0.1);
            assertThat(colorAt(x, y, 7)).isEqualTo(colorOf(ground));
            assertThat(seams()).as("stroke %d", i).isEmpty();
            assertThat(IntStream.range(0, 48 * 40)
                            .filter(n -> colorAt(n % 48, n / 48, 7) != colorAt(47 - n % 48, n / 48, 1)))
                    .isEmpty();
        }
    }

    @Test
    void aSetWithoutItsDiagonalTilesStillJoinsUp() {
        Tileset sparse = tileset();
        for (Map.Entry<Integer, List<Integer>> tile :
                tileset().wangSets().get(0).tiles().entrySet()) {
            List<Integer> at = tile.getValue();
            if (at.get(1).equals(at.get(5))
                    && at.get(3).equals(at.get(7))
                    && !at.get(1).equals(at.get(3))) {
                sparse = WangEdits.changeSet(sparse, 0, set -> WangEdits.marked(set, tile.getKey(), place -> true, 0));
            }
        }
        List<Tileset> tilesets = List.of(sparse);
        desk.workspace.document().apply("Unmark", map -> map.withTilesets(tilesets));
        cover("Grass");
        Random random = new Random(2);
        for (int i = 0; i < 120; i++) {
            choose(List.of("Grass", "Sand", "Water", "Rock").get(random.nextInt(4)));
            desk.drag(brush, random.doubles(4, 10, 24).toArray());
            assertThat(seams()).as("stroke %d", i).isEmpty();
        }
    }

    @Test
    void onAnEmptyLayerGrassIsWholeTilesAndARoadFadesOutAndErasesToNothing() {
        choose("Grass");
        desk.drag(brush, 5, 5);
        assertThat(painted())
                .hasSize(4)
                .allMatch(tile -> tile <= 4
                        || marking(tile).stream()
                                        .filter(color -> color == colorOf("Grass"))
                                        .count()
                                == 4);
        desk.workspace.document().undo();
        choose("Dirt");
        desk.drag(brush, 5, 5, 8, 5);
        assertThat(painted()).hasSize(10);
        assertThat(seams()).isEmpty();
        desk.control = true;
        desk.drag(brush, 5, 5, 8, 5);
        assertThat(painted()).isEmpty();
    }

    @Test
    void paintingTheGroundThatIsThereLeavesNoStep() {
        cover("Sand");
        MapSnapshot before = desk.map();
        desk.drag(brush, 3, 3, 30, 20);
        assertThat(desk.map()).isSameAs(before);
    }

    @Test
    void anEdgeSetOfFiveTurnableTilesLaysARoadRoundABend() {
        useSet(WangSet.Kind.EDGE, List.of(Set.of(0), Set.of(0, 4), Set.of(0, 2), Set.of(0, 2, 4), Set.of(0, 2, 4, 6)));
        desk.drag(brush, 2.5, 2.2, 5.5, 2.5, 5.5, 4.5);
        assertThat(painted()).map(TileRef::number).containsExactly(1, 2, 2, 3, 2, 1);
        assertThat(seams()).isEmpty();
        desk.drag(brush, 3.5, 0.5, 3.5, 4.5);
        assertThat(TileRef.number(tileAt(3, 2))).isEqualTo(5);
        assertThat(seams()).isEmpty();
    }

    @Test
    void aMixedBlobSetSurroundsAWholeTile() {
        useSet(WangSet.Kind.MIXED, List.of(Set.of(0, 1, 2, 3, 4, 5, 6, 7), Set.of(1), Set.of(7, 0, 1)));
        ((Option.Amount) brush.options().get(0)).set(2);
        desk.drag(brush, 5.5, 5.5);
        assertThat(painted()).map(TileRef::number).containsExactly(2, 3, 2, 3, 1, 3, 2, 3, 2);
        assertThat(seams()).isEmpty();
    }

    @Test
    void aRightClickPicksTheGroundAtTheNearestCorner() {
        cover("Grass");
        choose("Water");
        desk.drag(brush, 20, 20);
        brush.secondaryClick(desk.pointerAt(20.9, 20.1));
        assertThat(desk.workspace.choices().terrain().color()).isEqualTo(colorOf("Sand"));
    }

    private void useSet(WangSet.Kind kind, List<Set<Integer>> markedPlaces) {
        Tileset tileset = WangEdits.allowing(
                WangEdits.addSet(WangEdits.removeSet(tileset(), 0), kind), TilesetStyle.Transform.ROTATE, true);
        for (Set<Integer> places : markedPlaces) {
            tileset = WangEdits.changeSet(
                    tileset, 0, set -> WangEdits.marked(set, markedPlaces.indexOf(places), places::contains, 1));
        }
        List<Tileset> tilesets = List.of(tileset);
        desk.workspace.document().apply("Mark", map -> map.withTilesets(tilesets));
    }

    /** Returns the tiles that disagree with the one to their right or below. */
    private List<Cell> seams() {
        return IntStream.range(0, 47 * 39)
                .mapToObj(i -> new Cell(i % 47, i / 47))
                .filter(at -> IntStream.range(0, 3)
                        .anyMatch(i -> colorAt(at.x(), at.y(), 1 + i) != colorAt(at.x() + 1, at.y(), 7 - i)
                                || colorAt(at.x(), at.y(), 3 + i) != colorAt(at.x(), at.y() + 1, (9 - i) % 8)))
                .toList();
    }

    private int colorAt(int x, int y, int place) {
        return marking(tileAt(x, y)).get(place);
    }

    /** Applies a tile's flips to its stored marking by the format's rule: the diagonal first. */
    private List<Integer> marking(int tile) {
        List<Integer> stored =
                tileset().wangSets().get(0).tiles().getOrDefault(tileset().indexOf(tile), WangIndex.BLANK);
        Integer[] shown = new Integer[8];
        for (int place = 0; place < 8; place++) {
            int to = (tile & TileRef.FLIP_DIAGONAL) != 0 ? (14 - place) % 8 : place;
            to = (tile & TileRef.FLIP_HORIZONTAL) != 0 ? (8 - to) % 8 : to;
            shown[(tile & TileRef.FLIP_VERTICAL) != 0 ? (12 - to) % 8 : to] = stored.get(place);
        }
        return List.of(shown);
    }

    private List<Integer> painted() {
        return IntStream.range(0, 48 * 40)
                .mapToObj(i -> tileAt(i % 48, i / 48))
                .filter(tile -> tile != 0)
                .toList();
    }

    private int tileAt(int x, int y) {
        return desk.map().terrain().layer("ground").get(x, y);
    }

    private void cover(String ground) {
        choose(ground);
        desk.workspace
                .choices()
                .chooseTile(1 + WangEdits.sampleTile(tileset().wangSets().get(0), colorOf(ground)));
        desk.drag(new FillTool(desk.workspace), 1, 1);
    }

    private void choose(String ground) {
        desk.workspace.choices().chooseTerrain(new TerrainChoice(tileset(), 0, colorOf(ground)));
    }

    private int colorOf(String ground) {
        return TerrainChoice.allIn(desk.map().tilesets()).stream()
                .filter(choice -> choice.ground().name().startsWith(ground))
                .findFirst()
                .orElseThrow()
                .color();
    }

    private Tileset tileset() {
        return desk.map().tilesets().get(0);
    }
}
