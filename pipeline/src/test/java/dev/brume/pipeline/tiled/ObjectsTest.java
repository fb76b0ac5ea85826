package dev.brume.pipeline.tiled;

import static dev.brume.pipeline.tiled.Tmx.SQUARE;
import static dev.brume.pipeline.tiled.Tmx.TILESET;
import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.level.Marker;
import dev.brume.formats.level.Marker.Point;
import dev.brume.formats.property.Property;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.mapfile.Imported;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ObjectsTest {
    private static final String ISOMETRIC =
            "orientation='isometric' width='9' height='9' tilewidth='32' tileheight='16'";

    private final Tmx tmx;

    ObjectsTest(@TempDir Path folder) {
        tmx = new Tmx(folder);
    }

    @Test
    void aMarkerIsInWorldUnitsAndMovedByItsLayerAndGroups() {
        MapSnapshot map = tmx.read(SQUARE, """
                <group offsetx='16'><objectgroup offsety='-8'>
                <object x='8' y='16' width='32' height='4' rotation='30'/></objectgroup></group>""").map();
        assertThat(box(map.markers().get(0))).containsExactly(1.5, 0.5, 2.0, 0.25, 30.0);
    }

    @Test
    void aTileObjectHangsFromItsAnchorAndTurnsAboutIt() {
        assertThat(box(marker(SQUARE, "<object gid='1' x='32' y='48'/>"))).containsExactly(2.0, 2.0, 1.0, 1.0, 0.0);
        assertThat(box(marker(SQUARE, "<object gid='1' x='32' y='48' width='16' height='32' rotation='90'/>")))
                .containsExactly(4.0, 3.0, 1.0, 2.0, 90.0);
    }

    @Test
    void isometricObjectsCoverTheCellsThatTheyDoInTiled() {
        assertThat(box(marker(ISOMETRIC, "<object x='32' y='48' width='16' height='32'/>")))
                .containsExactly(2.0, 3.0, 1.0, 2.0, 0.0);
        assertThat(box(marker(ISOMETRIC, "<object gid='1' x='48' y='64' width='32' height='16'/>")))
                .containsExactly(2.0, 3.0, 1.0, 1.0, 0.0);
    }

    @Test
    void aShapeThatIsTurnedOnAnIsometricScreenKeepsItsOutline() {
        // One tile along x is (16, 8) on the screen. Turned, that is (-8, 16): 3/4 along x and 5/4 along y.
        Marker turned = marker(ISOMETRIC, "<object width='16' height='16' rotation='90'/>");
        assertThat(turned.shape()).isEqualTo(Marker.Shape.POLYGON);
        assertThat(turned.points()).hasSize(4).startsWith(new Point(0, 0), new Point(0.75, 1.25));
    }

    @Test
    void anObjectStaysOnItsHexagonFarDownAMapWhoseRowsTiledRounds() {
        MapSnapshot map = tmx.read(
                        "orientation='hexagonal' width='9' height='200' tilewidth='15' tileheight='12' hexsidelength='7'",
                        "<objectgroup><object x='%d' y='%d'/></objectgroup>".formatted(5 * 14 + 14, 151 * 9 + 6))
                .map();
        Marker marker = map.markers().get(0);
        assertThat(map.layout().tileAt(marker.x(), marker.z())).isEqualTo(151 * 9 + 5);
    }

    @Test
    void anObjectOverridesItsTemplateWhichOverridesItsTile() {
        tmx.write("parts/set.tsj", """
                {'name': 'set', 'tiles': [{'id': 2, 'type': 'Crate', 'properties': [
                {'name': 'a', 'value': 'tile'}, {'name': 'b', 'value': 'tile'},
                {'name': 'sound', 'type': 'file', 'value': 'thud.wav'}]}]}""");
        tmx.write("parts/crate.tx", """
                <template><tileset firstgid='1' source='set.tsj'/><object name='box' gid='3' width='32' height='16'>
                <properties><property name='b' value='template'/><property name='c' value='template'/></properties>
                </object></template>""");
        Marker marker = marker(SQUARE, """
                <object template='parts\\crate.tx' height='48' y='48'>
                <properties><property name='c' value='own'/></properties></object>""");
        assertThat(marker).extracting(Marker::name, Marker::type, Marker::tile).containsExactly("box", "Crate", 11);
        assertThat(box(marker)).containsExactly(0.0, 0.0, 2.0, 3.0, 0.0);
        assertThat(marker.properties().byName())
                .isEqualTo(Map.of(
                        "a", new Property.Text("tile"),
                        "b", new Property.Text("template"),
                        "c", new Property.Text("own"),
                        "sound", new Property.File("parts/thud.wav")));
    }

    @Test
    void anObjectWithAModelIsAPropThatReferencesStillFind() {
        Imported imported = tmx.read(SQUARE, """
                <objectgroup><object id='1'><properties><property name='opens' type='object' value='26'/>
                <property name='model' type='file' value='oak.fbx'/></properties></object>
                <object id='26' name='gate' type='Door' x='16' y='0' width='32' height='16' rotation='90'>
                <properties><property name='model' type='file' value='art/gate.glb'/></properties></object>
                </objectgroup>""");
        MapSnapshot map = imported.map();
        List<Prop> props = new ArrayList<>();
        map.props().forEach(props::add);
        assertThat(props).extracting(Prop::id).containsExactly(0x1aL);
        assertThat(props.get(0).placement()).isEqualTo(Placement.onGround(0.5, 1, -90, 1));
        assertThat(props.get(0).details().properties().byName()).isEqualTo(Map.of("class", new Property.Text("Door")));
        assertThat(map.models().get(0).file()).isEqualTo(tmx.folder().resolve("art/gate.glb"));
        assertThat(map.markers().get(0).properties().get("opens"))
                .isEqualTo(new Property.Reference("000000000000001a"));
        assertThat(imported.warnings()).singleElement().asString().contains("oak.fbx");
    }

    private Marker marker(String map, String object) {
        return tmx.read(map, TILESET + "<objectgroup>" + object + "</objectgroup>")
                .map()
                .markers()
                .get(0);
    }

    private static List<Double> box(Marker marker) {
        return List.of(marker.x(), marker.z(), marker.width(), marker.depth(), marker.rotation());
    }
}
