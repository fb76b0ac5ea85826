package dev.brume.runtime.terrain;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.ChunkTable;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.Level;
import dev.brume.formats.level.Manifest;
import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Sprite;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.Tileset;
import java.util.BitSet;
import java.util.List;

/**
 * A level's terrain as meshes of 32x32 tiles, in world space. Draw a mesh's parts in order, blended, with a
 * less-or-equal depth test, since layers lie exactly on one another. Immutable, so any thread may build meshes.
 */
public final class TerrainChunks {
    private final TileLayout layout;
    private final double tileSize;
    private final List<Tileset> tilesets;
    private final List<Layer> visibleLayers;
    private final Terrain terrain;
    private final Ground ground;

    /** How many tiles a picture can stick out past its own tile. */
    private final double overhang;

    /** Creates the chunks of a level, whose terrain it loads. */
    public TerrainChunks(Level level) {
        this(level.manifest(), level.terrain());
    }

    /** Creates the chunks of a terrain with a level's layout, tilesets and layers. */
    public TerrainChunks(Manifest manifest, Terrain terrain) {
        this(manifest.layout(), manifest.settings().tileSize(), manifest.tilesets(), manifest.layers(), terrain);
    }

    /** Creates the chunks of a terrain that is not part of a level. */
    public TerrainChunks(
            TileLayout layout, double tileSize, List<Tileset> tilesets, List<Layer> layers, Terrain terrain) {
        this.layout = layout;
        this.tileSize = tileSize;
        this.tilesets = List.copyOf(tilesets);
        this.visibleLayers = Layer.tileLayers(layers).stream()
                .filter(layer -> layer.style().visible())
                .toList();
        this.terrain = terrain;
        this.ground = new Ground(terrain, tileSize);
        this.overhang = SpriteQuad.overhang(layout, this.tilesets, visibleLayers);
    }

    /** Returns the number of chunks along world X. */
    public int wide() {
        return IntGrid.chunksAcross(layout.width());
    }

    /** Returns the number of chunks along world Z. */
    public int high() {
        return IntGrid.chunksAcross(layout.height());
    }

    /** Returns the surface that the meshes follow. */
    public Ground ground() {
        return ground;
    }

    /** Returns whether a picture may reach past its tile, so that pictures overlap and must be drawn in order. */
    public boolean hasOverhang() {
        return overhang > 0;
    }

    /** Returns a chunk's visible tile layers, bottom first. Where there are no tiles there is no geometry. */
    public Mesh mesh(int chunkX, int chunkY) {
        return mesh(range(chunkX, chunkY));
    }

    /** Returns, in drawing order, every picture that may reach into a rectangle of ground that is given in tiles. */
    public Mesh meshOver(double left, double top, double right, double bottom) {
        double margin = overhang + (layout.isSquareGrid() ? 0 : 1.5);
        double stepX = (layout.tileLeft(2, 0) - layout.tileLeft(0, 0)) / 2;
        double stepY = (layout.tileTop(0, 2) - layout.tileTop(0, 0)) / 2;
        return mesh(new TileRange(
                (int) Math.max(0, (left - margin) / stepX),
                (int) Math.max(0, (top - margin) / stepY),
                (int) Math.min(layout.width(), Math.ceil((right + margin) / stepX)),
                (int) Math.min(layout.height(), Math.ceil((bottom + margin) / stepY))));
    }

    private Mesh mesh(TileRange range) {
        TerrainMeshBuilder mesh = new TerrainMeshBuilder(ground, tileSize);
        SpriteQuad quad = new SpriteQuad(layout);
        for (Layer layer : visibleLayers) {
            IntGrid tiles = terrain.layer(layer.id());
            range.forEach(layout.drawOrder(), (x, y) -> {
                int tile = tiles.get(x, y);
                Tileset tileset = Tileset.holding(tilesets, tile);
                Sprite sprite = tileset == null ? null : tileset.sprite(tileset.indexOf(tile));
                if (tileset != null && sprite != null) {
                    mesh.use(layer.style(), sprite);
                    quad.place(x, y, tile, sprite, tileset, layer.style());
                    mesh.add(quad);
                }
            });
        }
        return mesh.build();
    }

    /** Returns the ground of a chunk that no visible layer has a tile on, as a plain white mesh. */
    public Mesh bareMesh(int chunkX, int chunkY) {
        TileRange range = range(chunkX, chunkY);
        List<IntGrid> layers =
                visibleLayers.stream().map(layer -> terrain.layer(layer.id())).toList();
        TerrainMeshBuilder mesh = new TerrainMeshBuilder(ground, tileSize);
        mesh.use(Material.PLAIN);
        SpriteQuad quad = new SpriteQuad(layout);
        for (int y = range.top(); y < range.bottom(); y++) {
            for (int x = range.left(); x < range.right(); x++) {
                if (isBare(layers, x, y)) {
                    int first = x;
                    while (x + 1 < range.right() && isBare(layers, x + 1, y) && isLevel(x, y) && isLevel(x + 1, y)) {
                        x++;
                    }
                    quad.cover(layout.tileLeft(first, y), layout.tileTop(first, y), x - first + 1);
                    mesh.add(quad);
                }
            }
        }
        return mesh.build();
    }

