package dev.brume.editor.culling;

/** What one frame drew of the props, and how long it took. Shadows, ghosts and the inset are not counted in what it drew. */
public record FrameStats(int props, long triangles, int drawCalls, long cullNanos, long frameNanos) {}
