package dev.brume.editor.culling;

import dev.brume.editor.view.Camera;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.level.GameCamera;
import dev.brume.formats.tile.TileLayout;
import dev.brume.runtime.cull.CullMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import org.joml.Vector3d;

/** Flies the game's camera along one path under each method, near and then far, a step for each frame that is drawn. */
public final class MethodComparison {
    private static final int STEPS = 7;
    private static final double FAR_FACTOR = 4;
    private static final List<CullMethod> METHODS = List.of(CullMethod.values());

    private final Workspace workspace;
    private final Camera cameraBefore;
    private final CullOptions optionsBefore;
    private final List<FrameStats> frames = new ArrayList<>();

    /** One flight: the mean of what its frames drew, and the median of their times. */
    public record Row(boolean far, CullMethod method, FrameStats typical) {}

    /** Starts the first flight. */
    public MethodComparison(Workspace workspace) {
        this.workspace = workspace;
        cameraBefore = workspace.camera();
        optionsBefore = workspace.culling().options();
        pose();
    }

    /** Returns how much is done, from 0 to 1. */
    public double progress() {
        return frames.size() / (2.0 * METHODS.size() * STEPS);
    }

    /** Takes the frame of the current step and moves on. Returns false, with the view put back, after the last. */
    public boolean advance(FrameStats frame) {
        frames.add(frame);
        if (progress() < 1) {
            pose();
            return true;
        }
        stop();
        return false;
    }

    /** Puts the camera and the method back. */
    public void stop() {
        workspace.culling().setOptions(optionsBefore);
        workspace.setCamera(cameraBefore.resized(
                workspace.camera().width(), workspace.camera().height()));
    }

    /** Returns the flights that are complete. */
    public List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        for (int flight = 0; flight < frames.size() / STEPS; flight++) {
            List<FrameStats> taken = frames.subList(flight * STEPS, (flight + 1) * STEPS);
            FrameStats typical = new FrameStats(
                    (int) mean(taken, FrameStats::props),
                    mean(taken, FrameStats::triangles),
                    (int) mean(taken, FrameStats::drawCalls),
                    median(taken, FrameStats::cullNanos),
                    median(taken, FrameStats::frameNanos));
            rows.add(new Row(flight >= METHODS.size(), METHODS.get(flight % METHODS.size()), typical));
        }
        return rows;
    }

    /** The path is the middle of the map's diagonal. */
    private void pose() {
        int flight = frames.size() / STEPS;
        double along = 0.2 + 0.6 * (frames.size() % STEPS) / (STEPS - 1);
        TileLayout layout = workspace.map().layout();
        double x = along * layout.groundWidth() * workspace.map().settings().tileSize();
        double z = along * layout.groundHeight() * workspace.map().settings().tileSize();
        GameCamera game = workspace.map().style().camera();
        double factor = flight >= METHODS.size() ? FAR_FACTOR : 1;
        GameCamera lens = new GameCamera(
                game.pitch(),
                game.yaw(),
                factor * game.height(),
                game.fieldOfView(),
                factor * game.near(),
                factor * game.far(),
                game.aspect(),
                game.triangleBudget());
        workspace
                .culling()
                .setOptions(optionsBefore
                        .withMethod(METHODS.get(flight % METHODS.size()))
                        .withVolumes(false)
                        .withTreeLevels(0));
        workspace.setCamera(workspace
                .camera()
                .through(lens)
                .aimedAt(new Vector3d(x, workspace.preview().level().ground().heightAt(x, z), z), 1));
    }

    private static long mean(List<FrameStats> frames, ToLongFunction<FrameStats> figure) {
        return Math.round(frames.stream().mapToLong(figure).average().orElseThrow());
    }

    private static long median(List<FrameStats> frames, ToLongFunction<FrameStats> figure) {
        return frames.stream().mapToLong(figure).sorted().toArray()[frames.size() / 2];
    }
}
