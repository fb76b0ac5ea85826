package dev.brume.pipeline.tiled;

import static dev.brume.pipeline.tiled.Tmx.SQUARE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Tileset;
import dev.brume.formats.tile.WangSet;
import dev.brume.pipeline.mapfile.Imported;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TiledMapTest {
    private static final String JSON_SIZE = "'width': 1, 'height': 1, 'tilewidth': 8, 'tileheight': 8";

    private final Tmx tmx;

    TiledMapTest(@TempDir Path folder) {
        tmx = new Tmx(folder);
    }

    @Test
    void everyTypeOfPropertyIsKeptInBothSyntaxes() {
        PropertySet xml = tmx.read(SQUARE, """
                <properties><property name='text'>two
                lines 龍</property><property name='whole' type='int' value='9007199254740993'/>
                <property name='color' type='color' value='#80ff0000'/>
                <property name='team' propertytype='Team' value='red'/>
                <property name='loot' type='class' propertytype='Loot'><properties>
                <property name='odds' type='float' value='0.5'/></properties></property>
                <property name='list' type='list'><item type='bool' value='true'/>
                <item type='list'><item type='object' value='0'/></item></property></properties>""").map().properties();
        Path json = tmx.write("map.tmj", "{" + JSON_SIZE + """
                , 'properties': [{'name': 'text', 'value': 'two\\nlines 龍'},
                {'name': 'whole', 'type': 'int', 'value': 9007199254740993},
                {'name': 'color', 'type': 'color', 'value': '#80ff0000'},
                {'name': 'team', 'type': 'string', 'propertytype': 'Team', 'value': 'red'},
                {'name': 'loot', 'type': 'class', 'propertytype': 'Loot', 'value': {'odds': 0.5}},
                {'name': 'list', 'type': 'list', 'value': [{'type': 'bool', 'value': true},
                {'type': 'list', 'value': [{'type': 'object', 'value': 0}]}]}]}""");
        Property inner = new Property.Sequence(List.of(new Property.Reference("")));
        assertThat(xml.byName())
                .isEqualTo(Map.of(
                        "text", new Property.Text("two\nlines 龍"),
                        "whole", new Property.Whole(9_007_199_254_740_993L),
                        "color", new Property.Color(0x80ff_0000),
                        "team", new Property.Choice("Team", "red"),
                        "loot", new Property.Group("Loot", PropertySet.EMPTY.with("odds", new Property.Decimal(0.5))),
                        "list", new Property.Sequence(List.of(new Property.Flag(true), inner))));
        assertThat(TiledMap.read(json).map().properties()).isEqualTo(xml);
    }

    @Test
    void theTerrainsAndKeyedTilesOfOldReleasesAreRead() {
        Tileset tileset = TiledMap.read(tmx.write("old.json", "{" + JSON_SIZE + """
                , 'version': 1, 'tilesets': [{'firstgid': 1, 'terrains': [{'name': 'sand'}, {'name': 'sea'}],
                'tiles': {'3': {'terrain': [0, 1, -1, 1]}},
                'tileproperties': {'3': {'tint': '#ff0000'}}, 'tilepropertytypes': {'3': {'tint': 'color'}}}]}"""))
                .map()
                .tilesets()
                .get(0);
        assertThat(tileset.tile(3).properties().get("tint")).isEqualTo(new Property.Color(0xffff_0000));
        assertThat(tileset.wangSets().get(0).tiles()).isEqualTo(Map.of(3, List.of(0, 2, 0, 2, 0, 0, 0, 1)));
    }

    @Test
    void anOldWangSetsEdgeAndCornerColoursBecomeOneList() {
        WangSet set = tmx.read(SQUARE, """
                <tileset firstgid='1'><wangsets><wangset><wangedgecolor name='road' color='#ff0000'/>
                <wangcornercolor name='grass' color='#00ff00'/><wangtile tileid='0' wangid='0x10000001'/>
                </wangset></wangsets></tileset>""").map().tilesets().get(0).wangSets().get(0);
        assertThat(set.kind()).isEqualTo(WangSet.Kind.MIXED);
        assertThat(set.colors()).extracting(WangSet.Color::name).containsExactly("road", "grass");
        assertThat(set.tiles()).isEqualTo(Map.of(0, List.of(1, 0, 0, 0, 0, 0, 0, 2)));
    }

    @Test
    void whatCannotBeKeptIsNamedOnceWithItsLine() {
        Imported imported = tmx.read(SQUARE, """
                <objectgroup glow='1'/><objectgroup glow='2'/><shader/>
                <imagelayer><image format='png'><data encoding='base64'>AAAA</data></image></imagelayer>
                <objectgroup><object template='gone.tx'><properties><property name='hp' type='int' value='lots'/>
                <property name='friend' type='object' value='9'/></properties></object></objectgroup>""");
        assertThat(imported.warnings())
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line).contains("map.tmx:2: ", "glow"),
                        line -> assertThat(line).contains("map.tmx:2: ", "shader"),
                        line -> assertThat(line).contains("map.tmx:3: ", "embedded"),
                        line -> assertThat(line).contains("map.tmx:4: ", "gone.tx"),
                        line -> assertThat(line).contains("map.tmx:4: ", "\"hp\""),
                        line -> assertThat(line).contains("map.tmx:5: ", "object 9"));
    }

    @Test
    void aDoctypeIsNeverReadAndAnEntityIsRefused() {
        String dtd =
                tmx.write("map.dtd", "reading this would be an error").toUri().toString();
        String map = "<map " + SQUARE + ">%s</map>";
        Path plain = tmx.write("plain.tmx", "<!DOCTYPE map SYSTEM '" + dtd + "'>" + map.formatted(""));
        assertThat(TiledMap.read(plain).map().layout().width()).isEqualTo(2);
        for (String entity : List.of("e SYSTEM '" + dtd + "'", "e 'lol'")) {
            Path file = tmx.write("entity.tmx", "<!DOCTYPE map [<!ENTITY " + entity + ">]>" + map.formatted("&e;"));
            assertThatThrownBy(() -> TiledMap.read(file)).hasMessageContaining("entity.tmx:1: declares the entity");
        }
    }

    @Test
    void aJsonFileIsAMapOnlyIfItHoldsOneEvenIfThatIsCutShort() {
        assertThat(TiledMap.isMap(tmx.write("a.JSON", "{'infinite': false, 'layers': [{'da")))
                .isTrue();
        assertThat(TiledMap.isMap(tmx.write("b.json", "{'tiledversion': '1.8', 'tilewidth': 8}")))
                .isFalse();
        assertThat(TiledMap.isMap(tmx.write("c.json", "{'format': 'brume-level', 'layers': []}")))
                .isFalse();
        assertThat(TiledMap.isMap(tmx.write("d.json", "[1]"))).isFalse();
    }

    @Test
    void aDamagedTilesetIsAnErrorInThatFile() {
        tmx.write("set.tsx", "<tileset>\n<tile id='1'>");
        assertThatThrownBy(() -> tmx.read(SQUARE, "<tileset firstgid='1' source='set.tsx'/>"))
                .hasMessageContaining("set.tsx:2: is cut short");
    }
}
