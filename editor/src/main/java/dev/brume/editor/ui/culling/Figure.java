package dev.brume.editor.ui.culling;

import dev.brume.editor.culling.FrameStats;
import java.util.Locale;

/** The things that are measured in a frame, and how each is written. */
enum Figure {
    PROPS("Props"),
    TRIANGLES("Triangles"),
    DRAW_CALLS("Draw calls"),
    CULL_TIME("Cull time"),
    FRAME_TIME("Frame time");

    final String title;

    Figure(String title) {
        this.title = title;
    }

    long of(FrameStats frame) {
        return switch (this) {
            case PROPS -> frame.props();
            case TRIANGLES -> frame.triangles();
            case DRAW_CALLS -> frame.drawCalls();
            case CULL_TIME -> frame.cullNanos();
            case FRAME_TIME -> frame.frameNanos();
        };
    }

    String text(FrameStats frame) {
        return switch (this) {
            case CULL_TIME -> String.format(Locale.ROOT, "%.3f ms", of(frame) / 1e6);
            case FRAME_TIME -> String.format(Locale.ROOT, "%.1f ms", of(frame) / 1e6);
            default -> String.format(Locale.ROOT, "%,d", of(frame));
        };
    }
}
