package dev.brume.formats.level;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.mesh.Mesh;
import dev.brume.formats.prop.Footprint;
import dev.brume.formats.prop.Props;
import dev.brume.formats.prop.Switchables;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.volume.Bounds;
import java.util.Map;

/**
 * Checks that a part agrees with a manifest, so that the runtime can index one by the other. Each method returns its
 * part, or throws {@link IllegalArgumentException}.
 */
record Agreement(Manifest manifest) {
    FogLayers fog(FogLayers fog) {
        same("the width in fog cells", fog.width(), manifest.settings().cellsWide(manifest.layout()));
        same("the height in fog cells", fog.height(), manifest.settings().cellsHigh(manifest.layout()));
        return fog;
    }

    Bounds bounds(Bounds bounds) {
        TileLayout layout = manifest.layout();
        same("the number of models", bounds.models().size(), manifest.models().size());
        same("the number of props", bounds.tree().count(), manifest.propCount());
        same(
                "the number of terrain chunks",
                bounds.terrainChunkCount(),
                IntGrid.chunksAcross(layout.width()) * IntGrid.chunksAcross(layout.height()));
        return bounds;
    }

    Props props(Props props) {
        same("the number of props", props.count(), manifest.propCount());
        int lastModel = manifest.models().size() - 1;
        for (int prop = 0; prop < props.count(); prop++) {
            Limits.checkRange("a prop's model", props.model(prop), 0, lastModel);
        }
        footprints(props.switchables());
        return props;
    }

    Switchables switchables(Switchables switchables) {
        footprints(switchables.footprints());
        return switchables;
    }

    private void footprints(Map<Integer, Footprint> footprints) {
        same("the number of switchable props", footprints.size(), manifest.switchableCount());
        int lastX = (manifest.settings().cellsWide(manifest.layout()) - 1) / 8;
        int lastY = (manifest.settings().cellsHigh(manifest.layout()) - 1) / 8;
        footprints.forEach((prop, footprint) -> {
            Limits.checkRange("a switchable prop", prop, 0, manifest.propCount() - 1);
            for (Footprint.Block block : footprint.blocks()) {
                Limits.checkRange("a footprint's block x", block.x(), 0, lastX);
                Limits.checkRange("a footprint's block y", block.y(), 0, lastY);
            }
        });
    }

    Terrain terrain(Terrain terrain) {
        same(
                "the width in tiles",
                terrain.heights().width() - 1,
                manifest.layout().width());
        same(
                "the height in tiles",
                terrain.heights().height() - 1,
                manifest.layout().height());
        return terrain;
    }

    Mesh mesh(int model, Mesh mesh) {
        same(
                "the number of triangles",
                mesh.triangleCount(),
                manifest.models().get(model).triangles());
        return mesh;
    }

    private static void same(String name, int found, int expected) {
        if (found != expected) {
            throw new IllegalArgumentException(name + " is " + found + ", but the manifest says " + expected);
        }
    }
}
