package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Reflection;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.TileRef;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The chosen tile layer, painted with the chosen stamp. */
public final class TileTarget extends PaintTarget {
    public TileTarget(Workspace workspace) {
        super(workspace);
    }

    @Override
    public String noun() {
        return "tiles";
    }

    @Override
    public @Nullable String obstacle() {
        Layer layer = workspace.choices().tileLayer();
        if (layer == null) {
            return "This map has no tile layer; add one in the Layers panel";
        }
        if (layer.locked() || !layer.style().visible()) {
            return "The layer \"" + layer.name() + "\" is " + (layer.locked() ? "locked" : "hidden");
        }
        return null;
    }

    @Override
    public CellGrid grid() {
        TileLayout layout = workspace.map().layout();
        double size = workspace.map().settings().tileSize();
        Layer layer = workspace.choices().tileLayer();
        Layer.Style style = layer == null ? Layer.Style.PLAIN : layer.style();
        return new CellGrid(
                layout.width(),
                layout.height(),
                size,
                size * layout.groundStepX(style.offsetX(), style.offsetY()),
                size * layout.groundStepY(style.offsetX(), style.offsetY()),
                layout.isSquareGrid() ? null : layout,
                copies());
    }

    @Override
    public Stamp copy(Region region) {
        IntGrid tiles = tiles();
        return Stamp.ofTiles(
                region.bounds(),
                (x, y) -> region.contains(x, y) ? tiles.get(x, y) : 0,
                workspace.map().tilesets());
    }

    @Override
    public boolean accepts(Stamp stamp) {
        return stamp.fits(workspace.map().tilesets());
    }

    /** Returns the tiles of the chosen layer. */
    public IntGrid tiles() {
        return workspace.map().terrain().layer(layerId());
    }

    @Override
    @Nullable
    Motif motif(long seed) {
        Stamp stamp = workspace.choices().stamp();
        if (stamp == null) {
            return null;
        }
        int[] values = workspace.choices().random().isOn() ? stamp.values() : new int[0];
        if (values.length == 0) {
            return Motif.repeating(stamp, 0, 0);
        }
        Lottery lottery = new Lottery(values, tile -> {
            Tileset tileset = Tileset.holding(workspace.map().tilesets(), tile);
            return tileset == null ? 0 : tileset.tile(tileset.indexOf(tile)).probability();
        });
        return new Motif(1, 1, values.length == 1, (x, y) -> lottery.draw(seed, x, y));
    }

    /** Takes the chosen layer's tiles, or where it has none those of the top layer that shows some. */
    @Override
    void pick(CellBox box) {
        MapSnapshot map = workspace.map();
        CellBox part = box.within(grid().box());
        List<IntGrid> layers = new ArrayList<>();
        Layer.tileLayers(map.layers()).stream()
                .filter(layer -> layer.style().visible())
                .forEach(layer -> layers.add(0, map.terrain().layer(layer.id())));
        layers.add(0, tiles());
        layers.stream()
                .filter(tiles -> !part.isEmpty()
                        && !tiles.range(part.left(), part.top(), part.right(), part.bottom())
                                .equals(new IntGrid.Range(0, 0)))
                .findFirst()
                .ifPresent(tiles -> workspace.choices().chooseStamp(Stamp.ofTiles(part, tiles::get, map.tilesets())));
    }

    @Override
    Region.BlockSource alike(Cell cell, boolean variants) {
        IntGrid tiles = tiles();
        int clicked = TileRef.number(tiles.get(cell.x(), cell.y()));
        int[] numbers = variants ? variantsOf(clicked) : new int[] {clicked};
        Region.CellTest same = (x, y) -> Arrays.binarySearch(numbers, TileRef.number(tiles.get(x, y))) >= 0;
        return (blockX, blockY) -> {
            if (blockX * 8 >= tiles.width() || blockY * 8 >= tiles.height()) {
                return 0;
            }
            IntGrid.Range range = tiles.range(blockX * 8, blockY * 8, blockX * 8 + 7, blockY * 8 + 7);
            if (range.least() != range.greatest()) {
                return same.block(blockX, blockY);
            }
            return same.test(blockX * 8, blockY * 8) ? -1L : 0;
        };
    }

    @Override
    List<String> layerKeys() {
        return List.of("tiles", layerId());
    }

    @Override
    boolean isSame(MapSnapshot one, MapSnapshot other) {
        return one.terrain().layer(layerId()).equals(other.terrain().layer(layerId()));
    }

    @Override
    Surface surface(MapSnapshot map) {
        return new TileSurface(map, layerId());
    }

    private String layerId() {
        Layer layer = workspace.choices().tileLayer();
        return layer == null ? "" : layer.id();
    }

    /** Returns, in order, a tile and those that a terrain set marks just as it marks that one. */
    private int[] variantsOf(int number) {
        Tileset tileset = Tileset.holding(workspace.map().tilesets(), number);
        if (tileset == null) {
            return new int[] {number};
        }
        IntStream others = tileset.wangSets().stream()
                .flatMapToInt(set -> set.tiles().entrySet().stream()
                        .filter(entry -> entry.getValue().equals(set.tiles().get(tileset.indexOf(number))))
                        .mapToInt(entry -> tileset.firstTile() + entry.getKey()));
        return IntStream.concat(IntStream.of(number), others).sorted().toArray();
    }

    private static final class TileSurface implements Surface {
        private final String layerId;
        private final IntGrid.Builder tiles;
        private final IntGrid original;
        private final MapSnapshot before;
        private final int[] chunk = new int[IntGrid.CHUNK_AREA];
        private IntGrid base;
        private MapSnapshot map;
        private boolean changed;

        TileSurface(MapSnapshot map, String layerId) {
            this.map = map;
            this.before = map;
            this.layerId = layerId;
            this.original = map.terrain().layer(layerId);
            this.base = original;
            this.tiles = original.edit();
        }

        @Override
        public int get(int x, int y) {
            return tiles.get(x, y);
        }

        @Override
        public void set(int x, int y, int value) {
            changed |= tiles.get(x, y) != value;
            tiles.set(x, y, value);
        }

        @Override
        public void setChunk(int chunkX, int chunkY, int[] values) {
            base.readChunk(chunkX, chunkY, chunk);
            boolean differs = false;
            for (int i = 0; i < chunk.length; i++) {
                int value = values[i] == Motif.KEEP ? chunk[i] : values[i];
                differs |= value != chunk[i];
                chunk[i] = value;
            }
            if (differs) {
                tiles.setChunk(chunkX, chunkY, chunk);
                changed = true;
            }
        }

        /** Only on an orthogonal map does flipping a tile's picture mirror it on the ground. */
        @Override
        public int reflect(int value, Reflection reflection) {
            return map.layout().orientation() == TileLayout.Orientation.ORTHOGONAL
                    ? Flips.apply(value, reflection)
                    : value;
        }

        @Override
        public MapSnapshot map() {
            if (changed) {
                base = tiles.build();
                map = base.equals(original)
                        ? before
                        : map.withTerrain(map.terrain().withLayer(layerId, base));
                changed = false;
            }
            return map;
        }
    }
}
