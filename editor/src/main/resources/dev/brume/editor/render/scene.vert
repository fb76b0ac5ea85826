layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 color;
layout(location = 4) in vec4 rowX;
layout(location = 5) in vec4 rowY;
layout(location = 6) in vec4 rowZ;

uniform mat4 viewProjection;
uniform sampler2D image;
// A tile's width and height, and the sheet's margin and spacing, in texels.
uniform vec4 sheetTile;

// Layers of tiles lie exactly on one another, so equal vertices must get equal depths.
invariant gl_Position;

out vec3 world;
out vec3 worldNormal;
out vec2 texel;
out vec4 tint;
flat out vec2 tileCorner;

void main() {
    vec4 local = vec4(position, 1.0);
    world = vec3(dot(rowX, local), dot(rowY, local), dot(rowZ, local));

    // The cofactor matrix turns normals under any scale or shear; its sign flips with a mirror.
    vec3 first = cross(rowY.xyz, rowZ.xyz);
    worldNormal = sign(dot(first, rowX.xyz))
        * vec3(dot(first, normal), dot(cross(rowZ.xyz, rowX.xyz), normal), dot(cross(rowX.xyz, rowY.xyz), normal));

    texel = uv;
    tint = color;
    tileCorner = vec2(0.0);
    if (sheeted) {
        vec2 pitch = sheetTile.xy + sheetTile.w;
        tileCorner = floor((uv * vec2(textureSize(image, 0)) - sheetTile.z) / pitch) * pitch + sheetTile.z;
    }
    gl_Position = viewProjection * vec4(world, 1.0);
}
