package dev.brume.editor.ui.layers;

import dev.brume.editor.map.FogPaint;
import dev.brume.formats.grid.FogLayers;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The fog layers as a designer reads of them. */
final class FogNames {
    private FogNames() {}

    static List<String> paintable(MapSnapshot map) {
        return Stream.concat(FogPaint.STANDARD.stream(), FogPaint.areas(map).stream())
                .toList();
    }

    static String title(String layer) {
        return FogPaint.isArea(layer)
                ? FogPaint.areaName(layer)
                : layer.substring(0, 1).toUpperCase(Locale.ROOT) + layer.substring(1);
    }

    static String meaning(String layer) {
        return switch (layer) {
            case FogLayers.OPAQUE -> "Blocks sight";
            case FogLayers.SOLID -> "Cannot be walked on";
            case FogLayers.COVER -> "Hides what stands in it";
            case FogLayers.REVEALED -> "Explored from the start";
            case FogLayers.SHROUDED -> "Never seen, never explored";
            default -> "Area that scripts reveal or hide";
        };
    }
}
