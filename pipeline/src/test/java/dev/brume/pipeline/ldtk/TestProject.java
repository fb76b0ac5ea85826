package dev.brume.pipeline.ldtk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A small project with two worlds, two grids and a level in a file of its own. */
public final class TestProject {
    /** The project's own file. */
    public static final String TEXT = """
            {"jsonVersion": "1.5.3",
            "defs": {
            "tilesets": [{"uid": 1, "identifier": "Art", "relPath": "art.png",
              "pxWid": 36, "pxHei": 36, "tileGridSize": 16, "padding": 1, "spacing": 2,
              "enumTags": [{"enumValueId": "Hedge", "tileIds": [3]}],
              "customData": [{"tileId": 3, "data": "thorny"}]}],
            "layers": [
              {"uid": 2, "__type": "IntGrid", "identifier": "Ground",
               "intGridValues": [{"value": 1, "identifier": "Wall", "color": "#000000"}, {"value": 3, "identifier": "lava"}]},
              {"uid": 3, "__type": "Tiles", "identifier": "Trees", "parallaxFactorX": 0.25},
              {"uid": 4, "__type": "Entities", "identifier": "Things"}]},
            "levels": [],
            "worlds": [
            {"identifier": "Day", "worldLayout": "Free", "levels": [
              {"identifier": "Start", "iid": "s", "worldX": -40, "worldY": 16,
               "pxWid": 33, "pxHei": 16,
               "__neighbours": [{"dir": "e", "levelIid": "c"}],
               "layerInstances": [
                {"__identifier": "Things", "__type": "Entities", "layerDefUid": 4,
                 "__gridSize": 8, "__pxTotalOffsetX": 4, "entityInstances": [
                  {"__identifier": "Door", "iid": "d", "px": [16, 16], "__pivot": [0.5, 1],
                   "width": 8, "height": 16, "__tags": ["shut"], "fieldInstances": [
                    {"__identifier": "Key", "__type": "LocalEnum.Key", "__value": "Red"},
                    {"__identifier": "none", "__type": "Int", "__value": null},
                    {"__identifier": "to", "__type": "Array<EntityRef>",
                     "__value": [{"entityIid": "d", "levelIid": "s"}, null]}]}]},
                {"__identifier": "Trees", "__type": "Tiles", "layerDefUid": 3,
                 "__gridSize": 16, "__tilesetDefUid": 1, "gridTiles": [
                  {"px": [16, 0], "src": [19, 19], "f": 1},
                  {"px": [64, 0], "src": [1, 1], "f": 0}]},
                {"__identifier": "Ground", "__type": "IntGrid", "layerDefUid": 2,
                 "__gridSize": 16, "__cWid": 3, "__cHei": 1,
                 "intGridCsv": [1, 0, 3]}]},
              {"identifier": "Cave", "iid": "c", "layerInstances": null, "externalRelPath": "cave.ldtkl"}]},
            {"identifier": "Night", "worldLayout": "LinearVertical", "levels": [
              {"identifier": "Start", "iid": "n1", "pxWid": 16, "pxHei": 48, "layerInstances": []},
              {"identifier": "End", "iid": "n2", "pxWid": 16, "pxHei": 16, "layerInstances": []}]}]}
            """;

    private TestProject() {}

    /** Writes {@code world.ldtk} with this text, and the level beside it. */
    public static Path write(Path folder, String text) throws IOException {
        Files.createDirectories(folder);
        Files.writeString(folder.resolve("cave.ldtkl"), """
                {"identifier": "Cave", "pxWid": 32, "pxHei": 16, "layerInstances": [{"__identifier": "Ground",
                "__type": "IntGrid", "layerDefUid": 2, "__gridSize": 16, "__cWid": 2, "__cHei": 1, "intGridCsv": [0, 1]}]}
                """);
        return Files.writeString(folder.resolve("world.ldtk"), text);
    }
}
