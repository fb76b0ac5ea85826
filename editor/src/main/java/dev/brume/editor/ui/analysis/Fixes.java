package dev.brume.editor.ui.analysis;

import dev.brume.editor.tool.Reflection;
import dev.brume.editor.tool.Symmetry;
import dev.brume.formats.grid.FogLayers;
import dev.brume.pipeline.analysis.Finding;
import dev.brume.pipeline.analysis.Rule;
import dev.brume.pipeline.analysis.Spot;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Paint;
import dev.brume.pipeline.map.PaintedLayer;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The edits that mend a finding with no choice to make. */
final class Fixes {
    private Fixes() {}

    static boolean exists(Rule rule) {
        return rule == Rule.SIGHT_LEAK || rule == Rule.DUPLICATE_PROP;
    }

    /** Paints the leaks' cells opaque, and their mirror images, as a brush would. */
    static MapSnapshot closeLeaks(MapSnapshot map, List<Finding> leaks, Symmetry symmetry) {
        PaintedLayer.Builder opaque = map.paintedLayer(FogLayers.OPAQUE).edit();
        for (Reflection copy : symmetry.copies(map.layout())) {
            for (Finding leak : leaks) {
                Spot at = Objects.requireNonNull(leak.spot());
                opaque.paint(
                        (int) copy.x(at.cellX(), at.cellY(), map.cellsWide() - 1),
                        (int) copy.y(at.cellX(), at.cellY(), map.cellsHigh() - 1),
                        Paint.SET);
            }
        }
        return map.withPaintedLayer(FogLayers.OPAQUE, opaque.build());
    }

    /** Returns the chosen findings, and those among {@code all} that lie on their mirror images. */
    static List<Finding> withTwins(MapSnapshot map, List<Finding> chosen, List<Finding> all, Symmetry symmetry) {
        double width = map.layout().groundWidth() * map.settings().tileSize();
        double depth = map.layout().groundHeight() * map.settings().tileSize();
        Set<List<Long>> images = new HashSet<>();
        for (Reflection copy : symmetry.copies(map.layout())) {
            for (Finding finding : copy.equals(Reflection.NONE) ? List.<Finding>of() : chosen) {
                Spot at = Objects.requireNonNull(finding.spot());
                images.add(key(copy.x(at.x(), at.z(), width), copy.y(at.x(), at.z(), depth)));
            }
        }
        Set<Finding> picked = new HashSet<>(chosen);
        return all.stream()
                .filter(other -> picked.contains(other)
                        || (other.spot() != null
                                && images.contains(
                                        key(other.spot().x(), other.spot().z()))))
                .toList();
    }

    static MapSnapshot deleteCopies(MapSnapshot map, List<Finding> duplicates) {
        PropSet.Builder props = map.props().edit();
        for (Finding finding : duplicates) {
            for (Prop copy : finding.props()) {
                props.remove(copy);
            }
        }
        return map.withProps(props.build());
    }

    /** Positions have four decimals. */
    private static List<Long> key(double x, double z) {
        return List.of(Math.round(x * 10_000), Math.round(z * 10_000));
    }
}
