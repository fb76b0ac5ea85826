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
     * (y) a place is, each from 0 to 1, with soft edges. Outside the mask's view both are 0. Every other name that it
     * declares starts with {@code brumeFog} too.
     */
    public static final String GLSL = """
            uniform mediump sampler2D brumeFogMask;
            uniform highp vec4 brumeFogTransform;
            uniform highp vec4 brumeFogBounds;

            // Weighs 4x4 pixels by a raised cosine, which is wide enough to turn a staircase of cells into a straight
            // edge. That alone would dim a lone cell, so crests and hollows, where there is no slope, are raised again.
            // The columns of x and y are the weights, their slopes, and narrower weights.
            mediump float brumeFogBlend(mediump mat4 pixels, mediump mat3x4 x, mediump mat3x4 y) {
                mediump vec4 across = pixels * y[0];
                mediump float mean = dot(across, x[0]);
                mediump float slope = length(vec2(dot(across, x[1]), dot(pixels * y[1], x[0])));
                mediump float crest = dot(pixels * y[2], x[2]) - mean;
                return clamp(smoothstep(0.0, 1.0, mean) + 2.0 * crest * (1.0 - smoothstep(0.0, 0.36, slope)), 0.0, 1.0);
            }

            mediump mat3x4 brumeFogWeights(mediump float share) {
                mediump float s = sin(1.5707963 * share);
                mediump float c = cos(1.5707963 * share);
                mediump vec4 weights = 0.25 + 0.25 * vec4(-s, c, s, -c);
                return mat3x4(weights, 0.3927 * vec4(c, s, -c, -s), weights * weights * (8.0 / 3.0));
            }

            // Clamping before wrapping keeps the far side of the view from bleeding in.
            highp ivec4 brumeFogPixels(highp float second, highp float first, highp float last, highp float size) {
                highp vec4 pixels = max(min(second + vec4(-1.0, 0.0, 1.0, 2.0), last), first);
                return ivec4(pixels - size * step(size, pixels));
            }

            // Returns how explored (x) and how visible (y) a place on the ground is, each from 0 to 1.
            mediump vec2 brumeFog(highp vec2 worldXZ) {
                highp vec2 size = vec2(textureSize(brumeFogMask, 0));
                highp vec2 at = (worldXZ * brumeFogTransform.xy + brumeFogTransform.zw) * size;
                highp vec2 first = floor(brumeFogBounds.xy * size + 0.5);
                highp vec2 last = floor(brumeFogBounds.zw * size + 0.5) - 1.0;

                highp vec2 second = floor(at - 0.5);
                highp ivec4 columns = brumeFogPixels(second.x, first.x, last.x, size.x);
                highp ivec4 rows = brumeFogPixels(second.y, first.y, last.y, size.y);
                mediump mat4 explored;
                mediump mat4 visible;
                for (int j = 0; j < 4; j++) {
                    mediump vec4 shades = 255.0 * vec4(
                            texelFetch(brumeFogMask, ivec2(columns.x, rows[j]), 0).r,
                            texelFetch(brumeFogMask, ivec2(columns.y, rows[j]), 0).r,
                            texelFetch(brumeFogMask, ivec2(columns.z, rows[j]), 0).r,
                            texelFetch(brumeFogMask, ivec2(columns.w, rows[j]), 0).r);
                    explored[j] = min(shades / 128.0, 1.0);
                    visible[j] = max((shades - 128.0) / 127.0, 0.0);
                }
                mediump mat3x4 x = brumeFogWeights(at.x - 0.5 - second.x);
                mediump mat3x4 y = brumeFogWeights(at.y - 0.5 - second.y);
                mediump vec2 states = vec2(brumeFogBlend(explored, x, y), brumeFogBlend(visible, x, y));
                highp vec2 beyond = max(first - at, at - last - 1.0);
                return states * (1.0 - smoothstep(0.5, 1.5, max(beyond.x, beyond.y)));
            }
            """;

    private FogShader() {}
}
