package dev.brume.runtime.mask;

/**
 * The shader code that reads a {@link FogMask}. It is valid in GLSL 3.30 core and GLSL ES 3.00, and has no {@code
 * #version} line: put it in a fragment shader after your own.
 */
public final class FogShader {
    /** The name of the sampler uniform: the mask's {@code GL_R8} texture, with no mipmaps. */
    public static final String MASK = "brumeFogMask";

    /** The name of the {@code vec4} uniform that takes {@link FogMask#uvTransform}. */
    public static final String TRANSFORM = "brumeFogTransform";

    /** The name of the {@code vec4} uniform that takes {@link FogMask#uvBounds}. */
    public static final String BOUNDS = "brumeFogBounds";

    /**
     * Declares the three uniforms and {@code vec2 brumeFog(vec2 worldXZ)}, which returns how explored (x) and how visible
     * (y) a place is, each from 0 to 1, with soft edges. Outside the mask's view both are 0.
     */
    public static final String GLSL = """
            uniform mediump sampler2D brumeFogMask;
            uniform highp vec4 brumeFogTransform;
            uniform highp vec4 brumeFogBounds;

            // Returns how explored (x) and how visible (y) a place on the ground is, each from 0 to 1.
            mediump vec2 brumeFog(highp vec2 worldXZ) {
                highp vec2 size = vec2(textureSize(brumeFogMask, 0));
                highp vec2 at = (worldXZ * brumeFogTransform.xy + brumeFogTransform.zw) * size;
                highp vec2 first = floor(brumeFogBounds.xy * size + 0.5);
                highp vec2 last = floor(brumeFogBounds.zw * size + 0.5) - 1.0;

                // A quadratic B-spline over 3x3 pixels, which leaves no trace of their squares.
                mediump vec2 f = fract(at);
                mediump vec2 weights[3];
                weights[0] = 0.5 * (1.0 - f) * (1.0 - f);
                weights[2] = 0.5 * f * f;
                weights[1] = 1.0 - weights[0] - weights[2];
                mediump vec2 sum = vec2(0.0);
                for (int j = 0; j < 3; j++) {
                    for (int i = 0; i < 3; i++) {
                        // Clamping before wrapping keeps the far side of the view from bleeding in.
                        highp vec2 pixel = max(min(floor(at) + vec2(i - 1, j - 1), last), first);
                        pixel -= size * step(size, pixel);
                        mediump float shade = texelFetch(brumeFogMask, ivec2(pixel), 0).r * 255.0;
                        mediump vec2 states = clamp(vec2(shade / 128.0, (shade - 128.0) / 127.0), 0.0, 1.0);
                        sum += states * weights[i].x * weights[j].y;
                    }
                }

                highp vec2 beyond = max(first - at, at - last - 1.0);
                return smoothstep(0.0, 1.0, sum) * (1.0 - smoothstep(0.5, 1.5, max(beyond.x, beyond.y)));
            }
            """;

    private FogShader() {}
}
