package dev.brume.formats.level;

import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.mesh.MeshFile;
import dev.brume.formats.prop.Footprint;
import dev.brume.formats.prop.Props;
import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileRef;
import dev.brume.formats.volume.Bounds;
import dev.brume.formats.volume.CullTree;
import dev.brume.formats.volume.Vec3;
import dev.brume.formats.volume.Volumes;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A level that uses every part of every format. Its manifest is in "maps", beside a folder of assets. */
public final class SmallLevel {
    static final String MANIFEST = "maps/keep.level.json";

    private SmallLevel() {}

    public static Mesh mesh() {
        float[] vertices = new float[4 * Mesh.STRIDE];
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = i * 0.25f;
        }
        Material.Texture bark = new Material.Texture("bark 1.bin", Material.Wrap.MIRROR, Material.Wrap.CLAMP, true);
        Material leaves = new Material(0.1f, 0.2f, 0.3f, 0.4f, bark, Material.AlphaMode.MASK, 0.75f, true);
        return new Mesh(
                vertices,
                new int[] {0, 1, 2, 2, 1, 3},
                List.of(new Mesh.Part(leaves, 0, 3), new Mesh.Part(Material.PLAIN, 3, 3)));
    }

    public static Props props() {
        float[] transforms = new float[3 * Props.TRANSFORM_FLOATS];
        for (int i = 0; i < transforms.length; i++) {
            transforms[i] = i - 7.5f;
        }
        Footprint door = new Footprint(List.of(new Footprint.Block(9, 0, 1, 3, 0), new Footprint.Block(2, 8, 0, 4, 8)));
        return new Props(
                new long[] {-5, 7, 1L << 40},
                new int[3],
                transforms,
                Map.of(
                        0,
                        new Props.Label("Porte d'été", Specimens.PROPERTIES),
                        2,
                        new Props.Label("oak", PropertySet.EMPTY)),
                Map.of(0, door, 1, Footprint.EMPTY));
    }

    public static Terrain terrain() {
        Terrain flat = Terrain.flat(Specimens.LAYOUT);
        IntGrid.Builder heights = flat.heights().edit();
        heights.set(3, 4, -1250);
        heights.set(40, 35, 7);
        IntGrid.Builder ground = flat.layer("ground").edit();
        ground.set(0, 0, 5 | TileRef.FLIP_HORIZONTAL | TileRef.TURN_120);
        ground.set(39, 1, 102);
        return flat.withHeights(heights.build()).withLayer("ground", ground.build());
    }

    static Level inMemory() {
        Manifest manifest = new Manifest(
                "00ff00ff00ff00ff",
                "keep",
                Specimens.SETTINGS,
                Specimens.LAYOUT,
                Specimens.tilesets("../assets/"),
                Specimens.layers("../assets/"),
                List.of(new ModelInfo("Oak", "../assets/oak.mesh", "../assets/oak.glb", 2, 80.5)),
                Specimens.MARKERS,
                Specimens.PROPERTIES,
                3,
                2,
                Specimens.STYLE);
        MutableBitGrid opaque = new MutableBitGrid(80, 70);
        opaque.set(79, 69, true);
        float[] boxes = {0, 0, 0, 1, 1, 1, 2, 0, 2, 3, 1, 3, 4, 0, 4, 5, 1, 5};
        Volumes oak = Volumes.ofBox(new Vec3(0, 0, 0), new Vec3(1, 1, 1));
        Bounds bounds = new Bounds(List.of(oak), CullTree.inOrder(boxes), new float[4 * 6]);
        LevelSource assets = source(Map.of("../assets/oak.mesh", MeshFile.write(mesh())));
        return Level.of(manifest, FogLayers.of(80, 70, Map.of("opaque", opaque)), bounds, props(), terrain(), assets);
    }

    static Map<String, byte[]> files(boolean compress) {
        Map<String, byte[]> files = new HashMap<>();
        LevelFiles.encode(inMemory(), compress).forEach((name, bytes) -> files.put("maps/" + name, bytes));
        files.put("assets/oak.mesh", MeshFile.write(mesh()));
        files.put("assets/bark 1.bin", new byte[] {1, 2, 3});
        return files;
    }

    static LevelSource source(Map<String, byte[]> files) {
        return path -> {
            if (!files.containsKey(path)) {
                throw new FileNotFoundException(path);
            }
            return new ByteArrayInputStream(files.get(path));
        };
    }
}
