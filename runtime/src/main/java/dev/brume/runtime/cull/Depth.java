package dev.brume.runtime.cull;

/** The range that a projection matrix maps depth to, from the near plane to the far one. */
public enum Depth {
    /** OpenGL's default, and so libGDX's and JOML's. */
    MINUS_ONE_TO_ONE(-1, 1),

    /** Vulkan, Direct3D, Metal, WebGPU, and OpenGL with {@code glClipControl}. */
    ZERO_TO_ONE(0, 1),

    /** Reversed depth: 1 at the near plane and 0 at the far one. */
    ONE_TO_ZERO(1, 0),

    /** Reversed depth in OpenGL's default range. */
    ONE_TO_MINUS_ONE(1, -1);

    final int near;
    final int far;

    Depth(int near, int far) {
        this.near = near;
        this.far = far;
    }
}
