package dev.brume.editor.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.testing.Desk;
import java.util.List;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class SymmetryGuideTest {
    private final Desk desk = new Desk();
    private final int width = desk.map().layout().width();
    private final int height = desk.map().layout().height();

    @Test
    void aMirrorLineCrossesTheWholeMapThroughItsMiddle() {
        assertThat(lines(Symmetry.LEFT_RIGHT)).singleElement().satisfies(line -> {
            assertThat(line.points()).extracting(Vector3dc::x).containsOnly(width / 2.0);
            assertThat(line.points()).extracting(Vector3dc::z).startsWith(0.0).endsWith((double) height);
        });
    }

    @Test
    void aTurnShowsOnlyASmallCrossAtTheCentre() {
        assertThat(lines(Symmetry.HALF_TURN))
                .hasSize(2)
                .flatExtracting(Sketch.Path::points)
                .allMatch(point -> point.distance(width / 2.0, point.y(), height / 2.0) < 2);
    }

    @Test
    void nothingShowsWhereNoEditIsRepeated() {
        assertThat(lines(Symmetry.NONE)).isEmpty();
        assertThat(lines(Symmetry.QUARTER_TURNS)).as("on an oblong map").isEmpty();
    }

    private List<Sketch.Path> lines(Symmetry symmetry) {
        Sketch sketch = new Sketch(desk.workspace.preview().level().ground(), 1);
        SymmetryGuide.draw(sketch, symmetry, desk.map());
        return sketch.paths();
    }
}
