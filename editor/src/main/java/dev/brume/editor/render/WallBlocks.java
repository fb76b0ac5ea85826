package dev.brume.editor.render;

import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.mesh.Material;
import dev.brume.formats.mesh.Mesh;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import dev.brume.runtime.terrain.Ground;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Stands a block on each cell that is painted as opaque, since such a cell has no look of its own. */
final class WallBlocks {
    private static final Material SLATE =
            new Material(0.36f, 0.39f, 0.5f, 1, null, Material.AlphaMode.OPAQUE, 0, false);

    /** The corners of each face of a box but the bottom, counter-clockwise; bits 0, 1 and 2 pick the far x, y and z. */
    private static final int[][] FACES = {{2, 6, 7, 3}, {4, 5, 7, 6}, {1, 0, 2, 3}, {5, 1, 3, 7}, {0, 4, 6, 2}};

    private static final float[][] NORMALS = {{0, 1, 0}, {0, 0, 1}, {0, 0, -1}, {1, 0, 0}, {-1, 0, 0}};

    private WallBlocks() {}

    static Mesh mesh(MapSnapshot map, Ground ground, int chunkX, int chunkY) {
        PaintedLayer painted = map.paintedLayer(FogLayers.OPAQUE);
        int side = IntGrid.CHUNK * map.settings().fogCellsPerTile();
        double size = map.settings().cellSize();
        double height = map.settings().eyeHeight();
        List<double[]> boxes = new ArrayList<>();
        for (int y = chunkY * side; y < (chunkY + 1) * side; y++) {
            double[] run = null;
            for (int x = chunkX * side; x < (chunkX + 1) * side; x++) {
                if (painted.get(x, y) != Paint.SET) {
                    run = null;
                    continue;
                }
                double base = ground.heightAt((x + 0.5) * size, (y + 0.5) * size);
                if (run == null || run[4] != base + height) {
                    run = new double[] {x * size, base - size, y * size, 0, base + height, (y + 1) * size};
                    boxes.add(run);
                }
                run[3] = (x + 1) * size;
            }
        }
        return meshOf(boxes);
    }

    private static Mesh meshOf(List<double[]> boxes) {
        int faces = boxes.size() * FACES.length;
        float[] vertices = new float[faces * 4 * Mesh.STRIDE];
        int[] indices = new int[faces * 6];
        for (int face = 0; face < faces; face++) {
            double[] box = boxes.get(face / FACES.length);
            for (int corner = 0; corner < 4; corner++) {
                int at = (face * 4 + corner) * Mesh.STRIDE;
                int bits = FACES[face % FACES.length][corner];
                for (int axis = 0; axis < 3; axis++) {
                    vertices[at + Mesh.POSITION + axis] = (float) box[axis + 3 * (bits >> axis & 1)];
                }
                System.arraycopy(NORMALS[face % FACES.length], 0, vertices, at + Mesh.NORMAL, 3);
                Arrays.fill(vertices, at + Mesh.COLOR, at + Mesh.COLOR + 4, 1);
            }
            for (int i = 0; i < 6; i++) {
                indices[face * 6 + i] = face * 4 + (i < 3 ? i : (i - 1) % 4);
            }
        }
        return new Mesh(vertices, indices, List.of(new Mesh.Part(SLATE, 0, indices.length)));
    }
}
