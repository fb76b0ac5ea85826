package dev.brume.editor.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.testing.Desk;
import dev.brume.editor.tool.paint.BrushTool;
import dev.brume.editor.tool.paint.FillTool;
import dev.brume.formats.tile.TileLayout;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.map.PropSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LargeEditTest {
    private final Desk desk = new Desk(largeMap());
    private int waits;

    @BeforeEach
    void countWaits() {
        desk.workspace.setSlowWork(new SlowWork() {
            @Override
            public <T> T await(String title, Supplier<T> work) {
                return work.get();
            }

            @Override
            public void awaitAlone(String title, Runnable work) {
                waits++;
                CompletableFuture.runAsync(work).join();
            }
        });
    }

    @Test
    void aStrokeIsBakedInlineButAWholeFillAndItsUndoAreWaitedFor() {
        desk.workspace.choices().chooseTile(1);
        desk.drag(BrushTool.stamp(desk.workspace), 5, 5, 90, 70);
        assertThat(waits).isZero();

        desk.drag(new FillTool(desk.workspace), 300, 300);
        assertThat(waits).isEqualTo(1);
        desk.workspace.document().undo();
        assertThat(waits).isEqualTo(2);
        assertThat(desk.workspace.preview().level().map()).isSameAs(desk.map());
    }

    @Test
    void manyPropsAreWaitedForButOneMoreAmongThemIsNot() {
        addProps(0, 4000);
        assertThat(waits).isEqualTo(1);
        addProps(4000, 1);
        assertThat(waits).isEqualTo(1);
        assertThat(desk.workspace.preview().level().handles(4000)).hasSize(1);
    }

    private void addProps(int first, int count) {
        PropSet.Builder props = desk.map().props().edit();
        for (int id = first; id < first + count; id++) {
            props.add(new Prop(
                    id,
                    desk.map().models().get(0).id(),
                    Placement.onGround(id % 30, id % 29, 0, 1),
                    Prop.Details.NONE));
        }
        desk.workspace.document().apply("Add", map -> map.withProps(props.build()));
    }

    private static MapSnapshot largeMap() {
        MapSnapshot small = Desk.emptyMap();
        return MapSnapshot.empty("large", TileLayout.orthogonal(800, 800, 64), small.settings())
                .withTilesets(small.tilesets())
                .withModels(small.models())
                .withLayers(small.layers());
    }
}
