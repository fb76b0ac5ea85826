package dev.brume.pipeline.export;

import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.Manifest;
import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.Tileset;
import dev.brume.runtime.terrain.TerrainChunks;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** What lies on each square of the ground, which is one tile a side. Squares that look alike share a stack. */
final class Stacks {
    /** Positions are rounded to this part of a square, so that equal pieces are equal anywhere on the map. */
    private static final float STEPS = 2048;

    private static final int SIDE = IntGrid.CHUNK;

    private final List<Image> images = new ArrayList<>();
    private final Map<Piece, Piece> pieces = new HashMap<>();
    private final Map<List<Piece>, Integer> numbers = new LinkedHashMap<>();
    private final IntGrid squares;

    /** A place on the ground, from the square's top left, and the place in an image that shows there. */
    record Corner(float x, float y, float u, float v) {}

    /** A tile's picture as a parallelogram, by three of its corners. */
    record Piece(Material material, Image image, Corner first, Corner across, Corner down) {}

    Stacks(Manifest manifest, Terrain terrain) {
        TileLayout layout = manifest.layout();
        // Two tilesets may share a file and differ in their transparent colour, so images go by number.
        List<Tileset> tilesets = manifest.tilesets().stream()
                .map(set -> set.withImages(this::numbered))
                .toList();
        Terrain flat = terrain.withHeights(Terrain.flat(layout).heights());
        TerrainChunks chunks = new TerrainChunks(layout, 1, tilesets, manifest.layers(), flat);
        int width = (int) Math.ceil(layout.groundWidth());
        int height = (int) Math.ceil(layout.groundHeight());
        IntGrid.Builder grid = IntGrid.zeros(width, height).edit();
        for (int top = 0; top < height; top += SIDE) {
            for (int left = 0; left < width; left += SIDE) {
                Rectangle area = new Rectangle(left, top, Math.min(SIDE, width - left), Math.min(SIDE, height - top));
                cut(chunks.meshOver(left, top, left + SIDE, top + SIDE), area, grid);
            }
        }
        squares = grid.build();
    }

    /** Returns the different stacks, each from the bottom up. */
    Collection<List<Piece>> all() {
        return numbers.keySet();
    }

    /** Returns for each square the place of its stack, counted from 1, or 0 if nothing lies on it. */
    IntGrid squares() {
        return squares;
    }

    private Image numbered(Image image) {
        images.add(image);
        return image.withPath(String.valueOf(images.size() - 1));
    }

    private void cut(Mesh flat, Rectangle area, IntGrid.Builder grid) {
        List<List<Piece>> stacks = Stream.<List<Piece>>generate(ArrayList::new)
                .limit((long) SIDE * SIDE)
                .toList();
        for (Mesh.Part part : flat.parts()) {
            Image image = images.get(Integer.parseInt(
                    Objects.requireNonNull(part.material().texture()).image()));
            // On flat ground a picture is four vertices and six indices.
            for (int index = part.firstIndex(); index < part.firstIndex() + part.indexCount(); index += 6) {
                int first = flat.indices()[index];
                Rectangle covered = squaresUnder(flat, first).intersection(area);
                for (int y = covered.y; y < covered.y + covered.height; y++) {
                    for (int x = covered.x; x < covered.x + covered.width; x++) {
                        Piece piece = new Piece(
                                part.material(),
                                image,
                                corner(flat, first, x, y),
                                corner(flat, first + 1, x, y),
                                corner(flat, first + 3, x, y));
                        stacks.get(y % SIDE * SIDE + x % SIDE).add(pieces.computeIfAbsent(piece, same -> same));
                    }
                }
            }
        }
        for (int i = 0; i < stacks.size(); i++) {
            if (!stacks.get(i).isEmpty()) {
                int number = numbers.computeIfAbsent(List.copyOf(stacks.get(i)), unused -> numbers.size() + 1);
                grid.set(area.x + i % SIDE, area.y + i / SIDE, number);
            }
        }
    }

    private static Rectangle squaresUnder(Mesh flat, int firstVertex) {
        Rectangle2D box = new Rectangle2D.Float(x(flat, firstVertex), y(flat, firstVertex), 0, 0);
        for (int vertex = firstVertex + 1; vertex < firstVertex + 4; vertex++) {
            box.add(x(flat, vertex), y(flat, vertex));
        }
        return box.getBounds();
    }

    private static Corner corner(Mesh flat, int vertex, int squareX, int squareY) {
        int uv = vertex * Mesh.STRIDE + Mesh.UV;
        return new Corner(
                x(flat, vertex) - squareX, y(flat, vertex) - squareY, flat.vertices()[uv], flat.vertices()[uv + 1]);
    }

    private static float x(Mesh flat, int vertex) {
        return Math.round(flat.vertices()[vertex * Mesh.STRIDE + Mesh.POSITION] * STEPS) / STEPS;
    }

    private static float y(Mesh flat, int vertex) {
        return Math.round(flat.vertices()[vertex * Mesh.STRIDE + Mesh.POSITION + 2] * STEPS) / STEPS;
    }
}