    /** Writes the least x, y and z and then the greatest of a box that holds a chunk's meshes. */
    public void box(int chunkX, int chunkY, float[] out, int offset) {
        TileRange range = range(chunkX, chunkY);
        int reach = (int) Math.min(Math.ceil(overhang), Limits.MAX_TILES);
        IntGrid.Range heights = terrain.heights()
                .range(range.left() - reach, range.top() - reach, range.right() + reach, range.bottom() + reach);
        // Staggered lines are shifted by half a tile, one way or the other.
        double margin = overhang + (layout.isSquareGrid() ? 0 : 0.5);
        out[offset] = below((layout.tileLeft(range.left(), range.top()) - margin) * tileSize);
        out[offset + 1] = below((double) heights.least() / Terrain.STEPS_PER_UNIT);
        out[offset + 2] = below((layout.tileTop(range.left(), range.top()) - margin) * tileSize);
        out[offset + 3] = above((layout.tileLeft(range.right() - 1, range.top()) + 1 + margin) * tileSize);
        out[offset + 4] = above((double) heights.greatest() / Terrain.STEPS_PER_UNIT);
        out[offset + 5] = above((layout.tileTop(range.left(), range.bottom() - 1) + 1 + margin) * tileSize);
    }

    /** Visits, once each, the chunks whose meshes or box may differ from those of {@code before}, of the same layout. */
    public void forEachChanged(TerrainChunks before, ChunkTable.Visitor visitor) {
        BitSet changed = new BitSet();
        if (!tilesets.equals(before.tilesets) || !looksTheSame(before.visibleLayers)) {
            changed.set(0, wide() * high());
        } else {
            for (Layer layer : visibleLayers) {
                terrain.layer(layer.id())
                        .forEachDifference(before.terrain.layer(layer.id()), (x, y) -> changed.set(y * wide() + x));
            }
            // A corner's height also bends the tiles and normals around it.
            int reach = 1 + (int) ((overhang + 2) / IntGrid.CHUNK);
            terrain.heights().forEachDifference(before.terrain.heights(), (x, y) -> {
                for (int row = Math.max(0, y - reach); row <= Math.min(high() - 1, y + reach); row++) {
                    changed.set(row * wide() + Math.max(0, x - reach), row * wide() + Math.min(wide(), x + reach + 1));
                }
            });
        }
        changed.stream().forEach(chunk -> visitor.visit(chunk % wide(), chunk / wide()));
    }

    private boolean looksTheSame(List<Layer> others) {
        if (others.size() != visibleLayers.size()) {
            return false;
        }
        for (int i = 0; i < others.size(); i++) {
            Layer layer = visibleLayers.get(i);
            if (!layer.id().equals(others.get(i).id())
                    || !layer.style().equals(others.get(i).style())) {
                return false;
            }
        }
        return true;
    }

    private TileRange range(int chunkX, int chunkY) {
        int left = Limits.checkRange("chunkX", chunkX, 0, wide() - 1) * IntGrid.CHUNK;
        int top = Limits.checkRange("chunkY", chunkY, 0, high() - 1) * IntGrid.CHUNK;
        return new TileRange(
                left,
                top,
                Math.min(layout.width(), left + IntGrid.CHUNK),
                Math.min(layout.height(), top + IntGrid.CHUNK));
    }

    /** Returns whether a tile and the ring around it are at one height, so that it can merge with its neighbour. */
    private boolean isLevel(int tileX, int tileY) {
        if (!layout.isSquareGrid()) {
            return false;
        }
        IntGrid heights = terrain.heights();
        for (int y = Math.max(0, tileY - 1); y <= Math.min(layout.height(), tileY + 2); y++) {
            for (int x = Math.max(0, tileX - 1); x <= Math.min(layout.width(), tileX + 2); x++) {
                if (heights.get(x, y) != heights.get(tileX, tileY)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean isBare(List<IntGrid> layers, int x, int y) {
        for (IntGrid layer : layers) {
            if (layer.get(x, y) != 0) {
                return false;
            }
        }
        return true;
    }

    private static float below(double value) {
        return Math.nextDown((float) value);
    }

    private static float above(double value) {
        return Math.nextUp((float) value);
    }
}
