package dev.brume.pipeline.bake;

import dev.brume.formats.grid.Blocks;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.prop.Footprint;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Tile;
import dev.brume.formats.tile.TileLayout;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.pipeline.model.ModelPart;
import dev.brume.runtime.terrain.Ground;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongPredicate;

/** The bake's rule word for word, a cell at a time, with no chunks and nothing kept apart. */
final class LiteralBake {
    private final MapSnapshot map;
    private final Ground ground;
    private final List<Layer> tileLayers;
    private final List<Footprint.Block> propBlocks = new ArrayList<>();

    private LiteralBake(MapSnapshot map) {
        this.map = map;
        this.ground = new Ground(map.terrain(), map.settings().tileSize());
        this.tileLayers = Layer.tileLayers(map.layers());
    }

    /** Returns the layers that have a set cell, while the switchable props whose ids pass {@code isOn} stand. */
    static Map<String, MutableBitGrid> layers(MapSnapshot map, ModelLibrary library, LongPredicate isOn) {
        LiteralBake bake = new LiteralBake(map);
        map.props().forEach(prop -> bake.add(prop, library, isOn.test(prop.id())));
        Map<String, MutableBitGrid> layers = new TreeMap<>();
        for (int y = 0; y < map.cellsHigh(); y++) {
            for (int x = 0; x < map.cellsWide(); x++) {
                for (String name : bake.layersAt(x, y)) {
                    layers.computeIfAbsent(name, unused -> new MutableBitGrid(map.cellsWide(), map.cellsHigh()))
                            .set(x, y, true);
                }
            }
        }
        return layers;
    }

    private void add(Prop prop, ModelLibrary library, boolean on) {
        MapModel model = map.models().stream()
                .filter(candidate -> candidate.id().equals(prop.model()))
                .findFirst()
                .orElseThrow();
        ModelSettings settings = model.settings().overriddenBy(prop.details().overrides());
        float[] transform = Transforms.of(prop.placement(), Objects.requireNonNullElse(settings.scale(), 1.0), ground);
        double groundY = ground.heightAt(prop.placement().x(), prop.placement().z());
        List<ModelPart> parts = library.variant(model.file(), settings).parts();
        boolean hasDoor = parts.stream().anyMatch(ModelPart::isDoor);
        for (ModelPart part : parts) {
            boolean switchable = hasDoor ? part.isDoor() : Objects.equals(settings.switchable(), true);
            if (on || !switchable) {
                propBlocks.addAll(part.footprinter(settings, map.settings(), map.cellsWide(), map.cellsHigh())
                        .footprint(transform, 0, groundY)
                        .blocks());
            }
        }
    }

    private Set<String> layersAt(int x, int y) {
        Set<String> set = new HashSet<>();
        double centreX = (x + 0.5) / map.settings().fogCellsPerTile();
        double centreY = (y + 0.5) / map.settings().fogCellsPerTile();
        for (Layer layer : tileLayers) {
            Tile tile = tileAt(layer, centreX, centreY);
            addIf(tile.opaque(), set, "opaque");
            addIf(tile.solid(), set, "solid");
            addIf(tile.cover(), set, "cover");
        }
        addIf(isSteep(centreX, centreY), set, "solid");
        double tiers = ground.heightInTiles(centreX, centreY) / map.settings().tierHeight();
        long tier = Math.max(-8, Math.min(7, (long) Math.floor(tiers + 0.5)));
        for (int bit = 0; bit < 4; bit++) {
            addIf((tier >> bit & 1) == 1, set, FogLayers.TIER_BITS.get(bit));
        }
        boolean walkable = false;
        for (Footprint.Block block : propBlocks) {
            if (block.x() == x / 8 && block.y() == y / 8) {
                addIf((block.opaque() & Blocks.bit(x, y)) != 0, set, "opaque");
                addIf((block.solid() & Blocks.bit(x, y)) != 0, set, "solid");
                walkable |= (block.walkable() & Blocks.bit(x, y)) != 0;
            }
        }
        if (walkable) {
            set.remove("solid");
        }
        map.painted().forEach((name, paint) -> {
            addIf(paint.get(x, y) == Paint.SET, set, name);
            if (paint.get(x, y) == Paint.CLEAR) {
                set.remove(name);
            }
        });
        return set;
    }

    private Tile tileAt(Layer layer, double x, double y) {
        TileLayout layout = map.layout();
        Layer.Style style = layer.style();
        int index = layout.tileAt(
                x - layout.groundStepX(style.offsetX(), style.offsetY()),
                y - layout.groundStepY(style.offsetX(), style.offsetY()));
        if (index < 0 || !map.terrain().tiles().containsKey(layer.id())) {
            return Tile.PLAIN;
        }
        int tile = map.terrain().layer(layer.id()).get(index % layout.width(), index / layout.width());
        Tileset tileset = Tileset.holding(map.tilesets(), tile);
        return tileset == null ? Tile.PLAIN : tileset.tile(tileset.indexOf(tile));
    }

    /** Measures the surface near each edge of the cell, which finds every triangle that the cell lies on. */
    private boolean isSteep(double centreX, double centreY) {
        double reach = 0.25 / map.settings().fogCellsPerTile();
        double step = reach / 8;
        for (int[] towards : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            double x = centreX + towards[0] * reach;
            double y = centreY + towards[1] * reach;
            double here = ground.heightInTiles(x, y);
            double rise =
                    Math.hypot(ground.heightInTiles(x + step, y) - here, ground.heightInTiles(x, y + step) - here);
            if (rise > 0
                    && Math.toDegrees(Math.atan2(rise, step * map.settings().tileSize()))
                            > map.settings().maxSlope() + 1e-7) {
                return true;
            }
        }
        return false;
    }

    private static void addIf(boolean condition, Set<String> set, String name) {
        if (condition) {
            set.add(name);
        }
    }
}
