package dev.brume.editor.tool.paint;

import dev.brume.editor.tool.Reflection;
import dev.brume.pipeline.map.MapSnapshot;
import java.util.List;

/**
 * Cells that were lifted or pasted, and the map beneath them. While nothing else is edited they can be moved again
 * without harming what they were put down on.
 *
 * @param layers what they float over, as {@link PaintTarget#layerKeys} gives it
 * @param outline a stamp that is not 0 wherever the selection is, holes included
 */
public record Floating(List<String> layers, MapSnapshot under, Stamp content, Stamp outline, int left, int top) {
    /** Lifts a region out of the map. */
    static Floating lift(PaintTarget target, Region region) {
        Canvas canvas = target.openWhole(target.workspace.map());
        canvas.fill(region, Motif.ERASE);
        return over(canvas.map(), target, region);
    }

    /** Returns a copy of a region that floats over some map. */
    static Floating over(MapSnapshot under, PaintTarget target, Region region) {
        CellBox box = region.bounds();
        return new Floating(
                target.layerKeys(),
                under,
                target.copy(region),
                Stamp.ofFog(box, (x, y) -> region.contains(x, y) ? 1 : 0),
                box.left(),
                box.top());
    }

    Floating movedBy(int right, int down) {
        return new Floating(layers, under, content, outline, left + right, top + down);
    }

    /** Returns it flipped or turned about its middle. */
    Floating reflected(Reflection reflection) {
        Stamp turned = content.reflected(reflection);
        return new Floating(
                layers,
                under,
                turned,
                outline.reflected(reflection),
                left + (content.width() - turned.width()) / 2,
                top + (content.height() - turned.height()) / 2);
    }

    CellBox box() {
        return CellBox.at(left, top, content.width(), content.height());
    }

    Region region(CellGrid grid) {
        Motif inside = Motif.repeating(outline, left, top);
        Region.CellTest test = (x, y) -> inside.at(x, y) != Motif.KEEP;
        return new Region.Builder(grid.width(), grid.height())
                .add(box(), test::block)
                .build();
    }

    /** Returns the map with it put down on its region. */
    MapSnapshot laid(PaintTarget target, Region region) {
        Canvas canvas = target.openWhole(under);
        canvas.fill(region, Motif.repeating(content, left, top));
        return canvas.map();
    }
}
