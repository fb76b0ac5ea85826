const int TILES = 1;
const int BARE_GROUND = 2;
const int GHOST = 3;
const int WALLS = 4;
const int DISTANT_GROUND = 5;
const int CULLED = 6;

const vec3 SUNLIGHT = vec3(0.86, 0.79, 0.66);
const vec3 SKYLIGHT = vec3(0.37, 0.42, 0.52);
const vec3 BOUNCED_LIGHT = vec3(0.24, 0.23, 0.19);

// The renderer defines the constants surface, blended, shadowed, fogged, gridded and overlays.
uniform float tileSize;
uniform float far;
uniform vec3 background;
uniform vec3 sun;
uniform mat4 sunView;
uniform float shadowTexel;
uniform sampler2DShadow shadowMap;
uniform sampler2D overview;
uniform sampler2D overlay;
uniform vec4 overlayBounds;
uniform float cellSize;

in vec3 world;
in vec3 worldNormal;

out vec4 pixel;

float sunlit(vec3 normal) {
    vec3 at = (sunView * vec4(world + 1.5 * shadowTexel * normal, 1.0)).xyz;
    float edge = smoothstep(0.9, 1.0, max(abs(at.x), max(abs(at.y), abs(at.z))));
    vec2 spread = 0.6 / vec2(textureSize(shadowMap, 0));
    float sum = 0.0;
    for (int tap = 0; tap < 4; tap++) {
        sum += texture(shadowMap, at * 0.5 + 0.5 + vec3(spread * (vec2(tap & 1, tap >> 1) * 2.0 - 1.0), 0.0));
    }
    return mix(sum / 4.0, 1.0, edge);
}

// Returns how much a pixel lies on the lines of a grid, which fades out before it gets too dense to read.
float gridLines(float spacing) {
    vec2 at = world.xz / spacing;
    vec2 perPixel = max(fwidth(at), 1e-6);
    vec2 pixelsAway = abs(fract(at - 0.5) - 0.5) / perPixel;
    return max(0.0, 1.0 - min(pixelsAway.x, pixelsAway.y)) * (1.0 - smoothstep(0.08, 0.25, max(perPixel.x, perPixel.y)));
}

// A game would draw unexplored ground black; a designer still has to see it.
vec3 underFog(vec3 color) {
    vec2 fog = brumeFog(world.xz);
    vec3 grey = vec3(dot(color, vec3(0.3, 0.6, 0.1)));
    vec3 unexplored = mix(color, grey, 0.45) * vec3(0.33, 0.39, 0.5) + vec3(0.02, 0.025, 0.045);
    vec3 explored = mix(color, grey, 0.3) * vec3(0.6, 0.65, 0.74);
    return mix(mix(unexplored, explored, fog.x), color, fog.y);
}

// An overlay's alpha says how its cell is marked: tinted, filled, struck through or solid.
vec3 underOverlay(vec3 color, float cellBorder) {
    vec2 cell = floor(world.xz / cellSize);
    if (any(lessThan(cell, overlayBounds.xy)) || any(greaterThanEqual(cell, overlayBounds.zw))) {
        return color;
    }
    vec4 mark = texelFetch(overlay, ivec2(cell) & (textureSize(overlay, 0) - 1), 0);
    int style = int(mark.a * 255.0 + 0.5);
    if (style == 3) {
        return mix(0.6 * color, mark.rgb, step(0.62, fract((gl_FragCoord.x + gl_FragCoord.y) / 8.0)));
    }
    if (style == 2) {
        return mix(color, mix(mark.rgb, vec3(1.0), 0.7 * cellBorder), 0.85);
    }
    return mix(color, mark.rgb, style == 4 ? 0.72 : 0.38 * float(style));
}

void main() {
    vec4 material = materialColor();
    bool ground = surface == TILES || surface == BARE_GROUND || surface == DISTANT_GROUND;
    if (surface == BARE_GROUND) {
        material.rgb = vec3(0.3, 0.31, 0.29) * (1.0 - 0.25 * gridLines(tileSize));
    } else if (surface == DISTANT_GROUND) {
        material.rgb = pow(texture(overview, texel).rgb, vec3(2.2));
    }
    if (ground && gridded) {
        material.rgb *= 1.0 - max(0.4 * gridLines(tileSize), 0.7 * gridLines(8.0 * tileSize));
    }
    bool overlaid = overlays && (ground || surface == WALLS);
    float cellBorder = overlaid ? gridLines(cellSize) : 0.0;
    if (cutOut && material.a < alphaCutoff) {
        discard;
    }

    vec3 normal = normalize(gl_FrontFacing ? worldNormal : -worldNormal);
    float direct = max(dot(normal, sun), 0.0);
    if (shadowed) {
        direct *= sunlit(normal);
    }
    vec3 light = SUNLIGHT * direct + mix(BOUNCED_LIGHT, SKYLIGHT, 0.5 + 0.5 * normal.y);
    if (ground) {
        // A cliff that faces the sun is otherwise as bright as the level ground around it.
        light *= mix(0.62, 1.0, smoothstep(0.45, 0.8, normal.y));
    }
    vec3 color = pow(material.rgb * light, vec3(1.0 / 2.2));
    if (fogged && surface != GHOST) {
        color = underFog(color);
    }
    if (overlaid && (ground || normal.y > 0.5)) {
        color = underOverlay(color, cellBorder);
    }

    if (surface == CULLED) {
        pixel = vec4(mix(color, vec3(1.0, 0.85, 0.9), 0.75), 0.16);
        return;
    }

    float haze = smoothstep(0.7 * far, far, 1.0 / gl_FragCoord.w);
    float alpha = (blended ? material.a : 1.0) * (surface == GHOST ? 0.7 : 1.0);
    pixel = vec4(mix(color, background, haze), alpha);
}
