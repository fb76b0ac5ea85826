package dev.brume.pipeline.tiled;

import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.level.GameCamera;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.level.MapStyle;
import dev.brume.formats.level.Marker.Point;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Puts a map together from its element. */
final class MapReader {
    private static final Map<String, Layer.Kind> KINDS = Map.of(
            "layer", Layer.Kind.TILES,
            "objectgroup", Layer.Kind.OBJECTS,
            "imagelayer", Layer.Kind.IMAGE,
            "group", Layer.Kind.GROUP);

    private final Element map;
    private final Sources sources;
    private final Images images;
    private final Numbering layerIds;
    private final Numbering objectIds;
    private final PropertyReader properties;
    private final Tilesets tilesets;
    private final TileLayers tileLayers;
    private final Area area;
    private final TileLayout layout;
    private final LevelSettings settings;
    private final Projection projection;
    private final Map<String, IntGrid> tiles = new HashMap<>();
    private final List<ObjectLayer> objectLayers = new ArrayList<>();

    /** An object layer, with the style that its groups give it. */
    private record ObjectLayer(Element element, String id, Layer.Style style) {}

    MapReader(Element map, Sources sources) {
        this.map = map;
        this.sources = sources;
        Area declared = Layouts.declaredArea(map);
        List<Element> layers = new ArrayList<>();
        collectLayers(map, layers);
        List<Element> objects = new ArrayList<>();
        layers.forEach(layer -> objects.addAll(layer.children("object")));
        layerIds = new Numbering(layers, sources);
        objectIds = new Numbering(objects, sources);
        images = new Images(sources);
        properties = new PropertyReader(sources, objectIds);
        tilesets = new Tilesets(map, sources, new TilesetReader(sources, images, properties));
        for (Element object : objects) {
            tilesets.resolve(object.gid(), object);
        }
        tileLayers = new TileLayers(declared, tilesets, sources);
        layers.removeIf(layer -> !layer.tag().equals("layer"));
        area = map.flag("infinite", false) ? tileLayers.extent(layers) : declared;
        layout = Layouts.of(map, area);
        settings = LevelSettings.defaultsFor(layout);
        projection = Projection.of(layout);
    }

    MapSnapshot read(String id) {
        MapSnapshot empty = map.checked(() -> MapSnapshot.empty(id, layout, settings));
        List<Layer> layers = layersIn(map, Layer.Style.PLAIN);
        ObjectReader reader = new ObjectReader(sources, objectIds, tilesets, projection);
        ObjectSorter sorter = new ObjectSorter(empty, sources);
        for (ObjectLayer layer : objectLayers) {
            double shiftX = layout.groundStepX(layer.style.offsetX(), layer.style.offsetY());
            double shiftZ = layout.groundStepY(layer.style.offsetX(), layer.style.offsetY());
            for (Element object : layer.element.children("object")) {
                sorter.add(reader.read(object, layer.id, shiftX, shiftZ), object);
            }
        }
        Point corner = pictureCorner();
        return sorter.finish()
                .withTilesets(tilesets.all())
                .withLayers(layers)
                .withTerrain(new Terrain(empty.terrain().heights(), tiles))
                .withProperties(properties.of(map))
                .withStyle(new MapStyle(
                        map.text("class"),
                        map.color("backgroundcolor", 0),
                        map.number("parallaxoriginx", 0) - corner.x(),
                        map.number("parallaxoriginy", 0) - corner.z(),
                        GameCamera.DEFAULT));
    }

    private static void collectLayers(Element owner, List<Element> found) {
        for (Element child : owner.children()) {
            if (KINDS.containsKey(child.tag())) {
                found.add(child);
                collectLayers(child, found);
            }
        }
    }

    private List<Layer> layersIn(Element owner, Layer.Style inherited) {
        List<Layer> layers = new ArrayList<>();
        for (Element child : owner.children()) {
            if (KINDS.containsKey(child.tag())) {
                layers.add(layer(child, Objects.requireNonNull(KINDS.get(child.tag())), inherited));
            }
        }
        return layers;
    }

    private Layer layer(Element layer, Layer.Kind kind, Layer.Style inherited) {
        String id = "layer-" + layerIds.take(layer);
        Layer.Style style = style(layer, kind);
        if (kind == Layer.Kind.TILES) {
            IntGrid grid = tileLayers.read(layer, area);
            // As in a map that was loaded, a layer with no tiles has no grid.
            grid.forEachChunk((chunkX, chunkY) -> tiles.put(id, grid));
        } else if (kind == Layer.Kind.OBJECTS) {
            objectLayers.add(new ObjectLayer(layer, id, style.inside(inherited)));
        }
        Image image = kind == Layer.Kind.IMAGE ? images.of(layer) : null;
        return new Layer(
                id,
                layer.text("name"),
                layer.text("class"),
                kind,
                layer.flag("locked", false),
                style,
                image == null
                        ? null
                        : new Layer.Backdrop(image, layer.flag("repeatx", false), layer.flag("repeaty", false)),
                kind == Layer.Kind.GROUP ? layersIn(layer, style.inside(inherited)) : List.of(),
                properties.of(layer));
    }

    private Layer.Style style(Element layer, Layer.Kind kind) {
        double offsetX = layer.number("offsetx", 0);
        double offsetY = layer.number("offsety", 0);
        if (kind == Layer.Kind.IMAGE) {
            // Before Tiled 0.15 an image's offset was its position.
            offsetX += layer.number("x", 0) - pictureCorner().x();
            offsetY += layer.number("y", 0) - pictureCorner().z();
        }
        return new Layer.Style(
                layer.flag("visible", true),
                Math.max(0, Math.min(1, layer.number("opacity", 1))),
                layer.color("tintcolor", Layer.Style.PLAIN.tint()),
                offsetX,
                offsetY,
                layer.number("parallaxx", 1),
                layer.number("parallaxy", 1),
                layer.choice("mode", Layer.Blend.NORMAL),
                layer.color("color", 0),
                layer.oneOf("draworder", "topdown", "index") == 0);
    }

    /** Returns how far the picture's top left moves, in pixels, when an infinite map is cut down to its tiles. */
    private Point pictureCorner() {
        Point corner = projection.onScreen(projection.origin());
        int lostRows = projection.isIsometric() ? map.integer("height", 0) - layout.height() : 0;
        return new Point(corner.x() + lostRows * projection.stepX().x(), corner.z());
    }
}
