package dev.brume.pipeline.bake;

import dev.brume.formats.level.Level;
import dev.brume.formats.level.Manifest;
import dev.brume.formats.volume.Bounds;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.runtime.terrain.TerrainChunks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The bakers of each part of one level. A full bake runs them once; a live bake goes on to feed them edits. */
record LevelBaker(String name, Assets assets, ImageCopies images, ModelTable models, PropBaker props, FogBaker fog) {

    /**
     * A whole level.
     *
     * @param sources by prop number, the map's prop that it came from
     */
    record Result(Level level, List<Prop> sources) {}

    /** Prepares to bake maps with the layout and settings of {@code map}, for a manifest {@code depth} folders down. */
    static LevelBaker of(MapSnapshot map, String name, int depth, ModelLibrary library, boolean placeholders) {
        Assets assets = new Assets(depth);
        ModelTable models = new ModelTable(assets);
        return new LevelBaker(
                name,
                assets,
                new ImageCopies(assets),
                models,
                new PropBaker(map, library, models, placeholders),
                new FogBaker(map));
    }

    /** Bakes all of the first map. {@code switchables} gets each switchable prop, before paint overrules any cell. */
    Result bakeAll(MapSnapshot map, Consumer<BakedProp> switchables) {
        images.update(map);
        TerrainChunks terrain = terrainChunks(map);
        List<Prop> all = new ArrayList<>(map.props().count());
        map.props().forEach(all::add);
        PropTable table = new PropTable(all.size());
        props.bake(all, terrain.ground(), prop -> {
            table.add(prop);
            if (prop.switchable()) {
                switchables.accept(prop);
            } else {
                fog.add(prop.footprint());
            }
        });
        fog.update(map, null);
        PropTable.Sorted sorted = table.sort(fog::overruled);
        Level level = Level.of(
                manifest(
                        map,
                        sorted.props().count(),
                        sorted.props().switchables().size()),
                fog.layers(),
                new Bounds(models.volumes(), sorted.tree(), boxesOf(terrain)),
                sorted.props(),
                map.terrain(),
                assets::open);
        return new Result(level, sorted.sources());
    }

    TerrainChunks terrainChunks(MapSnapshot map) {
        return new TerrainChunks(
                map.layout(), map.settings().tileSize(), images.tilesets(), images.layers(), map.terrain());
    }

    Manifest manifest(MapSnapshot map, int propCount, int switchableCount) {
        return new Manifest(
                map.id(),
                name,
                map.settings(),
                map.layout(),
                images.tilesets(),
                images.layers(),
                models.infos(),
                map.markers(),
                map.properties(),
                propCount,
                switchableCount,
                map.style());
    }

    List<String> warnings() {
        return Stream.concat(images.warnings().stream(), props.warnings().stream())
                .toList();
    }

    private static float[] boxesOf(TerrainChunks terrain) {
        float[] boxes = new float[terrain.wide() * terrain.high() * BakedProp.BOX_FLOATS];
        for (int chunk = 0; chunk < terrain.wide() * terrain.high(); chunk++) {
            terrain.box(chunk % terrain.wide(), chunk / terrain.wide(), boxes, chunk * BakedProp.BOX_FLOATS);
        }
        return boxes;
    }
}
