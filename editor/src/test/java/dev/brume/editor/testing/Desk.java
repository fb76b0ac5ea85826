package dev.brume.editor.testing;

import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.ToolDriver;
import dev.brume.editor.tool.scout.ScoutTool;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.TestFiles;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.MapFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;

/** A workspace with no window, seen from above, whose tools are driven by world positions. */
public final class Desk {
    public static final Path ISLAND = TestFiles.inProject("samples/maps/island.map.json");
    private static final MapSnapshot SAMPLE = MapFile.read(ISLAND);

    public final Workspace workspace;
    public final ToolDriver driver;
    public boolean shift;
    public boolean control;
    public boolean alt;

    /** Opens a flat, empty map of 48 by 40 tiles with the sample's tileset and models, and a cell to a tile. */
    public Desk() {
        this(emptyMap());
    }

    public Desk(MapSnapshot map) {
        workspace = new Workspace(OpenMap.of(map, "test", null));
        workspace.setCamera(workspace.camera().withTopDown(true).resized(1000, 1000));
        driver = new ToolDriver(workspace, new ScoutTool(workspace));
    }

    public static MapSnapshot emptyMap() {
        TileLayout layout = TileLayout.orthogonal(48, 40, 64);
        return MapSnapshot.empty("test", layout, LevelSettings.defaultsFor(layout))
                .withTilesets(SAMPLE.tilesets())
                .withModels(SAMPLE.models())
                .withLayers(List.of(Layer.ofTiles("ground", "Ground")));
    }

    public MapSnapshot map() {
        return workspace.map();
    }

    public Pointer pointerAt(double x, double z) {
        Vector3d screen = workspace
                .camera()
                .toScreen(new Vector3d(x, workspace.preview().level().ground().heightAt(x, z), z));
        return workspace.pointerAt(screen.x, screen.y, shift, control, alt);
    }

    /** Presses at the first pair of world X and Z and moves through the rest, keeping the button down. */
    public void hold(Tool tool, double... path) {
        driver.select(tool);
        driver.press(pointerAt(path[0], path[1]));
        for (int i = 2; i < path.length; i += 2) {
            driver.move(pointerAt(path[i], path[i + 1]));
        }
    }

    /** Presses, moves and releases. */
    public void drag(Tool tool, double... path) {
        hold(tool, path);
        driver.release();
    }

    /** Returns the text that saving into {@code folder} gives. */
    public String savedText(Path folder) {
        Path file = folder.resolve("test.map.json");
        MapFile.write(map(), file);
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
