package dev.brume.benchmarks.fog;

import dev.brume.benchmarks.harness.Bench;
import dev.brume.runtime.fog.Team;
import dev.brume.runtime.mask.FogMask;
import dev.brume.runtime.mask.Upload;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/** A view that pans round a square, four cells a frame. Neither side's upload to a GPU is timed. */
final class MaskRace {
    private static final int VIEW = 512;
    private static final int FRAMES_A_SIDE = 125;
    private static final int WORDS_A_ROW = 17;

    /** Pixels for eight cells. */
    private final long[] exploredPixels = new long[256];

    private final long[] visiblePixels = new long[256];
    private final long[] explored = new long[2 * VIEW * WORDS_A_ROW];
    private final long[] visible = new long[explored.length];
    private final long[] redrawn = new long[VIEW * VIEW / 8];
    private final FogMask mask;
    private int frame;
    private int left;
    private int top;
    private long uploaded;

    private MaskRace(WallMap map) {
        Team team = map.halfExplored().team(0);
        mask = team.mask(VIEW, VIEW);
        for (int bit = 0; bit < explored.length * 64; bit++) {
            int x = bit % (WORDS_A_ROW * 64);
            int y = bit / (WORDS_A_ROW * 64);
            explored[bit >> 6] |= team.isExplored(x, y) ? 1L << bit : 0;
            visible[bit >> 6] |= team.isVisible(x, y) ? 1L << bit : 0;
        }
        for (int i = 0; i < 256 * 8; i++) {
            long pixel = (long) (i >> 3 >> (i & 7) & 1) << ((i & 7) * 8);
            exploredPixels[i >> 3] |= pixel * FogMask.EXPLORED;
            visiblePixels[i >> 3] |= pixel * FogMask.VISIBLE;
        }
    }

    static void report(Bench bench, WallMap map) {
        FogSuite.requireAgreement("mask", new MaskRace(map).bothDrawTheSame());
        double ours = bench.time(() -> new MaskRace(map).flushing());
        double theirs = bench.time(() -> new MaskRace(map)::redraw);
        bench.ratio("mask", 20, ours, theirs, "a full redraw from tables, same pixels");
    }

    private LongSupplier flushing() {
        Upload upload = (x, y, width, height, pixels) -> uploaded += pixels.get(0);
        return () -> {
            pan();
            mask.scrollTo(left, top);
            mask.flush(upload);
            return uploaded;
        };
    }

    private long redraw() {
        pan();
        int out = 0;
        for (int y = top; y < top + VIEW; y++) {
            int first = y * WORDS_A_ROW + (left >> 6);
            for (int word = first; word < first + VIEW / 64; word++) {
                long known = explored[word] >>> left | explored[word + 1] << 1 << ~left;
                long seen = visible[word] >>> left | visible[word + 1] << 1 << ~left;
                for (int i = 0; i < 8; i++) {
                    redrawn[out + i] = exploredPixels[(int) (known >>> (i * 8)) & 0xFF]
                            | visiblePixels[(int) (seen >>> (i * 8)) & 0xFF];
                }
                out += 8;
            }
        }
        return redrawn[frame];
    }

    private void pan() {
        int side = frame / FRAMES_A_SIDE;
        left += side == 0 ? 4 : side == 2 ? -4 : 0;
        top += side == 1 ? 4 : side == 3 ? -4 : 0;
        frame = (frame + 1) % (4 * FRAMES_A_SIDE);
    }

    private boolean bothDrawTheSame() {
        byte[] texture = new byte[VIEW * VIEW];
        for (int i = 0; i < 3 * FRAMES_A_SIDE + 10; i++) {
            redraw();
            mask.scrollTo(left, top);
            mask.flush((x, y, width, height, pixels) -> {
                for (int row = y; row < y + height; row++) {
                    pixels.get(texture, row * VIEW + x, width);
                }
            });
        }
        return IntStream.range(0, texture.length)
                .allMatch(i -> texture[(top + i / VIEW) % VIEW * VIEW + (left + i) % VIEW]
                        == (byte) (redrawn[i >> 3] >>> ((i & 7) * 8)));
    }
}
