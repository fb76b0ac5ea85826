package dev.brume.pipeline.export;

import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.Level;
import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.mesh.Srgb;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import dev.brume.runtime.terrain.TerrainChunks;
import java.awt.Dimension;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A level's tile layers painted into one. The runtime draws layers exactly on one another, in order, which an engine
 * that sorts for itself cannot do; a single surface has nothing to fight with at any distance.
 */
final class PaintedGround {
    private static final long MOST_PIXELS = 1L << 25;
    private static final int LONGEST_SQUARE = 1024;
    private static final String LAYER = "painted";
    private static final int GREY = 148;
    private static final float LINEAR_GREY = Srgb.toLinear(GREY / 255.0);
    private static final Material BARE =
            new Material(LINEAR_GREY, LINEAR_GREY, LINEAR_GREY, 1, null, Material.AlphaMode.OPAQUE, 0.5f, false);

    private final Atlas atlas;
    private final TerrainChunks chunks;
    private final boolean hasBareGround;

    PaintedGround(Level level, Images images, Consumer<String> warnings) {
        TileLayout layout = level.manifest().layout();
        Stacks stacks = new Stacks(level.manifest(), level.terrain());
        int count = stacks.all().size();
        Dimension size = squareSize(layout, count, warnings);
        atlas = new Atlas(size.width, size.height, count);
        // The squares around a staggered map's ragged edge are no part of it.
        hasBareGround = layout.isSquareGrid();
        StackPainter painter =
                new StackPainter(images, size.width, size.height, hasBareGround ? 0xff00_0000 | GREY * 0x010101 : 0);
        int[] tileOfStack =
                stacks.all().stream().map(painter::paint).mapToInt(atlas::add).toArray();
        IntGrid tiles = renumbered(stacks.squares(), tileOfStack);
        TileLayout squares = new TileLayout(
                TileLayout.Orientation.ORTHOGONAL,
                tiles.width(),
                tiles.height(),
                0,
                0,
                size.width,
                size.height,
                TileLayout.Stagger.DEFAULT,
                0,
                0,
                TileLayout.DrawOrder.RIGHT_DOWN);
        Terrain terrain = (hasBareGround ? level.terrain() : Terrain.flat(squares)).withLayer(LAYER, tiles);
        chunks = new TerrainChunks(
                squares,
                level.manifest().settings().tileSize(),
                atlas.finish(),
                List.of(Layer.ofTiles(LAYER, LAYER)),
                terrain);
    }

    int chunksWide() {
        return chunks.wide();
    }

    int chunksHigh() {
        return chunks.high();
    }

    /** Returns the painted squares of a chunk. */
    Mesh tiles(int chunkX, int chunkY) {
        return restyled(chunks.mesh(chunkX, chunkY), material -> {
            Material.Texture sheet = Objects.requireNonNull(material.texture());
            return new Material(1, 1, 1, 1, sheet, atlas.modeOf(sheet.image()), 0.5f, false);
        });
    }

    /** Returns the rest of a chunk, in grey. */
    Mesh bare(int chunkX, int chunkY) {
        return hasBareGround
                ? restyled(chunks.bareMesh(chunkX, chunkY), plain -> BARE)
                : new Mesh(new float[0], new int[0], List.of());
    }

    /** Returns one of its textures, or null if the path is none of them. */
    byte @Nullable [] png(String path) {
        return atlas.png(path);
    }

    private static Dimension squareSize(TileLayout layout, int count, Consumer<String> warnings) {
        int longest = Math.max(layout.tilePixelWidth(), layout.tilePixelHeight());
        Dimension whole = layout.orientation() == TileLayout.Orientation.ISOMETRIC
                ? new Dimension(longest, longest)
                : new Dimension(layout.tilePixelWidth(), layout.tilePixelHeight());
        Dimension size = whole;
        while ((long) size.width * size.height * count > MOST_PIXELS
                || Math.max(size.width, size.height) > LONGEST_SQUARE) {
            size = new Dimension((size.width + 1) / 2, (size.height + 1) / 2);
        }
        if (count > 0 && !size.equals(whole)) {
            warnings.accept("the ground has " + count + " different squares, so the scene shows each with " + size.width
                    + "x" + size.height + " pixels instead of " + whole.width + "x" + whole.height);
        }
        return size;
    }

    private static IntGrid renumbered(IntGrid squares, int[] tileOfStack) {
        IntGrid.Builder tiles = squares.edit();
        int[] chunk = new int[IntGrid.CHUNK_AREA];
        squares.forEachChunk((x, y) -> {
            squares.readChunk(x, y, chunk);
            tiles.setChunk(
                    x,
                    y,
                    Arrays.stream(chunk)
                            .map(stack -> stack == 0 ? 0 : tileOfStack[stack - 1])
                            .toArray());
        });
        return tiles.build();
    }

    private static Mesh restyled(Mesh mesh, UnaryOperator<Material> change) {
        List<Mesh.Part> parts = mesh.parts().stream()
                .map(part -> new Mesh.Part(change.apply(part.material()), part.firstIndex(), part.indexCount()))
                .toList();
        return new Mesh(mesh.vertices(), mesh.indices(), parts);
    }
}
