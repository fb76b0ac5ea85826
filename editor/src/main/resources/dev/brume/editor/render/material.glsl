// The renderer defines the constants textured, sheeted and cutOut.
uniform sampler2D image;
uniform vec4 sheetTile;
uniform vec4 baseColor;
uniform float alphaCutoff;

in vec2 texel;
in vec4 tint;
flat in vec2 tileCorner;

// Keeps filtering inside one tile of a sheet, at every level of detail.
vec4 sampleTile() {
    vec2 size = vec2(textureSize(image, 0));
    vec2 at = texel * size;
    float footprint = length(dFdx(at)) * length(dFdy(at));
    float level = clamp(0.5 * log2(footprint), 0.0, max(0.0, floor(log2(min(sheetTile.x, sheetTile.y))) - 2.0));
    float inset = exp2(ceil(level)) - 0.5;
    return textureLod(image, clamp(at, tileCorner + inset, tileCorner + sheetTile.xy - inset) / size, level);
}

// Returns the linear colour of the material. Images are premultiplied sRGB.
vec4 materialColor() {
    vec4 color = baseColor * tint;
    if (textured) {
        vec4 picture = sheeted ? sampleTile() : texture(image, texel);
        color *= vec4(pow(picture.rgb / max(picture.a, 0.001), vec3(2.2)), picture.a);
    }
    return color;
}
