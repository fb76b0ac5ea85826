package dev.brume.pipeline.raster;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.tile.Layer;
import dev.brume.formats.tile.Sprite;
import dev.brume.formats.tile.Tile;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.map.MapSnapshot;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** A map's visible tile layers as a picture, drawn a band of rows at a time. For one thread at a time. */
public final class TileRaster {
    private final MapSnapshot map;
    private final double scale;
    private final PixelGrid grid;
    private final Rectangle2D bounds;
    private final Sheets sheets;
    private final double reach;
    private final Map<Look, Optional<Stamp>> stamps = new HashMap<>();

    private record Look(int tile, int tint) {}

    /** Prepares a picture that is {@code scale} times the art's size. {@code warnings} hears of unreadable images. */
    public TileRaster(MapSnapshot map, double scale, Consumer<String> warnings) {
        this.map = map;
        this.scale = Limits.checkPositive("scale", scale);
        grid = new PixelGrid(map.layout());
        bounds = grid.bounds();
        makeRoomFor(map.layers(), Layer.Style.PLAIN);
        sheets = new Sheets(warnings);
        reach = map.tilesets().stream()
                .mapToDouble(tileset -> Stamp.reachOf(tileset, map.layout()))
                .max()
                .orElse(0);
    }

    /** Returns the picture's width in pixels, which may be far too many to draw. */
    public long width() {
        return Math.max(1, (long) (bounds.getWidth() * scale));
    }

    /** Returns the picture's height in pixels. */
    public long height() {
        return Math.max(1, (long) (bounds.getHeight() * scale));
    }

    /** Returns the map from the ground, in tile units, to the picture. */
    public AffineTransform groundToPixels() {
        AffineTransform transform = AffineTransform.getScaleInstance(scale, scale);
        transform.translate(-bounds.getX(), -bounds.getY());
        transform.concatenate(grid.groundToPixels());
        return transform;
    }

    /** Draws the rows from {@code top} down into a band as wide as the picture. */
    public void draw(Pixels band, int top) {
        for (Layer layer : Layer.tileLayers(map.layers())) {
            if (layer.style().visible()) {
                draw(map.terrain().layer(layer.id()), layer.style(), band, top);
            }
        }
    }

    private void draw(IntGrid tiles, Layer.Style style, Pixels band, int top) {
        double shiftX = style.offsetX() - bounds.getX();
        double shiftY = style.offsetY() - bounds.getY();
        int opacity = (int) Math.round(255 * Math.max(0, Math.min(1, style.opacity())));
        grid.forEach(
                top / scale - shiftY - reach, (top + band.height) / scale - shiftY + reach, (x, y, left, bottom) -> {
                    int tile = tiles.get(x, y);
                    if (tile != 0) {
                        stamps.computeIfAbsent(new Look(tile, style.tint()), this::stampOf)
                                .ifPresent(stamp -> stamp.draw(
                                        band,
                                        (left + shiftX) * scale,
                                        (bottom + shiftY) * scale - top,
                                        opacity,
                                        style.blend()));
                    }
                });
    }

    private Optional<Stamp> stampOf(Look look) {
        Tileset tileset = Tileset.holding(map.tilesets(), look.tile);
        if (tileset == null) {
            return Optional.empty();
        }
        int index = tileset.indexOf(look.tile);
        List<Tile.Frame> frames = tileset.tile(index).animation();
        Sprite sprite = tileset.sprite(frames.isEmpty() ? index : frames.get(0).tile());
        return sprite == null || sprite.width() < 1 || sprite.height() < 1
                ? Optional.empty()
                : Optional.of(
                        new Stamp(sheets.cut(sprite, look.tint), sprite, look.tile, tileset, map.layout(), scale));
    }

    /** As in Tiled, the picture grows to hold every shifted layer, whatever its kind and even if it is hidden. */
    private void makeRoomFor(List<Layer> layers, Layer.Style group) {
        Rectangle2D tiles = grid.bounds();
        for (Layer layer : layers) {
            Layer.Style style = layer.style().inside(group);
            if (layer.kind() != Layer.Kind.GROUP) {
                bounds.add(
                        tiles.getMinX() + Math.floor(style.offsetX()), tiles.getMinY() + Math.floor(style.offsetY()));
                bounds.add(tiles.getMaxX() + Math.ceil(style.offsetX()), tiles.getMaxY() + Math.ceil(style.offsetY()));
            }
            makeRoomFor(layer.children(), style);
        }
    }
}
